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

  // A pin that does not help, as under a front cut, is not made. Nor is one for a rule that
  // another file's block brings anyway, which is tried first for a hook.
  const candidates = before.cells.filter((cell) => isLoss(cell) && cell.place);
  const helped = curedIn(before, yield* withPins(candidates));
  let pins = candidates.filter((pin) => helped.includes(pin));
  const hooksFirst = pins.toSorted(
    (a, b) => Number(!a.place?.settings) - Number(!b.place?.settings),
  );
  for (const group of groupBy(hooksFirst, ({ place }) => place?.file ?? '')) {
    const spare = curedIn(before, yield* withPins(pins.filter((pin) => !group.includes(pin))));
    pins = pins.filter((pin) => !group.includes(pin) || !spare.includes(pin));
  }
  return yield* withPins(pins);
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
