import type { PinPlace } from '../../agents/agent.js';
import { groupBy } from '../../text/groups.js';
import type { Task } from '../../text/task.js';
import { withBlock } from './block.js';
import type { Draft } from './draft.js';
import { type Cell, curedIn, isLoss, type Trial, type TryOut } from './trial.js';

/** The last resort: copies each lost rule to a place where it is safe, if that keeps it. */
export function* copyRules(before: Trial, tryOut: TryOut): Task<Trial> {
  function* withPins(pins: Cell[]): Task<Trial> {
    return pins.length === 0 ? before : yield* tryOut(pinned(before.draft, pins));
  }

  // A pin that does not help, as under a front cut, is not made. Nor is a hook for a rule that
  // another agent's block brings anyway.
  const candidates = before.cells.filter((cell) => isLoss(cell) && cell.place);
  const blocks = candidates.filter(({ place }) => !place?.settings);
  const byBlocks = new Set(curedIn(before, yield* withPins(blocks)));
  const hasHooks = blocks.length < candidates.length;
  const byAll = hasHooks ? new Set(curedIn(before, yield* withPins(candidates))) : byBlocks;
  const helps = (pin: Cell) =>
    blocks.includes(pin) ? byBlocks.has(pin) : byAll.has(pin) && !byBlocks.has(pin);
  return yield* withPins(candidates.filter(helps));
}

function pinned(start: Draft, pins: Cell[]): Draft {
  let draft = start;
  for (const group of groupBy(pins, ({ place }) => place?.file ?? '')) {
    const { file, settings } = group[0].place as PinPlace;
    const rules = group.map(({ result }) => result.instruction);
    draft = draft.rewrite(file, (saved) => withBlock(saved, rules));
    if (settings) draft = draft.rewrite(settings.file, settings.change);
  }
  return draft;
}
