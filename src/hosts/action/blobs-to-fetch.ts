import { posix } from 'node:path';
import { type Blob, isLink } from '../../repository/blobs.js';
import { readOrMissing } from '../../repository/checkout.js';
import { MAX_FILE_BYTES, type Tree } from '../../repository/tree.js';

/** A workflow's token has 1,000 requests an hour, for all the jobs of a repository. */
const MAX_BLOBS = 500;
const MAX_UNLIKELY_BLOBS = 30;
const MAX_UNLIKELY_BYTES = 1024 * 1024;

/** The files that name other files, as `context` or as imports. */
const ENTRY_FILE = /(?:^|\/)(?:invariants\.ya?ml|(?:AGENTS|CLAUDE|GEMINI)(?:\.\w+)?\.md)$/i;
/** Agents keep their rules and settings in files and folders whose names start with a dot. */
const HIDDEN = /(?:^|\/)\./;
const PROSE_OR_SETTINGS = /\.(?:md[cx]?|markdown|txt|json[c5l]?|ya?ml|toml)$/i;

export interface RemoteBlob extends Blob {
  size?: number;
}

function textOf(tree: Tree, path: string): string {
  const entry = readOrMissing(tree, path);
  return entry.kind === 'file' ? Buffer.from(entry.bytes).toString() : '';
}

/** The file names, and patterns such as `*.py`, that the entry files have in them. */
function namesMentionedIn(tree: Tree): Set<string> {
  const entryFiles = tree.list().filter((path) => ENTRY_FILE.test(path));
  const words = entryFiles.flatMap((path) => textOf(tree, path).match(/[\p{L}\d_.*-]+/gu) ?? []);
  return new Set(words.map((word) => word.replace(/(?<!\.)\.+$/, '')));
}

/** The ids to ask GitHub for, those that the check is likeliest to read first. */
export function blobsToFetch(lacking: RemoteBlob[], head: Tree): string[] {
  const mentioned = namesMentionedIn(head);
  const isMentioned = (path: string) =>
    mentioned.has(posix.basename(path)) || mentioned.has(`*${posix.extname(path)}`);

  const readable = lacking.filter(({ size = 0 }) => size <= MAX_FILE_BYTES);
  const likely = new Set([
    ...readable.filter((blob) => isLink(blob) || ENTRY_FILE.test(blob.path)),
    ...readable.filter(({ path }) => HIDDEN.test(path)),
    ...readable.filter(({ path }) => isMentioned(path)),
    ...readable.filter(({ path }) => PROSE_OR_SETTINGS.test(path)),
  ]);
  const unlikely = readable
    .filter((blob) => !likely.has(blob) && (blob.size ?? 0) <= MAX_UNLIKELY_BYTES)
    .slice(0, MAX_UNLIKELY_BLOBS);
  const ids = new Set([...likely, ...unlikely].map(({ id }) => id));
  return [...ids].slice(0, MAX_BLOBS);
}
