import { initialFiles } from '../../compaction/run.js';
import { isWorse } from '../../config/invariant.js';
import type { StrategyEntry } from '../../config/suite.js';
import { evidenceOf } from '../../matching/assess.js';
import { identityOf } from '../../text/coded.js';
import type { Evaluation } from '../match/evaluate.js';
import { keptIn, type SampleResult } from '../match/samples.js';
import type { Cause } from './causes.js';
import type { Hunk } from './hunks.js';
import { newRivalOf } from './new-rival.js';
import { type Declared, evaluationUnder, runNamed } from './revision.js';
import { causeOfResult, changedOptions, deletion } from './rule-causes.js';
import { earlierTwin, sameOptions } from './twins.js';

/** What a change did to one result. */
export interface ResultChange {
  /** `new` is a loss that the base lacks, or has less of. */
  kind: 'new' | 'existing' | 'fixed' | 'unchanged';
  edit?: 'added' | 'reworded';
  /** For a new loss: the lines that did it. */
  cause?: Cause;
  /** This change took the rule out of the files, or damaged its wording. */
  damagesWording?: boolean;
  /** The base had a loss too, of a milder kind. */
  deepensLoss?: boolean;
  /** For a real summarizer: what the base's samples did. */
  samplesBefore?: SampleResult[];
}

interface History {
  /** The same invariant in the base, if it was there. */
  before?: Declared;
  after: Declared;
  hunksIn(file: string): Hunk[];
}

export const changeOf = (now: Evaluation, history: History): ResultChange => ({
  ...outcomeChangeOf(now, history),
  edit: editOf(history),
});

function editOf({ before, after }: History): ResultChange['edit'] {
  if (!before) return 'added';
  const [old, now] = [before, after].map(({ evaluations }) => {
    const kept = evaluations.find(({ passed }) => passed);
    return kept && evidenceOf(kept.assessment)?.replace(/\s+/g, ' ');
  });
  const isRestated = before.invariant.instruction !== after.invariant.instruction;
  return isRestated || (old && now && old !== now) ? 'reworded' : undefined;
}

function outcomeChangeOf(now: Evaluation, history: History): ResultChange {
  const { before, after, hunksIn } = history;
  if (!before) {
    return now.passed ? { kind: 'unchanged' } : { kind: 'new', damagesWording: !now.stated };
  }
  // Recorded logs have no entry, and keep their name.
  const entry = runNamed(after, now.strategy)?.entry;
  const twin = entry && earlierTwin(entry, before, after);
  const old = evaluationUnder(before, entry ? twin?.name : now.strategy);
  const samplesBefore = old?.isUnrecorded ? undefined : old?.samples;
  if (now.passed) return { kind: old?.passed === false ? 'fixed' : 'unchanged', samplesBefore };
  // A test that did not run is never an old loss that may be tolerated.
  if (now.isUnrecorded && now.stated) return { kind: 'new' };

  // A strategy that the change adds is not to blame for a rule that the files had lost already.
  const weighsAgainstAnyStrategy = !twin && !now.stated;
  const yardstick = weighsAgainstAnyStrategy ? before.evaluations.find((one) => !one.stated) : old;
  const hasNewRival = old !== undefined && newRivalOf(now, old) !== undefined;
  const isDeleted =
    old !== undefined && deletion({ before: old, after: now, hunksIn }) !== undefined;
  const isWorseNow = !yardstick || hasNewRival || isDeleted || isWorseThan(now, yardstick);
  const damagesWording = hasNewRival || isDeleted || (!now.stated && isWorseNow);
  const wasLost = yardstick?.passed === false && !mayHaveMissed(before, twin, now);
  if (wasLost && !isWorseNow) return { kind: 'existing', damagesWording, samplesBefore };

  const cause = old && twin && findCause({ old, now, twin }, { ...history, before });
  const deepensLoss = old?.passed === false && isOfWorseKind(now, old);
  return { kind: 'new', cause, damagesWording, deepensLoss, samplesBefore };
}

type Seen = Evaluation['outcome'];

const isKnownWorse = (now: Seen, old: Seen): boolean =>
  now !== 'unknown' && old !== 'unknown' && isWorse(now, old);

const shareKept = (samples: SampleResult[]): number => keptIn(samples) / samples.length;

/** A worse outcome, in the end or from the start. A breaking point that only moves is neither. */
function isOfWorseKind(now: Evaluation, old: Evaluation): boolean {
  const [start, formerStart] = [now.sizes[0], old.sizes[0]];
  if (!start || !formerStart) return false;
  const startsWorse = now.lostAt === start.size && isKnownWorse(start.outcome, formerStart.outcome);
  return startsWorse || isKnownWorse(now.outcome, old.outcome);
}

function findCause(
  { old, now, twin }: { old: Evaluation; now: Evaluation; twin: StrategyEntry },
  { before, after, hunksIn }: Required<History>,
): Cause | undefined {
  const runBefore = runNamed(before, twin.name);
  const runAfter = runNamed(after, now.strategy);
  if (!runBefore || !runAfter) return undefined;
  if (now.stated && !sameOptions(runAfter.entry, twin)) return changedOptions(runAfter.entry, twin);
  const isSameRule = now.stated || old.invariant.instruction === now.invariant.instruction;
  if (!isSameRule) return undefined;
  return causeOfResult({ before: old, after: now, runBefore, runAfter, hunksIn });
}

/** A generated file, a package or a submodule may have held the rule, unseen in the base's tree. */
function mayHaveMissed(
  before: Declared,
  twin: StrategyEntry | undefined,
  loss: Evaluation,
): boolean {
  const run = runNamed(before, twin?.name)?.run;
  if (!run) return false;
  const files = initialFiles(run);
  const borrowed = before.borrowed ?? [];
  if (borrowed.some((file) => file === loss.location.file || files.includes(file))) return true;

  const isMissing = !loss.stated && loss.assessment.verdict === 'missing';
  const warnsOfFile = run.diagnosticsAt(100).some(({ level, at }) => level === 'warning' && at);
  return isMissing && (files.length === 0 || warnsOfFile);
}

/** Wrapping, emphasis and letter case aside. */
function damageOf({ assessment }: Evaluation): string {
  const { verdict, difference } = assessment;
  const damage = `${verdict} ${evidenceOf(assessment)} ${difference && identityOf(difference)}`;
  return damage.toLowerCase().replace(/\\n|[^\p{L}\p{N}]/gu, '');
}

function isWorseThan(now: Evaluation, old: Evaluation): boolean {
  // Two kinds of damage cannot be ranked, so any new wording of a damaged rule is looked at.
  if (!now.stated) return old.stated || damageOf(now) !== damageOf(old);
  if (old.outcome === 'unknown' && now.outcome === 'lost') return true;
  if (now.samples && old.samples && shareKept(now.samples) < shareKept(old.samples)) return true;
  const asFailure = (outcome: Seen) => (outcome === 'unknown' ? 'lost' : outcome);
  return now.sizes.some(({ size, outcome }) => {
    if (!isWorse(asFailure(outcome), now.invariant.require)) return false;
    const earlier = old.sizes.find((cell) => cell.size === size);
    return earlier
      ? isWorse(asFailure(outcome), asFailure(earlier.outcome))
      : wouldHavePassed(old, size);
  });
}

/** At a size that the base did not test. */
const wouldHavePassed = ({ holdsDownTo, lostAt = 0 }: Evaluation, size: number): boolean =>
  holdsDownTo === undefined ? size > lostAt : size >= holdsDownTo;
