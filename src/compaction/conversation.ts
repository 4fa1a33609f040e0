import * as v from 'valibot';
import { type Located, partOf, readDocument } from '../config/document.js';
import { isMapping, keyword, validate } from '../config/validate.js';
import type { FileSource } from '../repository/tree.js';
import { ROLES } from '../text/chat.js';
import { withUnixNewlines } from '../text/source.js';
import { fromChat, type Message, textIn } from './message.js';

const record = <const Entries extends v.ObjectEntries>(entries: Entries) =>
  v.object(entries, ({ expected }) =>
    expected === 'Object'
      ? 'Expected an object.'
      : `\`${expected.replaceAll('"', '')}\` is missing.`,
  );

const toolCall = record({
  id: v.string(),
  type: v.optional(v.literal('function'), 'function'),
  function: record({ name: v.string(), arguments: v.string() }),
});

export const chatMessagesSchema = v.array(
  record({
    role: keyword(ROLES),
    content: v.nullish(
      v.union(
        [v.string(), v.array(record({ type: v.string(), text: v.optional(v.string()) }))],
        'Expected text or a list of parts.',
      ),
    ),
    tool_calls: v.nullish(v.array(toolCall)),
    tool_call_id: v.nullish(v.string()),
  }),
  'Expected a list of messages, each with a `role` and `content`.',
);

/** Reads a list of OpenAI chat messages, bare or under `messages`. */
export function readConversation(source: FileSource): Message[] {
  const file = readDocument(source);
  const document: Located = isMapping(file.value)
    ? partOf(file, ['messages'], file.value.messages)
    : file;
  const messages = validate(
    v.pipe(chatMessagesSchema, v.minLength(1, 'The conversation is empty.')),
    document,
  );
  return messages.map((message, index) =>
    fromChat(message, {
      origin: 'conversation',
      text: withUnixNewlines(textIn(message)),
      anchor: document.at([index, 'content']),
    }),
  );
}
