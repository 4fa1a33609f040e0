import { type LogFile, parseRecord, recordsOf, wholeOf } from '../../agents/logs/log-file.js';
import { textsIn } from '../../agents/logs/log-reader.js';
import { decode } from '../../repository/tree.js';
import { list, quote } from '../../text/phrases.js';
import { UserError } from '../../text/user-error.js';

/** Where requests and responses of OpenAI, Anthropic and Gemini keep what the model reads. */
const KEYS = [
  'system',
  'instructions',
  'systemInstruction',
  'system_instruction',
  'messages',
  'input',
  'output',
  'contents',
];

/** All that a model had at one moment. */
export interface Context {
  texts: string[];
  /** Its summary is encrypted. */
  isOpaque: boolean;
}

const isMessage = (value: object): boolean => 'role' in value;

/** Plain text, or chat messages in JSON: a list, one a line, or a whole request. */
export function contextIn(log: LogFile): Context {
  const bytes = wholeOf(log);
  const text = decode(bytes, log.name);
  const json = parseRecord<Record<string, unknown>>(bytes) ?? messageLines(log, text);
  if (!json) return { texts: [text], isOpaque: false };
  const isBare = Array.isArray(json) || isMessage(json);
  // Gemini's SDKs keep the system prompt under `config`.
  const fields: Record<string, unknown> = isBare
    ? {}
    : { ...(json as { config?: object }).config, ...json };
  const items = (isBare ? [json] : KEYS.flatMap((key) => fields[key] ?? [])).flat() as {
    type?: unknown;
  }[];
  const texts = textsIn(items);
  const isOpaque = items.some((item) => item?.type === 'compaction' && 'encrypted_content' in item);
  const isEmptyList = items.length === 0 && (isBare || KEYS.some((key) => key in json));
  // Searching JSON as text would find a rule in any field, whether or not the model reads it.
  if (texts.length > 0 || isOpaque || isEmptyList) return { texts, isOpaque };
  throw new UserError(
    `This JSON holds no messages. Give plain text, a list of messages, or an object with ${list(KEYS.map(quote), 'or')}.`,
    { file: log.name },
  );
}

function messageLines(log: LogFile, text: string): object[] | undefined {
  const records = Array.from(recordsOf<object>(log), ([record]) => record);
  return records.length > 0 && records.length === text.match(/^.*\S/gm)?.length
    ? records
    : undefined;
}
