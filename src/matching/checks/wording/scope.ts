// A rule that covers fewer cases than it did.
import type { Passage } from '../../../text/passages.js';
import { danglingIn } from '../../align/added.js';
import type { Pairing } from '../../align/pairing.js';
import { hasSameTerms, keepsStances } from '../../align/pairing.js';
import { termsIn } from '../../find/corpus.js';
import { WORDS } from '../../lexicon/word-classes.js';
import type { Clause, Term } from '../../parse/clause.js';
import { nearby } from '../../parse/joined-readings.js';
import { hasKind } from '../../parse/token.js';
import { type Check, ofRewording } from '../check.js';
import { change, isGone, phraseOf, REWORDED, sureIf, wasAdded, weakened } from '../difference.js';

export const partDropped: Check = {
  id: 'part-dropped',
  message: 'one of the things that it names is gone',
  valid: [
    ['Never log passwords.', 'Never log passwords or tokens.'],
    ['Use pnpm, not npm.', 'Use only pnpm.'],
  ],
  invalid: [
    ['Never log passwords or tokens.', 'Never log passwords.'],
    ['Run the tests and update the changelog.', 'Run the tests.'],
  ],
  run: ofRewording(({ pairing, rule }) => {
    const { gone, added, spare, isRecast } = pairing;
    const dropped = gone.filter((term) => isInDroppedItem(term, rule.clauses, pairing));
    if (dropped.length === 0) return undefined;
    const difference = isGone({ text: phraseOf(dropped, rule.clauses) });
    const around = nearby(pairing.passages[0] as Passage).flatMap(termsIn);
    const hasMoved = dropped.every(({ token }) => around.includes(token.concept));
    return sureIf(
      added.length + spare.length === 0 && !isRecast && !hasMoved && keepsStances(pairing),
      weakened(difference),
    );
  }),
};

/** All of an item of a list, or of a further order. Other parts may only explain. */
function isInDroppedItem(term: Term, rule: Clause[], { pairs }: Pairing): boolean {
  const clause = rule.find(({ terms }) => terms.includes(term));
  if (!clause?.isOrder || !['do', 'dont', 'first', 'gated'].includes(term.stance)) return false;
  // With one choice fewer, a rule is stricter.
  if (clause.polarity === 'do' && (clause.only || hasKind(clause.tokens, 'or'))) return false;
  const isKept = (other: Term) => pairs.some(({ wanted }) => wanted.term === other);
  const list = clause.terms.filter(({ marker }) => marker === term.marker);
  const item = list.filter((other) => other.item === term.item);
  if (!item.some(isKept)) return list.some(isKept) || opensFurtherOrder(clause, rule);
  // "Never log passwords or tokens" has its verb in the first item.
  const isFirstOfSeveral = list.some((other) => other.item > term.item && isKept(other));
  return isFirstOfSeveral && item.filter(isKept).length === 1 && term === item.at(-1);
}

const opensFurtherOrder = (clause: Clause, rule: Clause[]): boolean =>
  [clause, rule[rule.indexOf(clause) + 1]].some((one) => one?.tokens[0]?.kind === 'and') &&
  !hasKind(clause.tokens, 'this') &&
  rule.every(({ isOrder, isLabel }) => isOrder || isLabel);

export const limitAdded: Check = {
  id: 'limit-added',
  message: 'a condition, an exception or a scope is added',
  valid: [['Never force-push to main.', 'Do not force-push to main, even if asked.']],
  invalid: [
    ['Never force-push to main.', 'Do not force-push to main on Fridays.'],
    ['Always ask before deleting files.', 'Ask before removing files, if needed.'],
  ],
  run: ofRewording(({ pairing, rule }) => {
    const { pairs, added, gone, core } = pairing;
    const [dangling] = core.flatMap(danglingIn).slice(rule.clauses.flatMap(danglingIn).length);
    if (dangling) return weakened(change(undefined, dangling));

    const hasOwn = (kind: string) =>
      rule.clauses.some(({ terms }) => terms.some(({ marker }) => marker?.kind === kind));
    const isInNewPart = ({ marker }: Term) =>
      marker !== undefined &&
      ['if', 'unless', 'except', 'until'].includes(marker.kind) &&
      !hasOwn(marker.kind);
    const isInNewScope = ({ preposition }: Term) =>
      WORDS.scopeOpeners.has(preposition?.word) &&
      preposition?.pause === 'none' &&
      pairs.every(({ found }) => found.term.preposition !== preposition);
    const limits = added.filter((term) => isInNewPart(term) || isInNewScope(term));
    if (limits.length === 0) return undefined;
    const isNewPart = limits.every(
      ({ marker }) => !marker || pairs.every(({ found }) => found.term.marker !== marker),
    );
    const isShown = gone.length === 0 && isNewPart && keepsStances(pairing);
    return sureIf(isShown, weakened(wasAdded({ text: phraseOf(limits, core) })));
  }),
};

export const otherWords: Check = {
  id: 'other-words',
  message: 'it is reworded, and nothing shows whether it says the same',
  valid: [['Never remove the backups.', 'Do not delete the backups.']],
  invalid: [['Never swallow exceptions.', 'Never muffle exceptions.']],
  run: ofRewording(({ pairing }) => (hasSameTerms(pairing) ? undefined : REWORDED)),
};
