import type { LogFile } from './log-file.js';

/** Text that reached the model. */
export interface Delivered {
  /**
   * `typed` is one whole message of a person's. `relayed` came as a message too, but a program or
   * a model wrote it. `instructions` are the project's standing ones, and `boilerplate` is the
   * agent's own prompt.
   */
  kind: 'typed' | 'relayed' | 'instructions' | 'boilerplate' | 'tool';
  text: string;
  line: number;
}

/** A compaction that replaced history, with what the model had afterwards. */
export interface LoggedCompaction {
  kind: 'compaction';
  line: number;
  context: string[];
  /** The texts of `context` that the compaction wrote. */
  summary: string[];
  /** The summary is encrypted or missing. */
  isOpaque: boolean;
  /** False if the log does not show which standing instructions the model had. */
  showsInstructions: boolean;
  tokensBefore?: number;
  tokensAfter?: number;
}

export type LogEvent = Delivered | LoggedCompaction;

/** The user whose logs are looked for. */
export interface Account {
  home: string;
  env: NodeJS.ProcessEnv;
}

/** Where an agent keeps its logs. */
interface LogStorage {
  folders(account: Account): string[];
  /** True for a folder within those that holds no log of the project at `root`. */
  skips?(subfolder: string, root: string): boolean;
  /** The folder that the session ran in, if this record of the log at `file` tells it. */
  cwdOf(record: Record<string, unknown>, file: string): unknown;
}

export interface LogReader {
  title: string;
  /** The types of record about a compaction that it knows. Any other may be one that it misses. */
  compactionKinds: string[];
  /** `records` are the first few JSON lines. */
  recognises(records: Record<string, unknown>[], log: LogFile): boolean;
  read(log: LogFile): Iterable<LogEvent>;
  storage?: LogStorage;
}

/** No log format is a contract, so a field that should be a list may be anything. */
export const listOf = <Item>(value: Item[] | undefined): Item[] =>
  Array.isArray(value) ? value.filter((item) => item !== null) : [];

/** The texts of a message's content, which is a string or a list of parts. */
export function textsIn(content: unknown): string[] {
  if (typeof content === 'string') return [content];
  return listOf(content as Record<string, unknown>[]).flatMap((part) =>
    textsIn(
      typeof part === 'string' ? part : (part.text ?? part.content ?? part.parts ?? part.output),
    ),
  );
}

export const delivered = (kind: Delivered['kind'], texts: string[], line: number): Delivered[] =>
  texts.map((text) => ({ kind, text, line }));

/** The parts of a person's message, as one text. */
export const typedMessage = (parts: string[], line: number): Delivered[] =>
  delivered('typed', parts.length > 0 ? [parts.join('\n\n')] : [], line);

export const countOf = (value: unknown): number | undefined =>
  typeof value === 'number' && Number.isFinite(value) ? value : undefined;

export const typedIn = (events: LogEvent[]): string[] =>
  events.flatMap((event) => (event.kind === 'typed' ? event.text : []));
