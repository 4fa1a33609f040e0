// What `accept` prints.
import picocolors from 'picocolors';
import type { AcceptedRule, AcceptPlan } from '../engine/accept/plan.js';
import type { Result, TestChange } from '../engine/report/report.js';
import { inert, list, place } from '../text/phrases.js';
import { byInvariant, lossesOf } from './selection.js';
import { changeInOneLine, fixForChange } from './wording/change.js';
import { joinPresent, paragraphs, present } from './wording/joining.js';
import { lossLabel, whyLost } from './wording/result.js';
import { rewordingLines } from './wording/rewording.js';

const STATES: Record<AcceptedRule['kind'], string> = {
  reworded: 'new wording accepted',
  removed: 'removed, with its invariant',
  surroundings: 'new text around it accepted',
};

/** What still blocks among the invariants that were asked for, and was not refused outright. */
export function stillBlocking({ report, refused }: AcceptPlan, ids: string[]) {
  const counts = (one: Result | TestChange) =>
    one.blocking &&
    (ids.length === 0 || ids.includes(one.id)) &&
    !refused.some(({ id, file }) => id === one.id && file === one.file);
  return { losses: lossesOf(report).filter(counts), changes: report.changes.filter(counts) };
}

/** `comparedWith` names the base, if the user did not. */
export function formatAccept(
  plan: AcceptPlan,
  { ids, comparedWith, color }: { ids: string[]; comparedWith?: string; color: boolean },
): string {
  const colors = picocolors.createColors(color);
  const { files, accepted, refused } = plan;
  const { losses, changes } = stillBlocking(plan, ids);
  const entry = (mark: string, title: (string | undefined)[], details: string[]) =>
    [
      `${mark} ${inert(joinPresent(title, '  '))}`,
      ...details.map((line) => `    ${inert(line)}`),
    ].join('\n');
  const failure = (id: string, state: string, reasons: string[], fix: string | null) =>
    entry(colors.red('✗'), [id, state], present([...reasons, fix && `Fix: ${fix}`]));

  const entries = [
    ...accepted.map(({ id, kind, at, rewording, difference }) =>
      entry(
        difference || kind === 'removed' ? colors.yellow('!') : colors.green('✓'),
        [id, STATES[kind], at && place(at)],
        present([
          ...rewordingLines(rewording),
          difference && `The meaning has changed: ${difference.toProse()}.`,
        ]),
      ),
    ),
    ...refused.map(({ id, why, rewording }) => {
      const { reason, fix } = why.toProse();
      return failure(id, 'not accepted', [reason, ...rewordingLines(rewording)], fix);
    }),
    ...byInvariant(losses).map(([loss]) =>
      failure(
        loss.id,
        `${lossLabel(loss)} under ${loss.strategy}`,
        [whyLost(loss), ...rewordingLines(loss.rewording)],
        loss.fix,
      ),
    ),
    ...changes.map((change) =>
      failure(change.id, 'its test is weakened', [changeInOneLine(change)], fixForChange(change)),
    ),
  ];
  const written = list(files.map(({ path }) => path));
  const ending = written
    ? `Wrote ${written}. Commit it with your change, and the reviewer is shown what was accepted.`
    : nothingWritten(entries.length > 0, comparedWith);
  return `${paragraphs([entries.join('\n'), inert(ending)]).trimEnd()}\n`;
}

function nothingWritten(hasFailures: boolean, comparedWith?: string): string {
  if (hasFailures) return 'Nothing was changed.';
  if (!comparedWith) return 'Nothing to accept.';
  return `Nothing to accept, compared with ${comparedWith}. For another branch, pass --base.`;
}
