// The files that Hermes adds to a tool result when it first works in a folder below `cwd`.
import { posix } from 'node:path';
import { pathsUnder } from '../../repository/listing.js';
import { textOf, whole } from '../../text/source.js';
import type { Loader } from '../loading/loader.js';
import { refuseIfBlocked } from './blocking.js';
import { type ContextFile, CURSOR_FILE, firstWithText, SHARED_NAMES } from './files.js';
import { inFolderFile, inOtherAgentsFolder, overFolderCap } from './messages.js';
import { HOME } from './options.js';
import { codePointsIn, offsetAfter } from './python-text.js';

const NAMES = [...SHARED_NAMES, CURSOR_FILE];
const LIMIT = 8000;
/** No ordinary work takes Hermes there, and `.claude/CLAUDE.md` is not about its own folder. */
const AGENTS_FOLDER =
  /(?:^|\/)\.(?:agents|claude|clinerules|codex|cursor|gemini|opencode|windsurf)(?:\/|$)/;

export function deferFolderFiles(loader: Loader, home: string): void {
  for (const folder of foldersWithFiles(loader)) {
    const file = firstWithText(NAMES, (name) => loader.fileIfText(posix.join(folder, name)));
    if (!file || loader.has(file.source)) continue;
    const { source } = file;
    if (AGENTS_FOLDER.test(posix.relative(loader.cwd, folder))) {
      loader.skip(whole(source), inOtherAgentsFolder({ file: source.file, folder, home }));
    } else {
      deferWithinCap(loader, file, home);
    }
  }
}

/** One pass over the paths, where `loader.below` would make one for each name. */
function foldersWithFiles({ tree, cwd }: Loader): Set<string> {
  const endings = NAMES.map((name) => `/${name}`);
  const paths = pathsUnder(tree, cwd).filter((path) => endings.some((end) => path.endsWith(end)));
  return new Set(paths.map(posix.dirname).filter((folder) => folder !== cwd));
}

function deferWithinCap(loader: Loader, { source, content }: ContextFile, home: string): void {
  if (refuseIfBlocked(loader, source, content).length > 0) return;
  const { file } = source;
  const used = codePointsIn(textOf(content));
  const end = content.start + offsetAfter(textOf(content), LIMIT);
  loader.defer(source, inFolderFile({ file, home }), [{ ...content, end }]);
  const whenExceeded = overFolderCap({ file, used, limit: LIMIT });
  loader.cap(source, {
    agent: HOME.agent,
    cap: { files: [file], used, limit: LIMIT, unit: 'characters', whenExceeded },
    room: (span) => LIMIT - codePointsIn(source.text.slice(content.start, span.end)),
    lost: used > LIMIT ? [{ ...content, start: end }] : [],
  });
}
