// The base can raise a doubt that the files alone do not, and can settle one that they do.
import { explanation } from '../../compaction/explanation.js';
import { acceptCommand, isAdded } from '../../config/acceptance.js';
import { keyOf } from '../../rules/follow/wording.js';
import { sentencesAt } from '../../rules/whole-sentences.js';
import { passagesOf } from '../../text/passages.js';
import { place } from '../../text/phrases.js';
import { type Location, locate, overlaps, type Span } from '../../text/source.js';
import type { Evaluation } from '../match/evaluate.js';
import { notInFiles } from '../match/explanations.js';
import { type Declared, evaluationUnder, statedIn } from './revision.js';
import { changedSurroundings } from './surroundings.js';

const UNREAD_SURROUNDINGS = 'unread-surroundings';

const unreadSurroundings = explanation(
  'unsure-surroundings',
  ({ id, at }: { id: string; at: Location }) => ({
    reason:
      `The rule has its words, but the text around it has changed at ${place(at)}, ` +
      'and only English is read for its meaning.',
    fix: `If the rule still holds, run \`${acceptCommand(id)}\`. If not, restore the text.`,
  }),
);

/** The base's result that this one continues. Any that states the rule serves a new strategy. */
export const formerEvaluation = (before: Declared, now: Evaluation): Evaluation | undefined =>
  evaluationUnder(before, now.strategy) ?? statedIn(before);

/** The same evaluation, unless the base changes what can be told of it. */
export function inLightOfBase(now: Evaluation, before: Declared | undefined): Evaluation {
  const old = before && formerEvaluation(before, now);
  if (!before || !old?.stated) return now;
  if (now.stated) return withDoubtOfSurroundings(now, old);
  const isRewordedInFile = now.doubt !== undefined;
  const isDeleted = isRewordedInFile && now.span && wasAnotherSentence(now.span, old, before);
  return isDeleted ? asDeleted(now) : now;
}

function withDoubtOfSurroundings(now: Evaluation, old: Evaluation): Evaluation {
  const changed = changedSurroundings(old, now);
  if (!changed) return now;
  const { from, to, span, wording } = changed;
  const { id } = now.invariant;
  if (isAdded({ id, wording }, old.suite.accepted, now.suite.accepted)) return now;

  const at = locate(span) ?? now.location;
  return {
    ...now,
    passed: false,
    stated: false,
    outcome: 'lost',
    assessment: {
      ...now.assessment,
      verdict: 'altered',
      isUnsure: true,
      check: UNREAD_SURROUNDINGS,
    },
    explanation: unreadSurroundings({ id, at }),
    doubt: { from, to, ifSame: now },
    sizes: now.sizes.map((cell) => ({ ...cell, outcome: 'lost' })),
    lostAt: 100,
    holdsDownTo: undefined,
    headroom: undefined,
    dependsOn: undefined,
  };
}

/** What resembles the rule now stood beside it in the base, and so is no new wording of it. */
function wasAnotherSentence(span: Span, { span: rule }: Evaluation, { runs }: Declared): boolean {
  const sources = new Set(runs.flatMap(({ run }) => run.sources));
  const source = [...sources].find(({ file }) => file === span.source.file);
  if (!source || !rule) return false;
  const isRule = (one: Span) => overlaps(one, rule);
  const keys = sentencesAt(span).map(keyOf);
  if (sentencesAt(rule).some((one) => keys.includes(keyOf(one)))) return false;
  const others = new Set(passagesOf(source).flatMap((one) => (isRule(one) ? [] : keyOf(one))));
  return keys.every((key) => others.has(key));
}

function asDeleted(now: Evaluation): Evaluation {
  const { invariant, location } = now;
  const { id, instruction } = invariant;
  const home = location.file;
  return {
    ...now,
    assessment: { verdict: 'missing', score: now.assessment.score },
    explanation: notInFiles({ id, instruction, fileCount: 1, files: [home], home }),
    doubt: undefined,
    span: undefined,
    location: invariant.at,
  };
}
