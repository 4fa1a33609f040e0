import * as v from 'valibot';
import { type Located, partOf, readDocument } from '../config/document.js';
import { isMapping, validate } from '../config/validate.js';
import type { FileSource } from '../repository/tree.js';
import type { ChatMessage } from '../text/chat.js';
import { type Location, withUnixNewlines } from '../text/source.js';
import { fromChat, type Message, textIn } from './message.js';
import { messageSchema, messagesSchema } from './shapes/read.js';

/** Where a request keeps its messages, and the system prompt that is sent beside them. */
const LIST_KEYS = ['messages', 'input'];
const PROMPT_KEYS = ['system', 'instructions'];

/** Reads a list of messages of any shape, bare or in a request. */
export function readConversation(source: FileSource): Message[] {
  const file = readDocument(source);
  if (!isMapping(file.value)) return turnsIn(file);
  const request = file.value;
  const prompt = PROMPT_KEYS.filter((key) => request[key]).flatMap((key) => {
    const at = () => file.at([key]);
    const { chat } = validate(messageSchema, {
      value: { role: 'system', content: request[key] },
      at,
    });
    return chat.map((message) => placed(message, at()));
  });
  const key = LIST_KEYS.find((one) => one in request) ?? 'messages';
  return [...prompt, ...turnsIn(partOf(file, [key], request[key]))];
}

function turnsIn(document: Located): Message[] {
  const schema = v.pipe(messagesSchema, v.minLength(1, 'The conversation is empty.'));
  return validate(schema, document).flatMap(({ chat }, index) =>
    chat.map((message) => placed(message, document.at([index, 'content']))),
  );
}

const placed = (message: ChatMessage, anchor: Location): Message =>
  fromChat(message, { origin: 'conversation', text: withUnixNewlines(textIn(message)), anchor });
