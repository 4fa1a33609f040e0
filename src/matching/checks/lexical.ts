import type { Task } from '../../text/task.js';
import type { Clause, Term } from '../parse/clause.js';
import { isAuxiliary, isModal } from '../parse/splitting.js';
import { isBareVerb, type Token } from '../parse/token.js';
import {
  altered,
  became,
  type Difference,
  isGone,
  wasAdded,
  weakened,
  wording,
} from './difference.js';

/** Decides whether words that the word lists do not know as synonyms can stand for each other. */
export type Bridge = (gone: Token[], added: Token[], areVerbs: boolean) => Task<boolean>;

/** What is done, as opposed to what it is done to. */
const isInVerbPlace = ({ token, isPassive }: Term, clauses: Clause[]): boolean => {
  const tokens = clauses.find((clause) => clause.tokens.includes(token))?.tokens ?? [];
  const before = tokens[tokens.indexOf(token) - 1];
  const isInPlace = before
    ? isModal(before) || isAuxiliary(before) || /^(?:to|before|after|without)$/.test(before.word)
    : isBareVerb(token);
  return (
    isInPlace &&
    !token.isNoun &&
    (isBareVerb(token) ||
      /ing$/.test(token.word) ||
      (isPassive ? /(?:ed|en)$/.test(token.word) : isModal(before) && before?.word !== 'no'))
  );
};

/** The terms that only one side has. */
export function* lexicalDifference(
  gone: Term[],
  added: Term[],
  clauses: Clause[],
  bridge?: Bridge,
): Task<Difference | undefined> {
  if (gone.length + added.length === 0) return undefined;
  const [was, is] = [gone, added].map((terms) => terms.map(({ token }) => token)) as [
    Token[],
    Token[],
  ];
  const stances = (terms: Term[]) =>
    [...new Set(terms.map(({ stance, negated }) => `${stance} ${negated}`))].sort().join();
  if (bridge && stances(gone) === stances(added)) {
    const areVerbs = [...gone, ...added].every((term) => isInVerbPlace(term, clauses));
    if (yield* bridge(was, is, areVerbs)) return undefined;
  }

  const withOpener = ([term]: Term[], tokens: Token[]) => {
    const mates = clauses.flatMap(({ terms }) => terms);
    const opener = [term?.marker, term?.preposition].find(
      (one) =>
        one && mates.find((other) => other.marker === one || other.preposition === one) === term,
    );
    return wording([opener ?? [], tokens].flat());
  };
  if (gone.length === 0) return weakened(wasAdded({ text: withOpener(added, is) }));
  return added.length === 0
    ? weakened(isGone({ text: withOpener(gone, was) }))
    : altered(became({ before: wording(was), after: wording(is) }));
}
