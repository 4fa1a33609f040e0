import type { Task } from '../../text/task.js';
import type { Clause, Term } from '../parse/clause.js';
import { isAuxiliary, isModal } from '../parse/splitting.js';
import { hasKind, isBareVerb, type Token } from '../parse/token.js';
import type { Pairing } from './pairing.js';

/** Decides whether words that the word lists do not know as synonyms can stand for each other. */
export type Bridge = (gone: Token[], added: Token[], areVerbs: boolean) => Task<boolean>;

/** The pairing without its unmatched terms, if a model finds that they stand for each other. */
export function* bridged(pairing: Pairing, rule: Clause[], bridge?: Bridge): Task<Pairing> {
  const { gone, added, core } = pairing;
  const stancesOf = (terms: Term[]) =>
    [...new Set(terms.map(({ stance, negated }) => `${stance} ${negated}`))].sort().join();
  if (!bridge || gone.length === 0 || stancesOf(gone) !== stancesOf(added)) return pairing;

  const tokensOf = (terms: Term[]) => terms.map(({ token }) => token);
  const areVerbs = [...gone, ...added].every((term) => isInVerbPlace(term, [...rule, ...core]));
  const isBridged = yield* bridge(tokensOf(gone), tokensOf(added), areVerbs);
  return isBridged ? { ...pairing, gone: [], added: [] } : pairing;
}

/** What is done, as opposed to what it is done to. */
function isInVerbPlace({ token, isPassive }: Term, clauses: Clause[]): boolean {
  const tokens = clauses.find((clause) => clause.tokens.includes(token))?.tokens ?? [];
  const before = tokens[tokens.indexOf(token) - 1];
  const isInPlace = before
    ? isModal(before) ||
      isAuxiliary(before) ||
      hasKind([before], 'to', 'before', 'after', 'without')
    : isBareVerb(token);
  const hasVerbForm =
    isBareVerb(token) ||
    token.word.endsWith('ing') ||
    (isPassive ? /e[dn]$/.test(token.word) : isModal(before) && before?.word !== 'no');
  return isInPlace && !token.isNoun && hasVerbForm;
}
