import { hasKind, isBareVerb, isBound, isTerm, type Token, type TokenKind } from './token.js';

const kinds = (...all: TokenKind[]) => {
  const set = new Set(all);
  return (token: Token | undefined): boolean => token !== undefined && set.has(token.kind);
};

export const isNegation = kinds('not', 'never', 'banned', 'avoid');
export const isModal = kinds(
  'not',
  'never',
  'banned',
  'avoid',
  'must',
  'always',
  'should',
  'may',
  'neednot',
);
export const isAuxiliary = kinds('be', 'was');
export const opensPart = kinds(
  'before',
  'after',
  'until',
  'without',
  'unless',
  'except',
  'if',
  'next',
  'insteadOf',
  'because',
  'which',
);
export const isPreposition = kinds('from', 'to', 'inside', 'outside', 'on');
const isConjunction = kinds('and', 'or', 'but');
const isSkippable = kinds('filler', 'and', 'or', 'but', 'hedge', 'only');

export const firstWord = (tokens: readonly Token[]): Token | undefined =>
  tokens.find((token) => !isSkippable(token));

/** Up to the first subordinate part. */
function headOf(tokens: readonly Token[]): readonly Token[] {
  const end = tokens.findIndex(opensPart);
  return end < 0 ? tokens : tokens.slice(0, end);
}

const hasOwnMood = (tokens: readonly Token[]): boolean =>
  headOf(tokens).some(
    (token) =>
      (isModal(token) && !(token.kind === 'always' && token.word !== 'always')) ||
      isAuxiliary(token) ||
      token.kind === 'said' ||
      token.kind === 'needs',
  );

export const hasPredicate = (tokens: readonly Token[]): boolean =>
  hasOwnMood(tokens) || isBareVerb(firstWord(tokens)) || headOf(tokens).some(isBound);

/**
 * Splits a sentence where a new order or statement starts, so that one's "never" does not reach the
 * next.
 */
export function splitClauses(tokens: readonly Token[]): Token[][] {
  const segments: Token[][] = [];
  tokens.forEach((token, index) => {
    const joins = isConjunction(token) || (token.kind === 'because' && token.word === 'so');
    if (index === 0 || token.pause !== 'none' || joins) segments.push([token]);
    else segments.at(-1)?.push(token);
  });

  const clauses: Token[][] = [];
  const said = tokens.findIndex(({ kind }) => kind === 'said');
  let isComplete = false;
  segments.forEach((segment, index) => {
    const clause = clauses.at(-1);
    const { pause } = segment[0] as Token;
    const following = segments.slice(index + 1, index + 8);
    // In "told me, to be safe, to ask", nothing has been reported yet.
    const isReport =
      said >= 0 && tokens.slice(said, tokens.indexOf(segment[0] as Token)).some(isTerm);
    if (
      !clause ||
      pause === 'stop' ||
      pause === 'label' ||
      (isReport && continuesReport(segment) && !following.some(([one]) => one?.kind === 'or')) ||
      (isComplete && startsAnew(clause, segment, following))
    ) {
      clauses.push([...segment]);
      isComplete = false;
    } else {
      clause.push(...segment);
    }
    isComplete ||= hasPredicate(segment);
  });
  return clauses;
}

/** The later parts of "she told me to use pnpm, not to push, and that tests must pass". */
export function continuesReport(tokens: Token[]): boolean {
  const [first, second] = tokens[0]?.kind === 'and' ? tokens.slice(1) : tokens;
  const isSetOff = tokens[0]?.kind === 'and' || tokens[0]?.pause === 'comma';
  const isInfinitive =
    (first?.text === 'to' && (isBareVerb(second) || isNegation(second) || second?.word === 'be')) ||
    (isNegation(first) && second?.text === 'to');
  return isSetOff && (isInfinitive || first?.text === 'that');
}

function startsAnew(clause: Token[], segment: Token[], following: Token[][]): boolean {
  const opener = segment[0] as Token;
  const body = opener.word === 'so' ? segment.slice(1) : segment;
  const first = firstWord(body);
  if (opener.word === 'so') {
    return isModal(first) || isBareVerb(first) || hasKind(body, 'must');
  }
  if (!first) return false;
  if (opensPart(first)) {
    return isConjunction(opener) && first.kind === 'if' && opener.pause === 'comma';
  }
  const isInPart =
    clause.some((token) => opensPart(token) && token.kind !== 'which') &&
    !opensPart(firstWord(clause));
  // "until names and dates have been redacted"
  if (
    isInPart &&
    opener.pause === 'none' &&
    opener.kind !== 'but' &&
    !headOf(segment).some(isModal)
  ) {
    return false;
  }
  if (
    hasOwnMood(segment) ||
    opener.kind === 'but' ||
    first.kind === 'this' ||
    (opener.kind !== 'or' && segment.some((token) => token.kind === 'only'))
  ) {
    return true;
  }
  if (!isBareVerb(first) || opener.kind === 'or') return false;
  const hasObject = segment.filter(isTerm).length > 1 || hasKind(segment, 'this');
  if (!headOf(clause).some(isNegation)) return hasObject;
  // "Never rename, move or delete" shares its negation; "Don't use npm, use pnpm" does not.
  const continuesList = opener.kind !== 'and' && following.some(([token]) => token?.kind === 'or');
  return opener.pause === 'comma' && !continuesList && hasObject;
}
