import { restoreInstructions } from 'compaction-guard';

const KEPT_ITEMS = 6;

/** Keeps the newest items, from the start of a turn or of a round of tool calls. */
export default function compact(items, { options = {} } = {}) {
  const startsRound = (item, index) =>
    item.role === 'user' ||
    (item.type !== 'function_call_result' && items[index - 1]?.type === 'function_call_result');
  const start = items.findLastIndex(
    (item, index) => startsRound(item, index) && index <= items.length - KEPT_ITEMS,
  );
  const after = items.filter(({ role }, index) => role === 'system' || index >= start);
  return options.restore === false ? after : restoreInstructions(items, after);
}

/** Use it as `run(agent, input, { callModelInputFilter })`. */
export const callModelInputFilter = ({ modelData }) => ({
  ...modelData,
  input: compact(modelData.input),
});
