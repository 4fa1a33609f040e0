import { isGone } from '../../matching/checks/difference.js';
import type { Passage } from '../../text/passages.js';
import type { Source } from '../../text/source.js';
import { completionsOf, IMPLIES_RULE, type StatedRule, statementOf } from '../find/find.js';
import { Revision } from '../follow/revision.js';
import { topicOf } from '../follow/wording.js';
import { plainText } from '../plain-text.js';
import { demandsOf } from './clauses.js';
import { cueOnlyIn } from './cues.js';
import { type Difference, loosened } from './difference.js';
import { editInPlace, editInto, type Fate, fateOf, newWordingsOf } from './fates.js';
import { easedAnywhere } from './signs.js';
import { differenceAround } from './surroundings.js';
import { numberChanged } from './values.js';

/** What a change has made of one rule. */
export type RuleTrace = { rule: StatedRule } & (
  | { kind: 'kept'; copies: Passage[] }
  | ({ kind: 'changed'; span: Passage; now: string } & Difference)
  | { kind: 'removed' }
);

/** "Remove it" can be found anywhere, and shows nothing of a rule whose other demands are gone. */
const MIN_TELLING_TERMS = 3;

/**
 * Follows rules of the texts `before` into the texts `after`. A file that has not changed is the
 * same source in both.
 */
export function traceRules(rules: StatedRule[], before: Source[], after: Source[]): RuleTrace[] {
  const revision = new Revision(before, after);
  return rules.flatMap((rule): RuleTrace | [] => {
    const fate = (rule.isDoubtful ? followImplied : follow)(rule.span, revision);
    if (!fate) return [];
    const [span] = fate.passages;
    if (!span) return { rule, kind: 'removed' };
    const difference =
      fate.difference ??
      differenceAround(rule.span, span, revision) ??
      differenceInList(rule.span, revision);
    if (!difference) return { rule, kind: 'kept', copies: fate.passages };
    return { rule, kind: 'changed', span, now: statementOf(span), ...difference };
  });
}

/** The surest evidence comes first. */
function follow(rule: Passage, revision: Revision): Fate {
  const own = revision.ownCopyOf(rule);
  if (own) return { passages: [own, ...revision.copiesOf(rule)] };

  const copies = revision.copiesOf(rule).filter((copy) => revision.canStandIn(copy, rule));
  const hasMoved = copies.some(revision.isAdded);
  // An edit stands even if the old words are still somewhere else.
  const edit = hasMoved ? undefined : editInPlace(rule, revision);
  if (edit) return { ...edit, passages: [...edit.passages, ...copies] };
  if (copies.length === 0) return followDemands(rule, revision);
  return { passages: [...nearestFirst(copies, rule, revision), ...summariesOf(rule, revision)] };
}

function nearestFirst(copies: Passage[], rule: Passage, revision: Revision): Passage[] {
  const rankOf = (copy: Passage) =>
    Number(revision.isAdded(copy)) + 2 * Number(copy.source.file === rule.source.file);
  return copies.toSorted((a, b) => rankOf(b) - rankOf(a));
}

/** A rule that moves out of a file can stay there in other words. */
function summariesOf(rule: Passage, revision: Revision): Passage[] {
  const fates = demandsOf(rule).map((demand) => newWordingsOf(demand, rule, revision));
  const isWhole = fates.every(({ passages, difference }) => passages.length > 0 && !difference);
  return isWhole ? (fates[0]?.passages ?? []) : [];
}

function followDemands(rule: Passage, revision: Revision): Fate {
  const fates = demandsOf(rule).map((demand) => ({ demand, ...fateOf(demand, rule, revision) }));
  const found = fates.filter(({ passages }) => passages.length > 0);
  const damaged = found.find(({ difference }) => difference);
  const gone = fates.find(({ passages }) => passages.length === 0);
  if (!gone) return damaged ?? withDetails(found[0] as Fate, rule, revision);

  const isInPlace = (passage: Passage) => revision.placeOf(rule).passages.includes(passage);
  const rest = found.find(
    ({ demand, passages }) => topicOf(demand).size >= MIN_TELLING_TERMS || passages.some(isInPlace),
  );
  if (!rest) return { passages: [] };
  return damaged ?? { ...rest, difference: loosened(isGone({ text: gone.demand })) };
}

/** Every demand can stand while a name or a number beside them changes. */
function withDetails(fate: Fate, rule: Passage, revision: Revision): Fate {
  const [passage] = fate.passages;
  if (!passage || !revision.isWritten(passage)) return fate;
  const edit = editInto(passage, rule, revision);
  return edit?.difference ? edit : fate;
}

/** A description is listed only if an edit takes back the very word that made it firm. */
function followImplied(statement: Passage, revision: Revision): Fate | undefined {
  const edit = revision.placeOf(statement).isEdit ? editInPlace(statement, revision) : undefined;
  const [passage] = edit?.passages ?? [];
  if (!passage || !edit?.difference) return undefined;
  const [was, is] = [plainText(statement), plainText(passage)];
  const isTakenBack =
    cueOnlyIn(was, is, IMPLIES_RULE) ?? easedAnywhere(was, is) ?? numberChanged(was, is);
  return isTakenBack ? edit : undefined;
}

/** A lead-in changes with the items that complete it. */
function differenceInList(leadIn: Passage, revision: Revision): Difference | undefined {
  for (const item of completionsOf(leadIn)) {
    const { passages, difference } = follow(item, revision);
    const [now] = passages;
    if (!now) return loosened(isGone({ text: plainText(item) }));
    const found = difference ?? differenceAround(item, now, revision);
    if (found) return found;
  }
  return undefined;
}
