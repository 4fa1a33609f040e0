import * as v from 'valibot';
import { type LogFile, parseRecord, recordsOf, wholeOf } from '../../agents/logs/log-file.js';
import { type Delivered, textsIn } from '../../agents/logs/log-reader.js';
import { textIn } from '../../compaction/message.js';
import { messageSchema } from '../../compaction/shapes/read.js';
import { isMapping } from '../../config/validate.js';
import { decode } from '../../repository/tree.js';
import { list, quote } from '../../text/phrases.js';
import { UserError } from '../../text/user-error.js';

/** Where requests and responses of OpenAI, Anthropic and Gemini keep what the model reads. */
const PROMPT_KEYS = ['system', 'instructions', 'systemInstruction', 'system_instruction'];
const KEYS = [...PROMPT_KEYS, 'messages', 'input', 'output', 'contents'];

type Kind = Delivered['kind'];

const KIND_OF_ROLE = new Map<unknown, Kind>([
  ['system', 'instructions'],
  ['developer', 'instructions'],
  ['user', 'typed'],
  ['human', 'typed'],
  ['assistant', 'relayed'],
  ['ai', 'relayed'],
  ['model', 'relayed'],
  ['tool', 'tool'],
  ['function', 'tool'],
]);
const ROLE_LABEL = new RegExp(`^(${[...KIND_OF_ROLE.keys()].join('|')}): *`, 'gim');

/** Cursor puts what was typed between these, which would make it look like pasted markup. */
const QUERY_TAG = /<\/?user_query>/g;

interface Item {
  type?: unknown;
  role?: unknown;
  subtype?: unknown;
  content?: unknown;
  message?: unknown;
}

/** All that a model had at one moment. */
export interface Context {
  messages: Pick<Delivered, 'kind' | 'text'>[];
  /** Its summary is encrypted. */
  isOpaque: boolean;
}

/** A transcript's line, such as Cursor's, can hold its message under `message`. */
const isWrapped = (item: Item | null): item is Item & { message: Item } =>
  isMapping(item?.message) && item.content === undefined;

const unwrapped = (item: Item): Item =>
  isWrapped(item) ? { role: item.role ?? item.type, ...item.message } : item;

const isMessage = (value: object): boolean => 'role' in value || isWrapped(value);

/** A log keeps what its compactions removed, so a lost rule would be found in it. */
function requireOneContext(items: Item[], file: string): void {
  const last = items.findLastIndex((item) => /compact/.test(`${item?.type} ${item?.subtype}`));
  if (!items.slice(0, Math.max(0, last)).some(isWrapped)) return;
  throw new UserError(
    'This is a log that goes on past a compaction. Name it without --before and --after, ' +
      'or give only the messages that the model had at one moment.',
    { file },
  );
}

/** Plain text, or chat messages in JSON: a list, one a line, or a whole request. */
export function contextIn(log: LogFile): Context {
  const bytes = wholeOf(log);
  const text = decode(bytes, log.name);
  const json = parseRecord<Record<string, unknown>>(bytes) ?? messageLines(log, text);
  if (!json) return { messages: messagesInText(text), isOpaque: false };
  const isBare = Array.isArray(json) || isMessage(json);
  // Gemini's SDKs keep the system prompt under `config`.
  const fields: Record<string, unknown> = isBare
    ? {}
    : { ...(json as { config?: object }).config, ...json };
  const itemsAt = (key: string) => [fields[key] ?? []].flat() as Item[];
  const items = isBare ? ([json].flat() as Item[]) : KEYS.flatMap(itemsAt);
  requireOneContext(items, log.name);
  const prompt = new Set(PROMPT_KEYS.flatMap(itemsAt));
  const messages = items.flatMap((item) => messagesIn(unwrapped(item), prompt.has(item)));
  const isOpaque = items.some((item) => item?.type === 'compaction' && 'encrypted_content' in item);
  const isEmptyList = items.length === 0 && (isBare || KEYS.some((key) => key in json));
  // Searching JSON as text would find a rule in any field, whether or not the model reads it.
  if (messages.length > 0 || isOpaque || isEmptyList) return { messages, isOpaque };
  throw new UserError(
    `This JSON holds no messages. Give plain text, a list of messages, or an object with ${list(KEYS.map(quote), 'or')}.`,
    { file: log.name },
  );
}

function messagesIn(item: Item | null, isPrompt: boolean): Context['messages'] {
  const read = v.safeParse(messageSchema, item);
  // What is left is Gemini's messages, bare text and a transcript's other lines.
  const texts = read.success
    ? read.output.chat.map((one) => ({ kind: kindOf(one), text: textIn(one) }))
    : [{ kind: kindOf(item), text: textsIn([item]).join('\n\n') }];
  return texts
    .filter(({ text }) => text !== '')
    .map(({ kind, text }) => ({
      kind: isPrompt ? 'instructions' : kind,
      text: kind === 'typed' ? text.replace(QUERY_TAG, '') : text,
    }));
}

function kindOf(item: Item | null): Kind {
  if (typeof item === 'string') return 'typed';
  return (
    KIND_OF_ROLE.get(item?.role ?? item?.type) ?? (item?.type === 'message' ? 'relayed' : 'tool')
  );
}

/** Without labels such as "User:", nothing says who wrote what, so all of it is taken as a prompt. */
function messagesInText(text: string): Context['messages'] {
  const [opening = '', ...pieces] = text.split(ROLE_LABEL);
  if (opening.trim() !== '' || pieces.length === 0) return [{ kind: 'instructions', text }];
  const roles = pieces.filter((_, at) => at % 2 === 0);
  return roles.map((role, at) => ({
    kind: kindOf({ role: role.toLowerCase() }),
    text: pieces[2 * at + 1] ?? '',
  }));
}

function messageLines(log: LogFile, text: string): object[] | undefined {
  const records = Array.from(recordsOf<object>(log), ([record]) => record);
  return records.length > 0 && records.length === text.match(/^.*\S/gm)?.length
    ? records
    : undefined;
}
