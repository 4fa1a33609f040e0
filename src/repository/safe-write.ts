// The one way to write a user's files: all of them whole, or none at all.
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { UserError } from '../text/user-error.js';
import { type Expectation, requireExpected } from './expectation.js';
import { withLinksResolved } from './paths.js';

export interface FileChange extends Expectation {
  after: string;
}

/** Only for a file that we made, and that holds nothing of the user's. */
export interface FileRemoval extends Expectation {
  before: string;
  after: undefined;
}

/** A rename is atomic, so wherever the process is killed, each file is whole and has a name. */
interface Step {
  path: string;
  make(): void;
  undo(): void;
}

const PERMISSION_BITS = 0o7777;

/** Everything that can run out of room happens before any file is replaced. */
export function writeFiles(folder: string, changes: readonly (FileChange | FileRemoval)[]): void {
  const temporary: string[] = [];
  const newFolders: string[] = [];
  const made: Step[] = [];
  let current = '';

  function beside(target: string, kind: string, content: string | Buffer, like?: fs.Stats): string {
    const path = join(dirname(target), `.${basename(target)}.${randomUUID().slice(0, 8)}.${kind}`);
    temporary.push(path);
    fs.writeFileSync(path, content, { flag: 'wx', flush: true, mode: like?.mode });
    if (like) copyOwnerAndMode(like, path);
    return path;
  }

  function makeFolderFor(path: string): void {
    const first = fs.mkdirSync(dirname(path), { recursive: true });
    if (first) newFolders.push(first);
  }

  function replacing({ path, from = path, after }: FileChange): Step {
    const absolute = resolve(folder, from);
    const old = fs.statSync(absolute, { throwIfNoEntry: false });
    // A pipe or a device, such as /dev/stdout, has no content to lose and cannot be replaced.
    if (old && !old.isFile()) {
      return { path, make: () => fs.writeFileSync(absolute, after), undo() {} };
    }
    // A link stays a link, even one whose target is yet to be made.
    const target = withLinksResolved(absolute);
    makeFolderFor(target);
    // A rename would replace a file that its owner has made read-only.
    if (old) fs.accessSync(target, fs.constants.W_OK);
    const mayUndo = old && (changes.length > 1 || from !== path);
    const backup = mayUndo && beside(target, 'old', fs.readFileSync(target), old);
    const draft = beside(target, 'new', after, old);
    return {
      path,
      make: () => fs.renameSync(draft, target),
      undo: () => (backup ? fs.renameSync(backup, target) : fs.rmSync(target)),
    };
  }

  function renaming(from: string, path: string): Step {
    const [source, target] = [resolve(folder, from), resolve(folder, path)];
    makeFolderFor(target);
    return {
      path,
      make: () => fs.renameSync(source, target),
      undo: () => fs.renameSync(target, source),
    };
  }

  function removing(path: string): Step {
    const aside = beside(resolve(folder, path), 'old', '');
    return { ...renaming(path, aside), path };
  }

  try {
    const steps = changes.flatMap((change) => {
      const { path, from, before, after } = change;
      current = path;
      requireExpected(folder, change);
      if (after === undefined) return [removing(path)];
      return [
        ...(after === before ? [] : [replacing({ ...change, after })]),
        ...(from === undefined ? [] : [renaming(from, path)]),
      ];
    });
    for (const step of steps) {
      current = step.path;
      step.make();
      made.push(step);
    }
  } catch (error) {
    for (const step of made.toReversed()) step.undo();
    temporary.push(...newFolders);
    if (error instanceof UserError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw new UserError(`The file cannot be written (${code}). Nothing was changed.`, {
      file: current,
    });
  } finally {
    for (const path of temporary) fs.rmSync(path, { recursive: true, force: true });
  }
}

function copyOwnerAndMode({ uid, gid, mode }: fs.Stats, path: string): void {
  try {
    fs.chownSync(path, uid, gid);
  } catch (error) {
    // People own files of groups that they are not in, and must be able to change those.
    if (fs.statSync(path).uid !== uid) throw error;
  }
  fs.chmodSync(path, mode & PERMISSION_BITS);
}
