import type { Agent } from '../../agents/agent.js';
import { SCRIPT_FILE } from '../../agents/guard.js';
import { ownFile } from '../../agents/guarding/own-file.js';
import type { Task } from '../../text/task.js';
import { curedIn, isLoss, type Trial, type TryOut } from './trial.js';

/** Makes the change that `protect` makes, for each agent whose typed rules that brings back. */
export function* installGuards(
  before: Trial,
  tryOut: TryOut,
  script: string,
): Task<{ trial: Trial; guarded: Agent[] }> {
  let trial = before;
  const guarded = new Set<Agent>();
  for (const index of before.cells.keys()) {
    const cell = trial.cells[index];
    if (!cell?.guard || !isLoss(cell)) continue;
    const draft = [...cell.guard.parts, ownFile(SCRIPT_FILE, script)].reduce(
      (sofar, part) => sofar.rewrite(part.path, (saved) => part.add(saved || undefined)),
      trial.draft,
    );
    const next = yield* tryOut(draft);
    if (!curedIn(trial, next).includes(cell)) continue;
    trial = next;
    guarded.add(cell.guard.agent);
  }
  return { trial, guarded: [...guarded] };
}
