import { pruneMessages } from 'ai';
import { restoreInstructions } from 'compaction-guard';

const KEPT_MESSAGES = 6;

/** Use it as `prepareStep: async ({ messages }) => ({ messages: await compact(messages, …) })`. */
export default async function compact(messages, { summarize, options = {} }) {
  const system = messages.filter(({ role }) => role === 'system');
  const turns = messages.filter(({ role }) => role !== 'system');
  const start = turns.findLastIndex(
    ({ role }, index) => role !== 'tool' && index <= turns.length - KEPT_MESSAGES,
  );
  if (start <= 0) return messages;

  const summary = await summarize(turns.slice(0, start));
  if (!summary) return messages;
  const after = [
    ...system,
    { role: 'user', content: `Summary of the conversation so far:\n${summary}` },
    ...pruneMessages({ messages: turns.slice(start), toolCalls: 'before-last-2-messages' }),
  ];
  return options.restore === false ? after : restoreInstructions(messages, after);
}
