// Users commit this file, so every later release must read it. Add fields and kinds; change none.
import * as v from 'valibot';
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
});

const entrySchema = v.looseObject({
  /** A hash of `use` and the whole request. Nothing else decides what is replayed. */
  key: v.string(),
  /** What the request was for, such as `judgement`. */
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

export function parseEntries(text: string, file: string): Entry[] {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text).output;
  if (v.is(fileSchema, json)) return json.entries;
  if (v.is(laterFileSchema, json)) {
    const message = `The recording has version ${json.version}. Upgrade CompactionGuard to read it.`;
    throw new UserError(message, { file });
  }
  const remedy = `Restore it, or delete it and run ${RECORD_COMMAND}.`;
  throw new UserError(`The file is not a valid recording. ${remedy}`, { file });
}

/** Sorted by key, so that the same answers give the same bytes and branches seldom conflict. */
export function formatEntries(entries: Entry[]): string {
  const sorted = entries.toSorted((a, b) => (a.key < b.key ? -1 : 1));
  return `${JSON.stringify({ version: VERSION, entries: sorted }, null, 2)}\n`;
}
