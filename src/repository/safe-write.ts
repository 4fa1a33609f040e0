// The one way to write a user's files: all of them whole, or none at all.
import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { UserError } from '../text/user-error.js';

export interface FileChange {
  /** As messages name it: from `folder`, or absolute. */
  path: string;
  /** The new content, or `null` to delete the file. */
  text: string | null;
}

/** A change that has been prepared beside its file, and lacks only a rename. */
interface Staged {
  path: string;
  target: string;
  draft?: string;
  /** Where the old file waits until all changes are made. */
  backup?: string;
}

const PERMISSION_BITS = 0o7777;
const MAX_LINKS = 40;

/** Everything that can run out of room happens before any file is replaced. */
export function writeFiles(folder: string, changes: FileChange[]): void {
  const staged: Staged[] = [];
  const made: Staged[] = [];
  const newFolders: string[] = [];
  let current = '';
  try {
    for (const { path, text } of changes) {
      current = path;
      const absolute = resolve(folder, path);
      const stats = fs.statSync(absolute, { throwIfNoEntry: false });
      // A pipe or a device, such as /dev/stdout, has no content to lose and cannot be replaced.
      if (stats && !stats.isFile() && text !== null) {
        fs.writeFileSync(absolute, text);
        continue;
      }
      const change: Staged = { path, target: text === null ? absolute : behindLinks(absolute) };
      staged.push(change);
      const firstNewFolder = fs.mkdirSync(dirname(change.target), { recursive: true });
      if (firstNewFolder) newFolders.push(firstNewFolder);
      stage(change, text, stats, changes.length > 1);
    }
    for (const change of staged) {
      current = change.path;
      if (change.draft) fs.renameSync(change.draft, change.target);
      else fs.rmSync(change.target);
      made.push(change);
    }
  } catch (error) {
    for (const change of made.toReversed()) undo(change);
    discard(staged);
    for (const path of newFolders) fs.rmSync(path, { recursive: true, force: true });
    const { code } = error as NodeJS.ErrnoException;
    throw new UserError(`The file cannot be written (${code}). Nothing was changed.`, {
      file: current,
    });
  }
  discard(staged);
}

/** A link stays a link, even one whose target is yet to be made. */
function behindLinks(path: string, links = 0): string {
  const isLink = fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || links === MAX_LINKS) return path;
  return behindLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)), links + 1);
}

function stage(change: Staged, text: string | null, old: fs.Stats | undefined, mayUndo: boolean) {
  const { target } = change;
  const beside = (kind: string) =>
    join(dirname(target), `.${basename(target)}.${process.pid}.${kind}`);
  // A rename would replace a file that its owner has made read-only.
  if (old) fs.accessSync(target, fs.constants.W_OK);
  if (old && mayUndo) {
    change.backup = beside('old');
    fs.copyFileSync(target, change.backup);
  }
  if (text === null) return;
  change.draft = beside('new');
  fs.writeFileSync(change.draft, text, { flag: 'wx', flush: true, mode: old?.mode });
  if (old) fs.chmodSync(change.draft, old.mode & PERMISSION_BITS);
}

function undo({ target, backup }: Staged): void {
  if (backup) fs.renameSync(backup, target);
  else fs.rmSync(target, { force: true });
}

function discard(staged: Staged[]): void {
  const leftovers = staged.flatMap(({ draft, backup }) => [draft ?? [], backup ?? []].flat());
  for (const path of leftovers) fs.rmSync(path, { force: true });
}
