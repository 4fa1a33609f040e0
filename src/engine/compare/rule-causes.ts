// The causes that only a named rule can have: its wording, a rival, or the test's own options.
import { initialFiles } from '../../compaction/run.js';
import type { StrategyEntry } from '../../config/suite.js';
import { evidenceOf } from '../../matching/assess.js';
import { locate, textOf } from '../../text/source.js';
import type { StrategyRun } from '../compact/compact.js';
import type { Evaluation } from '../match/evaluate.js';
import * as messages from './cause-messages.js';
import {
  at,
  brokenImport,
  type Cause,
  causeOf,
  editAt,
  type Loaded,
  nearestEdit,
  type Setback,
} from './causes.js';
import { addsLine, type Hunk, removesLine } from './hunks.js';
import { newRivalOf } from './new-rival.js';
import { optionsOf } from './twins.js';

/** One result on both sides of a change. */
interface Regression {
  before: Evaluation;
  after: Evaluation;
  runBefore: StrategyRun;
  runAfter: StrategyRun;
  hunksIn(file: string): Hunk[];
}

const loadedBy = ({ run }: StrategyRun): Loaded => ({
  files: initialFiles(run),
  settings: run.trace?.settings?.used ?? [],
  diagnostics: run.diagnosticsAt(100),
});

export function causeOfResult(regression: Regression): Cause | undefined {
  const { before, after, runBefore, runAfter, hunksIn } = regression;
  if (!before.stated) return addedRival(regression);
  const ofGuard = brokenGuard(regression);
  if (ofGuard) return ofGuard;
  const setback: Setback = {
    subject: 'the rule',
    was: before.location,
    is: after.location,
    before: loadedBy(runBefore),
    after: loadedBy(runAfter),
    isCapped: runAfter.strategy.version === undefined || before.headroom !== undefined,
    hunksIn,
  };
  return after.stated
    ? causeOf(setback, [() => deletion(regression), () => addedRival(regression)])
    : (brokenImport({ ...setback, is: before.location }) ??
        editOfRule(regression) ??
        nearestEdit(setback));
}

/** The guard's files were read until one showed the fault, so the last that changed is to blame. */
function brokenGuard({ after, runBefore, runAfter, hunksIn }: Regression): Cause | undefined {
  const [old, now] = [runBefore.run.trace?.guard, runAfter.run.trace?.guard];
  if (after.invariant.given !== 'chat' || !old?.works || !now || now.works) return undefined;
  const hunks =
    now.files
      .toReversed()
      .map(hunksIn)
      .find(({ length }) => length > 0) ?? [];
  const namesGuard = ({ added, removed }: Hunk) => /guard|hooks/i.test([added, removed].join());
  const hunk = hunks.find(namesGuard) ?? hunks[0];
  return hunk && at(hunk, messages.guardBroken({ file: hunk.file }));
}

export function changedOptions(entry: StrategyEntry, former: StrategyEntry): Cause {
  const [now, before] = [optionsOf(entry), optionsOf(former)];
  const key = Object.keys(now).find((name) => now[name] !== before[name]);
  return {
    message: messages.optionsChanged({ strategy: entry.name }),
    location: entry.options.at(key ? [key] : []),
    addedLines: key ? 1 : 0,
  };
}

/** The copy that the agent had is edited away, and only one in another file is left. */
export function deletion(
  regression: Pick<Regression, 'before' | 'after' | 'hunksIn'>,
): Cause | undefined {
  const { before, after, hunksIn } = regression;
  const { file, line } = after.location;
  const isOnlyElsewhere = before.stated && after.stated && file !== before.location.file;
  const wasDelivered = before.sizes[0]?.outcome !== 'lost';
  const isWorseAtStart =
    after.lostAt === 100 && after.sizes[0]?.outcome !== before.sizes[0]?.outcome;
  if (!isOnlyElsewhere || !wasDelivered || !isWorseAtStart) return undefined;
  const wasMoved = hunksIn(file).some((hunk) => addsLine(hunk, line));
  return wasMoved ? undefined : editOfRule(regression);
}

function addedRival({ before, after, hunksIn }: Regression): Cause | undefined {
  const rival = newRivalOf(after, before);
  const place = rival && locate(rival.span);
  const hunk = place && hunksIn(place.file).find((one) => addsLine(one, place.line));
  if (!hunk) return undefined;
  const message = messages.rivalAdded({ ...place, text: textOf(rival.span) });
  return { ...at(hunk, message, place.line), addedLines: 1 };
}

function editOfRule({
  before,
  after,
  hunksIn,
}: Pick<Regression, 'before' | 'after' | 'hunksIn'>): Cause | undefined {
  const { file, line } = before.location;
  const hunk = hunksIn(file).find((one) => removesLine(one, line));
  if (!hunk) return undefined;
  const [oldText, newText] = [evidenceOf(before.assessment), evidenceOf(after.assessment)];
  const wasExtended = oldText !== null && newText?.startsWith(oldText);
  if (wasExtended) return editAt(hunk);

  const text = oldText ?? hunk.removed[line - hunk.oldLine] ?? '';
  const isStillThere =
    newText !== null && after.location.file === file && addsLine(hunk, after.location.line);
  if (isStillThere) {
    return { ...at(hunk, messages.ruleEdited({ text }), after.location.line), addedLines: 1 };
  }
  return at(hunk, messages.ruleRemoved({ file, line, text, isReplaced: hunk.added.length > 0 }));
}
