import { trimMessages } from '@langchain/core/messages';
import { restoreInstructions } from 'compaction-guard';

const tokenCounter = (messages) =>
  Math.ceil(JSON.stringify(messages.map(({ content }) => content)).length / 4);

/** Call this before each model call, as from a `wrapModelCall` middleware. */
export default async function trim(messages, { maxTokens, options = {} }) {
  // A quarter of the budget is left for what is put back, at four characters a token.
  const room = { maxCharacters: Math.min(8000, maxTokens) };
  const kept = await trimMessages(messages, {
    maxTokens: maxTokens - room.maxCharacters / 4,
    tokenCounter,
    includeSystem: true,
    startOn: ['human', 'ai'],
  });
  const after = kept.filter(Boolean);
  return options.restore === false ? after : restoreInstructions(messages, after, room);
}
