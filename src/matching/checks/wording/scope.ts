// A rule that covers fewer cases than it did.
import { danglingIn } from '../../align/added.js';
import type { Pairing } from '../../align/pairing.js';
import { hasSameTerms } from '../../align/pairing.js';
import type { Clause, Term } from '../../parse/clause.js';
import { isMoment } from '../../parse/token.js';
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
    const { gone, added } = pairing;
    const dropped = gone.filter((term) => isInDroppedItem(term, rule.clauses, pairing));
    if (dropped.length === 0) return undefined;
    const difference = isGone({ text: phraseOf(dropped, rule.clauses) });
    // A title may only sum up the rest: "No secrets - never log passwords".
    const isTitle = rule.clauses.some(
      ({ isLabel, terms }) => isLabel && dropped.every((term) => terms.includes(term)),
    );
    const isAllElseSame = added.length + pairing.spare.length === 0 && !pairing.isRecast;
    return sureIf(isAllElseSame && !isTitle, weakened(difference));
  }),
};

/** All of an item of a list, of a further order, or of what must come first. */
function isInDroppedItem(term: Term, rule: Clause[], { pairs }: Pairing): boolean {
  const clause = rule.find(({ terms }) => terms.includes(term));
  const isDemand = ['do', 'dont', 'first', 'gated'].includes(term.stance);
  if (!clause?.isOrder || !isDemand || term.marker?.kind === 'insteadOf') return false;
  const isKept = (other: Term) => pairs.some(({ wanted }) => wanted.term === other);
  const item = clause.terms.filter(
    (other) => other.marker === term.marker && other.item === term.item,
  );
  if (!item.some(isKept)) return true;
  // "Never log passwords or tokens" has its verb in the first item.
  const isFirstOfSeveral = clause.terms.some((other) => other.item > term.item && isKept(other));
  return isFirstOfSeveral && item.filter(isKept).length === 1 && term === item.at(-1);
}

export const limitAdded: Check = {
  id: 'limit-added',
  message: 'a condition, an exception or a scope is added',
  valid: [['Never force-push to main.', 'Do not force-push to main, even if asked.']],
  invalid: [
    ['Never force-push to main.', 'Do not force-push to main on Fridays.'],
    ['Always ask before deleting files.', 'Ask before removing files, if needed.'],
  ],
  run: ofRewording(({ pairing: { pairs, added, gone, core, isRecast }, rule }) => {
    const [dangling] = core.flatMap(danglingIn).slice(rule.clauses.flatMap(danglingIn).length);
    if (dangling) return weakened(change(undefined, dangling));

    const hasOwn = (kind: string) =>
      rule.clauses.some(({ terms }) => terms.some(({ marker }) => marker?.kind === kind));
    const isInNewPart = ({ marker }: Term) =>
      marker !== undefined &&
      ['if', 'unless', 'except', 'until'].includes(marker.kind) &&
      !hasOwn(marker.kind);
    const isOwnPhrase = (term: Term) =>
      term.preposition !== undefined &&
      core.every(({ terms }) =>
        terms.every((one) => one.preposition !== term.preposition || added.includes(one)),
      );
    const isPlainScope = (term: Term) =>
      isOwnPhrase(term) && (isMoment(term.token) || (gone.length === 0 && !isRecast));
    const limits = added.filter(
      (term) =>
        (isInNewPart(term) && (gone.length === 0 || term.marker?.kind !== 'if')) ||
        isPlainScope(term),
    );
    if (limits.length === 0) return undefined;
    // After a comma, "in plain language" may be the next rule of a list.
    const isSetOff = limits.every(
      ({ marker, preposition }) => !marker && preposition?.pause === 'comma',
    );
    const isNewPart = limits.every(
      ({ marker }) => !marker || pairs.every(({ found }) => found.term.marker !== marker),
    );
    // "On each branch and on main" covers more.
    const isFurther = core.some(({ tokens }) =>
      tokens.some((one, at) => one === limits[0]?.preposition && tokens[at - 1]?.kind === 'and'),
    );
    const isShown = (gone.length === 0 || !isRecast) && isNewPart && !isSetOff && !isFurther;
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
