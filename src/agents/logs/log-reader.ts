import type { LogFile } from './log-file.js';

/** Text that reached the model: `typed` by a person, standing `instructions`, or `tool` output. */
export interface Delivered {
  kind: 'typed' | 'instructions' | 'tool';
  text: string;
  line: number;
}

/** A compaction that replaced history, with what the model had afterwards. */
export interface LoggedCompaction {
  kind: 'compaction';
  line: number;
  context: string[];
  /** The summary is encrypted or missing. */
  isOpaque: boolean;
  /** False if the log does not show which standing instructions the model had. */
  showsInstructions: boolean;
  tokensBefore?: number;
  tokensAfter?: number;
}

export type LogEvent = Delivered | LoggedCompaction;

export interface LogReader {
  agent: string;
  title: string;
  /** `records` are the first few JSON lines. */
  recognises(records: Record<string, unknown>[], log: LogFile): boolean;
  read(log: LogFile): Iterable<LogEvent>;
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

export const countOf = (value: unknown): number | undefined =>
  typeof value === 'number' && Number.isFinite(value) ? value : undefined;
