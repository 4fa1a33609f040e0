// Many cues are ordinary words too: "the rate limit", "a forbidden API", "user data".
import { verbs } from '../lexicon/lexicon.js';
import { ABOUT_RULES } from '../lexicon/surroundings.js';
import { WORDS } from '../lexicon/word-classes.js';
import {
  hasKind,
  isBareVerb,
  isDuration,
  isMoment,
  isTerm,
  type Token,
  type TokenKind,
} from './token.js';

/** A token in its sentence. `previous` and `next` do not reach across punctuation. */
interface TokenContext {
  token: Token;
  before: Token[];
  after: Token[];
  previous?: Token;
  next?: Token;
  modifiesNext: boolean;
}

/** Another kind, or nothing to leave the token as it is. */
type Sense = (context: TokenContext) => TokenKind | undefined | false;

const hasNumber = (tokens: Token[]): boolean => tokens.some(({ isNumber }) => isNumber);

/** "the required checks" */
const attribute: Sense = ({ token, previous, modifiesNext }) =>
  WORDS.attributes.has(token.text.toLowerCase()) &&
  modifiesNext &&
  previous !== undefined &&
  !hasKind([previous], 'be', 'only') &&
  'term';

const bound: Sense = ({ before, after }) => !hasNumber([...before, ...after]) && 'term';

const comparison: Sense = ({ token: { word }, after }) =>
  !hasNumber(after.slice(0, 3)) && (word === 'within' || word === 'under' ? 'inside' : 'term');

/** "Critical: never push" stresses, and "never push critical fixes" narrows. */
const filler: Sense = ({ token, previous, next, modifiesNext }) => {
  const isAdjective =
    WORDS.stresses.has(token.word) || token.word === (token.isNoun ? 'first' : 'specific');
  const narrows = modifiesNext
    ? !ABOUT_RULES.test(next?.word ?? '') && (previous !== undefined || !isBareVerb(next))
    : /(?:thing|one|body)$/.test(previous?.word ?? '');
  // "Every 90 days", and "if all tests fail"
  const meansSomething = WORDS.every.has(token.word)
    ? next?.isNumber || (previous?.kind === 'if' && token.word !== 'any')
    : token.concept === 'ask' && token.isNoun;
  return ((isAdjective && narrows) || meansSomething) && 'term';
};

/** "Use pnpm, not npm": what follows the negation is a thing, not another order. */
const negation: Sense = ({ token, before, after }) => {
  const [previous, next] = [before.at(-1), after.find(({ kind }) => kind !== 'filler')];
  if (!previous || !next || !WORDS.plainNegations.has(token.text.toLowerCase())) return false;
  const isThing = isTerm(next)
    ? !verbs.has(next.concept) && !/(?:ed|ing)$/.test(next.word)
    : hasKind([next], 'from', 'inside', 'on');
  const isSetOff =
    token.pause === 'comma' ||
    (token.pause === 'none' &&
      (previous.kind === 'but' || (isTerm(previous) && token.word === 'not')));
  const followsBan = hasKind(before, 'not', 'never', 'banned', 'avoid', 'if');
  return isThing && isSetOff && !followsBan && 'insteadOf';
};

const SENSES: Partial<Record<TokenKind, Sense>> = {
  // "After 30 days" is an amount of time, not an order of events.
  after: ({ next }) => next?.isNumber && 'on',
  be: ({ token, next }) => token.word === 'get' && !next?.word.endsWith('ed') && 'term',
  because: ({ token, next }) =>
    token.word === 'since' && next && (next.isValue || isMoment(next)) && 'from',
  filler,
  hedge: attribute,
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
  term: ({ token, next, modifiesNext }) =>
    token.word === 'user' &&
    (!modifiesNext || isBareVerb(next) || next?.concept === 'ask') &&
    'filler',
  this: ({ next }) => next && (isMoment(next) || isDuration(next)) && 'term',
  which: ({ token, previous }) =>
    !(previous && hasKind([previous], 'term', 'filler')) &&
    (token.word === 'that'
      ? 'this'
      : token.pause === 'comma' && token.word === 'which' && 'because'),
};

/** Settles each token, from the first on. */
export function readInContext(tokens: Token[]): void {
  tokens.forEach((token, index) => {
    const sense = SENSES[token.kind];
    if (!sense) return;
    const [before, after] = [tokens.slice(0, index), tokens.slice(index + 1)];
    const previous = token.pause === 'none' ? before.at(-1) : undefined;
    const next = after[0]?.pause === 'none' ? after[0] : undefined;
    const modifiesNext = next !== undefined && isTerm(next);
    token.kind = sense({ token, before, after, previous, next, modifiesNext }) || token.kind;
  });
}
