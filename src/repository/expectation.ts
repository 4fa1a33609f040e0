// A tree is a snapshot that lists only some files, so it cannot say what a write would replace.
import { lstatSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { UserError } from '../text/user-error.js';
import { withLinksResolved } from './paths.js';
import { adviceIfLeftOut } from './sparse.js';

export interface Expectation {
  /** As messages name it: from the folder of the write, or absolute. */
  path: string;
  /** The file's present name, if it is to be renamed. `path` must then be free. */
  from?: string;
  /** The text as saved, or `undefined` for no file. A pattern allows no file, or one that matches. */
  before: string | undefined | RegExp;
}

/** For a file that the user has told us to replace. */
export const ANYTHING = /^/;

const entryAt = (path: string) => lstatSync(path, { bigint: true, throwIfNoEntry: false });

/** Throws unless the disk and git's index hold what a write expects to replace. */
export function requireExpected(folder: string, { path, from, before }: Expectation): void {
  const file = from ?? path;
  const [source, target] = [resolve(folder, file), resolve(folder, path)];
  const refusal = (name: string, message: string) =>
    new UserError(`${message} Nothing was changed.`, { file: name });

  for (const name of new Set([file, path])) {
    const advice = adviceIfLeftOut(withLinksResolved(resolve(folder, name)));
    if (advice) throw refusal(name, `The sparse checkout leaves this file out. ${advice}`);
  }
  if (from !== undefined && entryAt(target) && !isOtherCaseOf(source, target)) {
    throw refusal(path, `The file exists already, so ${from} cannot take its name.`);
  }
  const objection = objectionTo(source, before);
  if (objection) throw refusal(file, objection);
}

/** Where letter case is ignored, a file seems to be in the way of its own new name. */
const isOtherCaseOf = (source: string, target: string): boolean =>
  source.toLowerCase() === target.toLowerCase() && entryAt(source)?.ino === entryAt(target)?.ino;

function objectionTo(path: string, before: Expectation['before']): string | undefined {
  if (before === ANYTHING) return undefined;
  if (before === undefined) return entryAt(path) && 'The file exists already.';
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile();
  const saved = isFile ? readFileSync(path, 'utf8') : undefined;
  if (typeof before === 'string') {
    return saved === before ? undefined : 'The file changed while this command ran. Run it again.';
  }
  return saved === undefined || before.test(saved) ? undefined : 'The file holds something else.';
}
