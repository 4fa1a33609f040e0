import { posix } from 'node:path';
import type { Explanation } from '../../compaction/explanation.js';
import type { FileSource } from '../../repository/tree.js';
import { whole } from '../../text/source.js';
import type { Loader } from '../loading/loader.js';
import { explainMentions } from '../loading/mentions.js';
import { notRead } from '../loading/routes.js';
import {
  type ContextFile,
  CURSOR_FILE,
  contextFile,
  cursorFiles,
  firstWithText,
  nearestOwnFile,
  OWN_NAMES,
  ownPaths,
  SHARED_NAMES,
  withoutFrontMatter,
} from './files.js';
import { deferFolderFiles } from './folder-files.js';
import { inFrontMatter, notInCwd, shadowed } from './messages.js';
import { HOME, type Options } from './options.js';
import { pinWithinCap } from './prompt.js';

/** Each of Cursor's files is followed by an empty line. */
const CURSOR_GAP = 2;

export function load(loader: Loader, given: Options): void {
  const own = nearestOwnFile(loader);
  const file = singleFile(loader);
  if (file) {
    const { source, content } = file;
    const isOwn = source === own?.source;
    if (isOwn)
      loader.skip({ source, start: 0, end: content.start }, inFrontMatter({ file: source.file }));
    pinWithinCap(loader, [file], given);
  } else {
    pinWithinCap(loader, cursorFiles(loader), given, CURSOR_GAP);
  }
  loader.home = homeIn(loader);
  deferFolderFiles(loader, loader.home);
  if (own) refuseTwin(loader, own.path, own.source);
  explainMentions(loader, HOME.agent);
}

/** The one file that Hermes loads, unless it gets as far as Cursor's. A blocked file counts. */
function singleFile(loader: Loader): ContextFile | undefined {
  const own = nearestOwnFile(loader);
  const file = own && contextFile(own.source, posix.basename(own.path));
  if (file) return withoutFrontMatter(file);
  return firstWithText(SHARED_NAMES, (name) => loader.file(loader.cwd, name));
}

/** Where to add a rule. A new .hermes.md would hide the file that Hermes loads today. */
const homeIn = (loader: Loader): string =>
  (singleFile(loader) ?? cursorFiles(loader)[0])?.source.file ?? HOME.home;

/**
 * A HERMES.md beside a .hermes.md is meant for Hermes and never arrives. Any other hidden file may
 * be meant for another agent, or for a start in another folder.
 */
function refuseTwin(loader: Loader, path: string, chosen: FileSource): void {
  for (const name of OWN_NAMES) {
    const twin = loader.fileIfText(posix.join(posix.dirname(path), name));
    if (twin && twin !== chosen && !loader.has(twin))
      loader.refuse(whole(twin), hiddenBy(chosen, twin));
  }
}

const hiddenBy = (chosen: FileSource, { file }: FileSource): Explanation => ({
  ...shadowed({ file, chosen: chosen.file }),
  spans: [whole(chosen)],
});

export function explainUnread(source: FileSource, loader: Loader): Explanation {
  const { file } = source;
  const { cwd, tree } = loader;
  const isAnyOf = (paths: string[]) =>
    paths
      .map((path) => tree.read(path))
      .some((entry) => entry.kind === 'file' && entry.path === file);
  const names = [...SHARED_NAMES, CURSOR_FILE];
  const isCursorRule =
    posix.dirname(file) === posix.join(cwd, '.cursor/rules') && file.endsWith('.mdc');
  const isCandidate = isCursorRule || isAnyOf(names.map((name) => posix.join(cwd, name)));

  const rival = isAnyOf(ownPaths(loader))
    ? nearestOwnFile(loader)
    : isCandidate && singleFile(loader);
  if (rival && rival.source !== source) return hiddenBy(rival.source, source);

  const home = homeIn(loader);
  const name = posix.basename(file);
  const isAbove = loader.chain.slice(0, -1).includes(posix.dirname(file));
  const needsOtherCwd = OWN_NAMES.includes(name) ? !rival : isAbove && names.includes(name);
  return needsOtherCwd ? notInCwd({ file, cwd, home }) : notRead({ ...HOME, home, file });
}
