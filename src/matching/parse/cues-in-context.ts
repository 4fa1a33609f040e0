import { stemOf } from '../find/stems.js';
import { verbs } from '../lexicon/lexicon.js';
import { ABOUT_RULES } from '../lexicon/surroundings.js';
import { WORDS } from '../lexicon/word-classes.js';
import {
  hasKind,
  isBareVerb,
  isDuration,
  isMoment,
  isSpeaker,
  isTerm,
  type Token,
  type TokenKind,
} from './token.js';

/**
 * A token among the others of its sentence. `previous` and `next` do not reach across punctuation.
 */
interface TokenContext {
  token: Token;
  tokens: Token[];
  index: number;
  previous?: Token;
  next?: Token;
  modifiesNext: boolean;
  hasNumber: boolean;
}

/** Another kind, a term with another concept, or nothing to leave the token as it is. */
type Sense = TokenKind | { term: string } | undefined | false;

const isFiller = ({ kind }: Token): boolean => kind === 'filler';

const earlier = ({ tokens, index }: TokenContext, reach = index): Token[] =>
  tokens.slice(Math.max(0, index - reach), index);
const later = ({ tokens, index }: TokenContext, reach: number): Token[] =>
  tokens.slice(index + 1, index + 1 + reach);

/** "the required checks" */
const attribute = ({ token, previous, modifiesNext }: TokenContext): Sense =>
  WORDS.attributes.has(token.text.toLowerCase()) &&
  modifiesNext &&
  previous !== undefined &&
  !hasKind([previous], 'be', 'only') &&
  'term';

const bound = ({ hasNumber }: TokenContext): Sense => !hasNumber && 'term';

function comparison(context: TokenContext): Sense {
  const { word } = context.token;
  if (word === 'past' && context.next && isMoment(context.next)) return 'after';
  if (later(context, 3).some(({ isNumber }) => isNumber)) return undefined;
  if (word === 'over' && earlier(context).some((one) => WORDS.preferring.has(one.word))) {
    return 'insteadOf';
  }
  return word === 'within' || word === 'under' ? 'inside' : 'term';
}

/** "Never recommend a dose" and "a meal suggestion" soften nothing. "Recommend running it" does. */
function hedge(context: TokenContext): Sense {
  const { token, previous, next, index } = context;
  if (!WORDS.advising.has(token.word)) return attribute(context);
  const isBanned = token.word.endsWith('ed')
    ? previous?.word === 'be' && hasKind(earlier(context), 'not', 'never')
    : previous !== undefined && hasKind([previous], 'not', 'never', 'banned', 'from', 'or');
  const hasObject = index === 0 && WORDS.advisingOrders.has(token.word) && !opensProposal(next);
  const isDeed = next?.kind === 'only' || (/ion$/.test(token.word) && previous?.kind === 'term');
  return isBanned || hasObject || isDeed ? 'term' : attribute(context);
}

const opensProposal = (token: Token | undefined): boolean =>
  !token ||
  token.word.endsWith('ing') ||
  isBareVerb(token) ||
  WORDS.proposalOpeners.has(token.word);

function term(context: TokenContext): Sense {
  const { token, tokens, previous, next, modifiesNext } = context;
  // "Four workers at once"
  if (token.stem === 'at onc') {
    return (
      earlier(context).some(({ isNumber }) => isNumber) &&
      !hasKind(tokens, 'if') && { term: 'concurrent' }
    );
  }
  // Where nobody else does it, to approve is not to ask.
  if (WORDS.approving.has(token.word)) {
    return (
      !earlier(context).some((one) => isTerm(one) || WORDS.approvers.has(one.word)) && {
        term: 'approve',
      }
    );
  }
  if (token.word === 'save' && token.pause === 'comma') {
    return hasKind(next ? [next] : [], 'inside', 'if', 'which', 'on') && 'except';
  }
  // "The user explicitly asked the assistant"
  const before = earlier(context);
  const isUserAlone = before.some(({ word }) => word === 'user') && before.every(isFiller);
  if (isUserAlone && WORDS.requesting.has(token.word)) return 'said';
  if (token.concept === 'keep') {
    return (
      later(context, 9).some(({ kind, word }) => kind === 'outOf' || word === 'alone') && 'not'
    );
  }
  const isModifier = modifiesNext && !isBareVerb(next) && next?.concept !== 'ask';
  return token.word === 'user' && previous?.word !== 'per' && !isModifier && 'filler';
}

function filler({ token, tokens, previous, next, modifiesNext }: TokenContext): Sense {
  // "Critical: never push" stresses, and "never push critical fixes" narrows.
  const isAdjective =
    WORDS.stresses.has(token.word) || token.word === (token.isNoun ? 'first' : 'specific');
  if (isAdjective && /(?:thing|one|body)$/.test(previous?.word ?? '')) return 'term';
  if (isAdjective) {
    return (
      modifiesNext &&
      !ABOUT_RULES.test(next?.word ?? '') &&
      !WORDS.stresses.has(next?.word) &&
      (previous !== undefined || !isBareVerb(next)) &&
      'term'
    );
  }
  const meansSomething =
    (token.word === 'any' && previous?.word === 'the') ||
    (token.word === 'either' && !hasKind(tokens, 'or')) ||
    (token.word === 'again' && hasKind(tokens, 'if')) ||
    (token.word === 'note' && (WORDS.every.has(next?.word) || next?.word === 'it')) ||
    (token.word === 'all' && tokens[tokens.indexOf(token) - 1]?.kind === 'if') ||
    (token.word === 'every' && next?.isNumber) ||
    (token.concept === 'ask' && (token.isNoun || previous?.word === 'explicit'));
  return meansSomething && 'term';
}

/** "Due to weather" says which cases, and "otherwise escalate" is a second order. */
function reason({ token, next }: TokenContext): Sense {
  if (token.word === 'including') return token.pause === 'none' && { term: 'include' };
  if (token.word === 'otherwise') return isBareVerb(next) && 'but';
  if (token.word === 'since') {
    return next !== undefined && (next.isValue || isMoment(next)) && 'from';
  }
  return (
    token.pause === 'none' &&
    (token.word === 'due' || (token.word === 'because' && next?.word === 'of')) &&
    'on'
  );
}

function preposition(context: TokenContext): Sense {
  const { token, previous, next } = context;
  if (token.word === 'about') return (next?.isNumber || next?.concept === 'dollar') && 'hedge';
  const isOnlyWith = previous?.kind === 'only';
  return isOnlyWith && later(context, 5).some(({ concept }) => concept === 'ask') && 'after';
}

/** "No region other than this one", and "never in any language but English". */
function allBut(context: TokenContext): Sense {
  const before = earlier(context, 3);
  if (context.token.pause !== 'none') return undefined;
  if (context.token.word === 'but' && /^(?:every\w*|all)$/.test(context.previous?.word ?? '')) {
    return 'except';
  }
  const isAny = before.at(-2)?.word === 'any' && hasKind(earlier(context), 'not', 'never');
  if (isAny) (before.at(-1) as Token).kind = 'filler';
  return (
    (isAny || (context.token.kind === 'except' && before.some(({ word }) => word === 'no'))) &&
    'outside'
  );
}

/** "Use pnpm, not npm": what follows the negation is a thing, not another order. */
function negation(context: TokenContext): Sense {
  const { token, tokens, index } = context;
  const [before, after] = [earlier(context), tokens.slice(index + 1)];
  const [previous, next] = [before.at(-1), after.find(({ kind }) => kind !== 'filler')];
  if (
    !previous ||
    !next ||
    !WORDS.plainNegations.has(token.text.toLowerCase()) ||
    token.pause === 'label' ||
    token.pause === 'stop'
  ) {
    return undefined;
  }
  const isPassiveToo = token.word === 'not' && before.some(({ word }) => word === 'be');
  const isNoDeed = /ed$/.test(next.word)
    ? isPassiveToo
    : !verbs.has(next.concept) && !/ing$/.test(next.word);
  const isThing = isTerm(next) ? isNoDeed : hasKind([next], 'from', 'inside', 'on');
  const isSetOff =
    token.pause === 'comma' ||
    previous.kind === 'but' ||
    (isTerm(previous) && token.word === 'not');
  const hasObject =
    token.word !== 'not' && isTerm(next) && after.slice(1).some(({ isNoun }) => isNoun);
  return (
    isThing &&
    isSetOff &&
    !hasObject &&
    !hasKind(before, 'not', 'never', 'banned', 'avoid', 'if') &&
    'insteadOf'
  );
}

const SENSES: Partial<Record<TokenKind, (context: TokenContext) => Sense>> = {
  // "After 30 days" is an amount of time, not an order of events.
  after: (context) =>
    (context.next?.isNumber && later(context, 2).some(isDuration)) ||
    (context.previous && isDuration(context.previous) && hasKind(earlier(context), 'most', 'less'))
      ? 'on'
      : context.token.word === 'once' && /^(?:per|a|)$/.test(context.next?.word ?? '') && 'term',
  banned: ({ token, previous, modifiesNext }) =>
    modifiesNext &&
    previous &&
    previous.kind !== 'be' &&
    !isSpeaker(previous) &&
    /e[nd]$/i.test(token.text) &&
    'term',
  be: ({ token, previous, next }) =>
    token.word === 'get' &&
    (!previous || hasKind([previous], 'must', 'always', 'should', 'and', 'to', 'never')) &&
    !next?.word.endsWith('ed') &&
    'term',
  because: reason,
  // "Do not merge yet"
  but: (context) => (context.token.word === 'yet' && !context.next ? 'term' : allBut(context)),
  except: allBut,
  filler,
  hedge,
  if: ({ token }) => token.word === 'while' && token.pause === 'comma' && 'but',
  least: bound,
  less: comparison,
  may: (context) =>
    context.token.word === 'could' && context.next?.word === 'not' ? 'was' : attribute(context),
  more: comparison,
  most: bound,
  must: attribute,
  neednot: attribute,
  never: negation,
  not: negation,
  on: preposition,
  // "Leave it alone"
  only: ({ token, tokens }) =>
    token.word === 'alone' &&
    tokens.some(({ concept }) => concept === 'keep') && { term: 'modify' },
  outOf: (context) =>
    earlier(context).some(({ concept }) => concept === 'keep') ? 'inside' : 'from',
  term,
  // "this Friday"
  this: ({ token, next }) =>
    token.word === 'this' && next && (isMoment(next) || isDuration(next)) && 'term',
  // "It is used to build"
  was: ({ token, previous }) => token.word === 'used' && previous?.kind === 'be' && { term: 'use' },
  which: ({ token, previous }) =>
    !(previous && hasKind([previous], 'term', 'filler')) &&
    (token.word === 'that'
      ? 'this'
      : token.pause === 'comma' && token.word === 'which' && 'because'),
};

/**
 * Many cues are ordinary words too: "the rate limit", "a forbidden API", "user data". Settles each
 * token, from the first on.
 */
export function readInContext(tokens: Token[]): void {
  const hasNumber = tokens.some(({ isNumber }) => isNumber);
  tokens.forEach((token, index) => {
    const previous = token.pause === 'none' ? tokens[index - 1] : undefined;
    const next = tokens[index + 1]?.pause === 'none' ? tokens[index + 1] : undefined;
    const modifiesNext = next !== undefined && isTerm(next);
    const sense = SENSES[token.kind]?.({
      token,
      tokens,
      index,
      previous,
      next,
      modifiesNext,
      hasNumber,
    });
    if (typeof sense === 'string') token.kind = sense;
    else if (sense) Object.assign(token, { kind: 'term', concept: stemOf(sense.term) });
  });
}
