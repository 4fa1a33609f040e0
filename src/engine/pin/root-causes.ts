import type { Project } from '../../repository/project.js';
import type { Task } from '../../text/task.js';
import type { ComparedLoss } from '../scan/compare/compare-losses.js';
import { NoInstructions } from '../scan/notices.js';
import { type Scan, scan } from '../scan/scan.js';
import type { Draft } from './draft.js';
import { curedIn, isLoss, spoiledIn, type Trial, type TryOut } from './trial.js';

/** A draft's scan, compared with `former` if that is given. Nothing if there is nothing to scan. */
export function* scanOf(project: Project, draft: Draft, former?: Draft): Task<Scan | undefined> {
  const base = former && { commit: '', tree: former.tree };
  try {
    return yield* scan({ ...project, tree: draft.tree }, { base });
  } catch (error) {
    if (error instanceof NoInstructions) return undefined;
    throw error;
  }
}

export const openLossesIn = (scanned: Scan | undefined): ComparedLoss[] =>
  scanned?.losses.filter(({ change, isAccepted }) => change !== 'fixed' && !isAccepted) ?? [];

/**
 * Makes, one at a time, each edit that removes the cause of a loss: a raised cap, an import, a
 * rename. An edit stays only if the matrix or the scan shows a cure, and neither shows harm.
 */
export function* fixRootCauses(
  project: Project,
  start: { trial: Trial; losses: ComparedLoss[] },
  tryOut: TryOut,
): Task<Trial> {
  let { trial, losses } = start;
  const tried = new Set<string>();
  while (true) {
    const edits = [
      ...losses.map(({ why }) => why.edit),
      ...trial.cells.filter(isLoss).map(({ edit }) => edit),
    ];
    const edit = edits.find((one) => one && !tried.has(JSON.stringify(one)));
    if (!edit) return trial;
    tried.add(JSON.stringify(edit));

    const draft = trial.draft.apply(edit);
    const next = yield* tryOut(draft);
    const scanned = yield* scanOf(project, draft, trial.draft);
    const cures = curedIn(trial, next).length > 0 || scanned?.losses.some(isFixed);
    const harms = spoiledIn(trial, next).length > 0 || (scanned && takesAway(scanned));
    if (cures && !harms) [trial, losses] = [next, openLossesIn(scanned)];
  }
}

const isFixed = ({ change }: ComparedLoss): boolean => change === 'fixed';

/** A loss in text that never arrived before is uncovered by the edit, and not caused by it. */
const takesAway = ({ losses, demotions }: Scan): boolean =>
  losses.some(({ isPushed }) => isPushed) || demotions.length > 0;
