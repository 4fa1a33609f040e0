import { posix } from 'node:path';
import { names } from '../../config/options.js';
import { foldersDownTo } from '../../repository/globs.js';
import { UserError } from '../../text/user-error.js';
import type { Loader } from '../loading/loader.js';
import { jsonFault } from '../loading/settings-file.js';
import { configsOf } from './options.js';

/** Gemini CLI takes comments in its settings, and no other departure from JSON. */
export function requireValidSettings(loader: Loader): void {
  for (const source of configsOf(loader).flatMap((path) => loader.settings.open(path) ?? [])) {
    const fault = jsonFault(source, {});
    if (!fault) continue;
    throw new UserError(
      `Gemini CLI does not start, because this is not valid JSON (${fault.problem}).`,
      { file: source.file, line: fault.line },
    );
  }
}

/** Returns a way to find the highest folder that Gemini CLI reads from, seen from a lower one. */
export function boundaries(loader: Loader): (folder: string) => string {
  const { tree, settings } = loader;
  const markers = settings.get(configsOf(loader), 'context.memoryBoundaryMarkers', names);
  if (!markers) return () => '.';
  // A tree does not show `.git`, which is at its root.
  const exists = (path: string) =>
    path === '.git' || tree.folder(path) !== undefined || tree.read(path).kind !== 'missing';
  const isMarked = (folder: string) => markers.some((name) => exists(posix.join(folder, name)));
  return (folder) => foldersDownTo(folder).findLast(isMarked) ?? folder;
}
