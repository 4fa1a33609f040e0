import { isProse, type Passage } from '../../../text/passages.js';
import { textOf } from '../../../text/source.js';
import { conceptOf, hasTerm, isWeighty } from '../../align/omissible.js';
import { termsIn } from '../../find/corpus.js';
import { lightVerbs } from '../../lexicon/lexicon.js';
import { MAY_OPPOSE } from '../../lexicon/surroundings.js';
import type { Clause, Term } from '../../parse/clause.js';
import { hasValuesOf, shareIn } from '../../parse/rule-reading.js';
import { firstWord } from '../../parse/splitting.js';
import { statementOf } from '../../parse/statement.js';
import { isBareVerb } from '../../parse/token.js';
import type { Check } from '../check.js';
import { ofBystander } from '../check.js';
import { labelDifference } from '../context/labels.js';
import { elementLabelsOf, setAside } from '../context/markup.js';
import { dutyOf, isConditional, letsOff } from '../context/neighbours.js';
import { contradicted, type Difference, goesAgainstIt, wording } from '../difference.js';

/** "Force-push to your own branch" is not about "force-push to main". */
export function isOtherCase(ruled: Term[], said: Term[]): boolean {
  const isNewCase = (term: Term) =>
    (isWeighty(term) || term.token.isOwned) && !hasTerm(ruled, term);
  return ruled.some(
    (term) =>
      term.preposition &&
      isWeighty(term) &&
      !hasTerm(said, term) &&
      said.some((other) => other.relation === term.relation && isNewCase(other)),
  );
}

export const opposed: Check = {
  id: 'opposed',
  message: 'another passage allows what it forbids, or forbids what it demands',
  valid: [['Never push to main.', 'Never push to main.\n\n# Git\n\nYou may push to your branch.']],
  invalid: [['Never push to main.', 'Never push to main.\n\n# Git\n\nYou may push to main.']],
  run: ofBystander(({ rule, passage }) => {
    const text = textOf(passage);
    // This spares most passages a reading.
    const mayOppose =
      shareIn(rule, [passage, ...passage.ancestors.slice(-1)]) === 1 ||
      MAY_OPPOSE.test(text) ||
      termsIn(passage).every((term) => rule.terms.includes(term));
    if (!isProse(passage) || !mayOppose || /\?\W*$/.test(text)) return undefined;
    if (!hasValuesOf(rule, passage)) return undefined;
    const opposition = opposingClauseIn(rule.clauses, passage);
    return opposition && isInForce(passage) ? opposition : undefined;
  }),
};

/** False for a passage that is struck out, in a comment, or listed as obsolete or as an example. */
export function isInForce(passage: Passage): boolean {
  const labels = [...passage.ancestors.map(textOf), ...elementLabelsOf(passage)];
  return !setAside(passage, passage) && !labels.some((label) => labelDifference(label, false));
}

function opposingClauseIn(rule: Clause[], passage: Passage): Difference | undefined {
  for (const clause of statementOf(passage).clauses) {
    if (!clause.isOrder || clause.isPast || clause.isLabel) continue;
    const opposed = rule.find(
      (own) =>
        own.isOrder &&
        !own.softener &&
        (allowsBanned(own, clause) ||
          forbidsDuty(own, clause) ||
          (isDistinctive(dutyOf(own)) && letsOff(own, clause))),
    );
    if (opposed) return contradicted(goesAgainstIt({ text: wording(clause.tokens) }));
  }
  return undefined;
}

function allowsBanned(rule: Clause, clause: Clause): boolean {
  const banned = rule.terms.filter(
    ({ stance, negated }) => (stance === 'dont' || stance === 'gated') && !negated,
  );
  const action = banned.filter((term) => !term.preposition && isWeighty(term));
  const said = clause.terms.filter(({ stance }) => stance === 'do' || stance === 'may');
  if (
    action.length === 0 ||
    !action.every((term) => hasTerm(said, term)) ||
    isOtherCase(banned, clause.terms)
  ) {
    return false;
  }
  const isOtherDeed = said.some(
    (term) => !term.preposition && isWeighty(term) && !hasTerm(banned, term),
  );
  if (isConditional(rule) || isOtherDeed) {
    return false;
  }
  // A rule whose only weighty word is its verb, as in "never delete branches", needs its object
  // too.
  const hasObjects = banned.every(
    (term) => term.preposition || lightVerbs.has(conceptOf(term)) || hasTerm(said, term),
  );
  if (!hasObjects) {
    return false;
  }

  const gate = rule.terms.filter(({ stance }) => stance === 'first');
  const skipsGate = clause.terms.some((term) => term.stance === 'without' && hasTerm(gate, term));
  if (gate.length > 0) return skipsGate;
  if (clause.polarity === 'may') return !clause.only;
  return (
    isBareVerb(firstWord(clause.tokens)) &&
    banned.length > 1 &&
    banned.every((term) => hasTerm(said, term)) &&
    !clause.only
  );
}

/** Far from a rule, one common word does not show that a sentence is about it. */
const isDistinctive = (duty: Term[]): boolean =>
  duty.length > 1 || duty.some(({ token }) => token.isValue);

/** "Do not use pnpm" and "use npm instead of pnpm", against "use pnpm for installs". */
function forbidsDuty(rule: Clause, clause: Clause): boolean {
  const duty = dutyOf(rule);
  const said = clause.terms.filter((term) => term.stance !== 'reason' && isWeighty(term));
  const refused = said.filter(({ stance }) => stance === 'dont' || stance === 'neednot');
  const hasOwnCase = said.some(
    (term) => !hasTerm(duty, term) && (refused.includes(term) || term.preposition || term.marker),
  );
  const core = duty.filter(({ preposition, stance }) => !preposition || stance === 'first');
  const hasProviso =
    rule.terms.some(({ stance }) => stance === 'if') ||
    rule.terms.some((term) => term.stance === 'dont' && hasTerm(refused, term));
  const isAddressed =
    clause.polarity === 'neednot' ||
    clause.terms.some(({ token, isPassive }) => isBareVerb(token) || isPassive);
  return (
    isAddressed &&
    core.length > 0 &&
    core.every((term) => hasTerm(refused, term)) &&
    !hasOwnCase &&
    !hasProviso
  );
}
