import { posix } from 'node:path';
import { lengthInText, savedOffsets, savedText } from '../../repository/saved-text.js';
import type { FileSource } from '../../repository/tree.js';
import { Coverage } from '../../text/coverage.js';
import { lineAt, type Span, whole } from '../../text/source.js';
import { headroom } from '../loading/headroom.js';
import type { Cap, Loader } from '../loading/loader.js';
import { type CappedFile, endsOnly, withDigest } from './excerpt.js';
import { configsAbove, folderIn, foldersIn, withUnreadFolder } from './folders.js';
import {
  heldByDigest,
  inAgentDir,
  inPromptWithinCap,
  linkedFile,
  middleCut,
  overCharacterCap,
  totalUsedUp,
  unreadableConfig,
} from './messages.js';
import { HOME, type Options } from './options.js';

/** In the order in which they draw on the total. */
const FILE_NAMES = ['AGENTS.md', 'SOUL.md', 'IDENTITY.md', 'USER.md', 'BOOTSTRAP.md', 'MEMORY.md'];
const OPTIONAL_NAMES = ['USER.md', 'MEMORY.md'];
/** Any other missing file spends some of the total on a notice with its absolute path. */
const MISSING_NOTICE_ALLOWANCE = 100;

const { agent } = HOME;

function capOn(files: string[], used: number, limit: number): Cap {
  const whenExceeded = overCharacterCap({ files, used, limit });
  return { files, used, limit, unit: 'characters', whenExceeded };
}

const lengthAsSaved = (source: FileSource): number => savedText(source).trimEnd().length;

export function loadBootstrapFiles(loader: Loader, given: Options): void {
  const total = given.bootstrapTotalMaxChars;
  const files: string[] = [];
  let left = total;
  for (const name of FILE_NAMES) {
    const source = bootstrapFile(loader, name);
    if (!source) {
      if (!OPTIONAL_NAMES.includes(name)) left -= MISSING_NOTICE_ALLOWANCE;
      continue;
    }
    files.push(source.file);
    const fileLength = lengthAsSaved(source);
    if (left < given.minFileChars) {
      const cap = capOn([...files], total - left + fileLength, total);
      loader.cap(source, { agent, cap, lost: [whole(source)], why: totalUsedUp({ name, total }) });
      continue;
    }
    const ownCap = name === 'USER.md' ? given.userMaxChars : given.bootstrapMaxChars;
    const cap = Math.min(given.bootstrapMaxChars, ownCap, left);
    const file = { source, name, cap, fileLength };
    left -= fileLength <= cap ? loadWhole(loader, file, given) : loadEnds(loader, file, given);
  }
}

/** An `agentDir` holds credentials and state, and no instructions. Returns those folders. */
export function refuseAgentDirs(loader: Loader): string[] {
  const { tree, cwd } = loader;
  for (const file of configsAbove(tree, cwd)) {
    if (loader.fileIfText(file) && !foldersIn(tree, file)) loader.warn(unreadableConfig, { file });
  }
  const agents = withUnreadFolder(tree, cwd).filter(({ agentDir }) => folderIn(tree, agentDir));
  for (const { config, workspace, agentDir } of agents) {
    for (const name of FILE_NAMES) {
      const source = loader.fileIfText(posix.join(agentDir, name));
      const proper = posix.join(workspace, name);
      if (source) loader.refuse(whole(source), inAgentDir({ file: source.file, config, proper }));
    }
  }
  return agents.map(({ agentDir }) => agentDir);
}

/** OpenClaw refuses a symbolic link, even to a file beside it. */
export function bootstrapFile(loader: Loader, name: string): FileSource | undefined {
  const path = posix.join(loader.cwd, name);
  const source = loader.file(path);
  if (!source || source.file === path) return source;
  loader.refuse(whole(source), linkedFile({ link: path, file: source.file }));
  return undefined;
}

/** Returns the characters used. */
function loadWhole(loader: Loader, file: CappedFile, given: Options): number {
  const { source, name, cap, fileLength } = file;
  const savedAt = savedOffsets(source, (text) => text.length);
  const safeHead = Math.floor(cap * (name === HOME.home ? given.agentsHeadRatio : given.headRatio));
  loader.pin(source, inPromptWithinCap({ file: source.file, cap }));
  loader.cap(source, {
    agent,
    cap: capOn([source.file], fileLength, cap),
    room: ({ end }) => Math.max(0, cap - fileLength, safeHead - savedAt(end)),
  });
  return fileLength;
}

/** Returns the characters used. */
function loadEnds(loader: Loader, file: CappedFile, given: Options): number {
  const { source, name, cap, fileLength } = file;
  const { head, tail, digest, length } = (name === HOME.home ? withDigest : endsOnly)(file, given);
  const saved = savedText(source);
  const headEnd = lengthInText(saved.slice(0, head));
  const tailStart = lengthInText(saved.slice(0, fileLength - tail));
  const kept = [
    { source, start: 0, end: headEnd },
    ...digest,
    { source, start: tailStart, end: source.text.length },
  ];
  loader.pin(source, inPromptWithinCap({ file: source.file, cap }), kept);

  const savedAt = savedOffsets(source, (text) => text.length);
  const room = ({ start, end }: Span) => {
    const margin = Math.max(head - savedAt(end), savedAt(start) - (fileLength - tail));
    // A rule in the digest has no margin to count on: any urgent line above it may displace it.
    return margin < 0 ? { ...headroom(0, cap, 'character', agent), message: heldByDigest } : margin;
  };

  const why = middleCut({
    file: source.file,
    length: fileLength,
    cap,
    head,
    tail,
    hasDigest: digest.length > 0,
    lastSafeLine: lineAt(source, headEnd),
  });
  const lost = new Coverage(kept).gapsIn(whole(source));
  loader.cap(source, { agent, cap: capOn([source.file], fileLength, cap), room, lost, why });
  return length;
}
