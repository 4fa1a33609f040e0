// Which instruction files a repository has, and which agent is meant to read each.
import { posix } from 'node:path';
import type { Agent } from '../../agents/agent.js';
import { detectAgents } from '../../agents/detect.js';
import { usualPaths } from '../../agents/instruction-files.js';
import { loadAgent } from '../../agents/load.js';
import type { Loader } from '../../agents/loading/loader.js';
import { AGENTS } from '../../agents/registry.js';
import { sourcesOf } from '../../compaction/message.js';
import { discover } from '../../config/discover.js';
import { foldersDownTo, isUnder } from '../../repository/globs.js';
import { isListed, pathsUnder } from '../../repository/listing.js';
import type { Tree } from '../../repository/tree.js';
import type { Source } from '../../text/source.js';
import { unlessUserError } from '../../text/user-error.js';
import { readableFiles } from '../load/context-files.js';

const MAIN_FILES = new Set(AGENTS.map(({ files }) => files?.home));
/** An instruction file in one of these is other people's, is data, or belongs to an agent's skills. */
const FOREIGN_FOLDER =
  /(?:^|\/)_*(?:node_modules|vendor|third[-_]party|fixtures?|testdata|templates?|\.[\w-]+\/skills)_*\//i;

const POINTER = /(?:@|\b(?:read|load|see|follow|refer to)\b[^.]*[\s[`*])(?:\.\/)?$/i;
const POINTER_REACH = 60;

/** A strategy, and the files that are meant for it. */
export interface Reader {
  agent: Agent;
  cwd: string;
  name: string;
  /** As `strategies` lists it. */
  entry: string | { use: string; name: string; with: { cwd: string } };
  /** What it is given at the start. */
  loaded: Source[];
  /** Those, and what it is meant to get later. */
  files: Source[];
}

export interface InstructionFile {
  source: Source;
  /** It is for one folder or one topic. */
  isScoped: boolean;
}

/** "Read AGENTS.md first" shows that the file is meant for an agent that does not load it. */
function pointsTo({ file = '' }: Source, loaded: Source[]): boolean {
  if (!MAIN_FILES.has(posix.basename(file))) return false;
  const isPointer = (text: string) =>
    text
      .split(file)
      .slice(0, -1)
      .some((before) => POINTER.test(before.slice(-POINTER_REACH)));
  return loaded.some(({ text }) => isPointer(text));
}

function filesOf({ pinned, invoked, onDemand, omissions }: Loader) {
  const loaded = sourcesOf([...pinned, ...invoked]);
  const withheld = omissions
    .filter(({ kind, span }) => kind !== 'skipped' || pointsTo(span.source, loaded))
    .map(({ span }) => span);
  return { loaded, files: [...loaded, ...sourcesOf([...onDemand, ...withheld])] };
}

function readerOf(tree: Tree, folder: string, agent: Agent, cwd: string): Reader {
  const files = filesOf(loadAgent(agent, { tree, cwd }).loader);
  if (cwd === folder) return { agent, cwd, name: agent.id, entry: agent.id, ...files };
  const relative = posix.relative(folder, cwd);
  const name = `${agent.id}-in-${relative}`;
  return { agent, cwd, name, entry: { use: agent.id, name, with: { cwd: relative } }, ...files };
}

/** The agents that are started in `folder`: those that are `listed`, or else those with a sign. */
export function readersIn(tree: Tree, folder: string, listed: Agent[] = []): Reader[] {
  const detected = detectAgents(tree, folder);
  const agents = listed.length > 0 ? [...new Set(listed)] : detected.map(({ agent }) => agent);
  const startOf = (agent: Agent) => detected.find((one) => one.agent === agent)?.cwd ?? folder;
  return agents.map((agent) => readerOf(tree, folder, agent, startOf(agent)));
}

/** The agents that are in use only in a nested file's folder, or get it only if started there. */
export function nestedReaders(tree: Tree, folder: string, file: Source, atTop: Reader[]): Reader[] {
  const home = posix.dirname(file.file ?? '');
  const detected = detectAgents(tree, home);
  // Settings that name the folder say more of it than a file name that many agents share.
  const configured = detected.filter(({ cwd }) => cwd !== undefined);
  return (configured.length > 0 ? configured : detected).flatMap(({ agent, cwd }) => {
    const reader = readerOf(tree, folder, agent, cwd ?? home);
    const top = atTop.find((one) => one.agent === agent);
    const meant = cwd === undefined ? reader.loaded : reader.files;
    const own = meant.filter((source) => !top?.files.includes(source));
    return own.includes(file) || !top ? { ...reader, files: own } : [];
  });
}

/** What the readers load at the start, imports included, their usual files, and nested ones. */
export function instructionFiles(tree: Tree, folder: string, readers: Reader[]): InstructionFile[] {
  const loaded = new Set(readers.flatMap((reader) => reader.loaded));
  const usual = textFiles(tree, usualPaths(tree, folder)).filter((source) =>
    readers.some(({ files }) => files.includes(source)),
  );
  const all = [...new Set([...loaded, ...usual, ...textFiles(tree, nestedPaths(tree, folder))])];
  // A file that git ignores is private, and CI will not have it. If all are, they are generated.
  const shared = all.filter(({ file }) => file !== undefined && isListed(tree, file));
  return (shared.length > 0 ? shared : all).map((source) => ({
    source,
    isScoped: !loaded.has(source),
  }));
}

/** A folder that has its own invariants.yaml is left to that. */
function nestedPaths(tree: Tree, folder: string): string[] {
  const covered = discover(tree, folder)
    .map(posix.dirname)
    .filter((other) => other !== folder);
  const isSkill = (one: string) =>
    !isUnder(one, posix.join(folder, 'SKILL.md')) && isListed(tree, posix.join(one, 'SKILL.md'));
  return pathsUnder(tree, folder).filter(
    (path) =>
      MAIN_FILES.has(posix.basename(path)) &&
      posix.dirname(path) !== folder &&
      !FOREIGN_FOLDER.test(posix.relative(folder, path)) &&
      !foldersDownTo(posix.dirname(path)).some(isSkill) &&
      !covered.some((other) => isUnder(other, path)),
  );
}

/** A file that no agent loads at the start must not stop `init` by being unreadable. */
const textFiles = (tree: Tree, paths: string[]): Source[] =>
  paths.flatMap((path) => unlessUserError(() => readableFiles(tree, [path])) ?? []);
