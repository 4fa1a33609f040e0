// Users commit this file, so every later release must read it. Add fields and kinds; change none.
import {
  findNodeAtLocation,
  type JSONPath,
  type ParseError,
  parseTree,
} from 'jsonc-parser/lib/esm/main.js';
import * as v from 'valibot';
import type { FileSource } from '../repository/tree.js';
import { lineAt } from '../text/source.js';
import { UserError } from '../text/user-error.js';

const VERSION = 1;
export const RECORD_COMMAND = '`compaction-guard record`';

const replySchema = v.looseObject({
  /** Null if the provider gave nothing readable, as for an encrypted summary. */
  text: v.nullable(v.string()),
  /** Why the model stopped, in the provider's word. */
  finish: v.optional(v.string()),
  /** As the provider counted them, which shows a server that drops input. */
  inputTokens: v.optional(v.number()),
  /** What a compaction endpoint returned, which the next round sends back unchanged. */
  items: v.optional(v.array(v.record(v.string(), v.unknown()))),
});

const entrySchema = v.looseObject({
  /** A hash of `use` and the whole request. Nothing else decides what is replayed. */
  key: v.string(),
  /** What the request was for, `judgement` or `summary`. */
  kind: v.string(),
  use: v.string(),
  model: v.string(),
  /** For people. The request itself can be a whole conversation, and is not kept. */
  about: v.record(v.string(), v.unknown()),
  /** One for each sample. */
  replies: v.array(replySchema),
});

const fileSchema = v.object({ version: v.literal(VERSION), entries: v.array(entrySchema) });
const laterFileSchema = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) });

export type Reply = v.InferOutput<typeof replySchema>;
export type Entry = v.InferOutput<typeof entrySchema>;

/** `invariants.yaml` has `invariants.recording.json`. */
export const recordingFileOf = (suiteFile: string): string =>
  `${suiteFile.replace(/\.ya?ml$/i, '')}.recording.json`;

export function parseEntries(source: FileSource): Entry[] {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), source.text).output;
  const result = v.safeParse(fileSchema, json);
  if (result.success) return result.output.entries;

  const path = result.issues[0].path?.map(({ key }) => key as string | number) ?? [];
  const at = { file: source.file, line: lineAt(source, offsetOfFault(source.text, path)) };
  if (v.is(laterFileSchema, json)) {
    const message = `The recording has version ${json.version}. Upgrade CompactionGuard to read it.`;
    throw new UserError(message, at);
  }
  const remedy = `Restore it, or delete it and run ${RECORD_COMMAND}.`;
  throw new UserError(`The file is not a valid recording. ${remedy}`, at);
}

/** Where the JSON breaks, or else the value at `path`, or the object that lacks it. */
function offsetOfFault(text: string, path: JSONPath): number {
  const errors: ParseError[] = [];
  try {
    const root = parseTree(text, errors, { disallowComments: true });
    const nodeAt = (steps: JSONPath) => root && findNodeAtLocation(root, steps);
    return (errors[0] ?? nodeAt(path) ?? nodeAt(path.slice(0, -1)))?.offset ?? 0;
  } catch (error) {
    const isNestedTooDeeply = error instanceof RangeError;
    if (isNestedTooDeeply) return 0;
    throw error;
  }
}

/** Sorted by key, so that the same answers give the same bytes and branches seldom conflict. */
export function formatEntries(entries: Entry[]): string {
  const sorted = entries.toSorted((a, b) => (a.key < b.key ? -1 : 1));
  return `${JSON.stringify({ version: VERSION, entries: sorted }, null, 2)}\n`;
}
