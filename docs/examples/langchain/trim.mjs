import { coerceMessageLikeToMessage, trimMessages } from '@langchain/core/messages';

const tokenCounter = (messages) =>
  Math.ceil(JSON.stringify(messages.map(({ content }) => content)).length / 4);

/** What a LangChain.js agent does before each model call. It protects the system prompt, and not the user's rules. */
export default async function trim(messages, { maxTokens }) {
  const history = messages.map((message, id) =>
    coerceMessageLikeToMessage({ ...message, id: String(id) }),
  );
  const kept = await trimMessages(history, {
    maxTokens,
    tokenCounter,
    includeSystem: true,
    startOn: 'human',
  });
  return kept.filter(Boolean).map(({ id }) => messages[id]);
}
