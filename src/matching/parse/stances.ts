import type { Clause, Part, Stance, Term } from './clause.js';
import { isAuxiliary, isModal, isNegation, isPreposition } from './splitting.js';
import { isBareVerb, isBound, isTerm, type Token, type TokenKind } from './token.js';

export function assignStances(clause: Clause, main: Part, parts: Part[]): void {
  const filled = parts.filter((part) => part.tokens.some(isTerm));
  const stances = filled.map(({ marker }) => stancesFor(marker?.kind ?? 'term', clause));
  const ordered = stances.find(([stance]) => stance !== undefined)?.[0];
  if (ordered) clause.only = undefined;
  const flips = ordered
    ? undefined
    : normalise(clause, [main, ...filled.filter(({ marker }) => marker?.kind === 'which')]);
  const stance = ordered ?? clause.polarity;

  let before = stance;
  clause.terms = termsOf(main, stance, flips);
  filled.forEach((part, index) => {
    // A relative part says more about the part before it.
    before = stances[index]?.[1] ?? before;
    clause.terms.push(...termsOf(part, before, part.marker?.kind === 'which' ? flips : undefined));
  });
  clause.terms.sort((a, b) => a.token.start - b.token.start);
}

/** The stances of the main part and of a part, by the word that opens it. */
function stancesFor(
  marker: TokenKind,
  { polarity, only }: Clause,
): [main: Stance | undefined, part: Stance | undefined] {
  const forbids = polarity === 'dont';
  switch (marker) {
    case 'before':
    case 'next':
      return forbids ? ['gated', 'first'] : [polarity === 'do' ? 'first' : undefined, 'gated'];
    case 'after':
      return forbids || polarity === 'neednot' ? [undefined, 'after'] : ['gated', 'first'];
    case 'needs':
      if (forbids) return ['neednot', 'neednot'];
      return polarity === 'may' ? ['may', 'may'] : ['gated', 'first'];
    case 'until':
    case 'without':
      return forbids ? ['gated', 'first'] : [undefined, marker];
    case 'unless':
      return forbids ? ['gated', 'first'] : [undefined, 'except'];
    case 'if':
      return only && polarity === 'may' ? ['gated', 'first'] : [undefined, 'if'];
    case 'except':
      return [undefined, 'except'];
    case 'insteadOf':
      return [undefined, forbids ? 'do' : 'dont'];
    case 'because':
      return [undefined, 'reason'];
    default:
      return [undefined, undefined];
  }
}

/**
 * Gives one form to "never more than 5" and "at most 5", and to "never outside" and "only inside".
 */
function normalise(clause: Clause, parts: Part[]): 'bound' | 'place' | undefined {
  const tokens = parts.flatMap((part) => part.tokens);
  const outside = tokens.find(({ kind }) => kind === 'outside');
  if (clause.polarity === 'may' && (clause.only || tokens.some(isBound))) clause.polarity = 'do';
  if (clause.polarity === 'dont' && tokens.some(({ kind }) => kind === 'more' || kind === 'less')) {
    clause.polarity = 'do';
    return 'bound';
  }
  if (!outside || !(clause.polarity === 'dont' || (clause.polarity === 'do' && clause.only))) {
    return undefined;
  }
  [clause.polarity, clause.only] =
    clause.polarity === 'dont' ? ['do', outside] : ['dont', undefined];
  return 'place';
}

function termsOf(
  { marker, tokens }: Part,
  stance: Stance,
  flips: 'bound' | 'place' | undefined,
): Term[] {
  const negated =
    marker !== undefined &&
    tokens.filter(
      (token) => (isNegation(token) && token.word !== 'nor') || token.kind === 'neednot',
    ).length %
      2 ===
      1;
  const terms: Term[] = [];
  let preposition: Token | undefined;
  let item = 0;
  let isPassive = false;
  tokens.forEach((token, index) => {
    if (token.kind === 'and' || token.kind === 'or' || (token.pause === 'comma' && index > 0)) {
      item++;
    }
    if (isPreposition(token)) preposition = token;
    const isNextVerb =
      isBareVerb(token) && (token.pause === 'comma' || tokens[index - 1]?.kind === 'and');
    if (isAuxiliary(token) || isModal(token) || isNextVerb) {
      preposition = undefined;
    }
    if (token.kind === 'be' && !/^ha/.test(token.word)) isPassive = true;
    if (!isTerm(token)) return;
    const relation =
      flips === 'place' && preposition?.kind === 'outside' ? 'inside' : preposition?.kind;
    const bound = token.isNumber ? boundAt(tokens, index, flips === 'bound') : undefined;
    terms.push({
      opensPhrase: preposition !== terms.at(-1)?.preposition,
      token,
      stance,
      negated,
      marker,
      preposition,
      relation,
      bound,
      item,
      isPassive,
    });
  });
  return terms;
}

function boundAt(tokens: Token[], index: number, isFlipped: boolean): Term['bound'] {
  const cue = tokens.slice(0, index).findLast(isBound) ?? tokens.slice(index).find(isBound);
  if (!cue) return undefined;
  if (cue.kind === 'most' || cue.kind === 'least') return cue.kind;
  return (cue.kind === 'less') !== isFlipped ? 'most' : 'least';
}
