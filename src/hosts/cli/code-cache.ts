// A cache file is executable code, so it is used only where nobody else can have put it.
// Nothing here throws: a cache that fails changes only the speed.
import {
  closeSync,
  existsSync,
  fstatSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import zlib from 'node:zlib';
import { gitRootOf, pathWithin } from '../../repository/paths.js';

const MAX_FILES = 16;
const CHECKSUM_BYTES = 4;
const OTHERS_PERMISSIONS = 0o077;

export interface CodeCache {
  read(): Buffer | undefined;
  write(code: Buffer): void;
}

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function isPrivate({ uid, mode }: Stats): boolean {
  // Windows has no owner or mode here. A user's profile is closed to other users.
  if (!process.getuid) return true;
  return uid === process.getuid() && (mode & OTHERS_PERMISSIONS) === 0;
}

const nearestExisting = (path: string): string =>
  existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));

/** Some CI systems put the cache folder in the checkout, where a pull request could fill it. */
function isInProject(folder: string): boolean {
  const real = realpathSync(nearestExisting(folder));
  return gitRootOf(real) !== undefined || pathWithin(process.cwd(), real) !== undefined;
}

function privateFolder(env: NodeJS.ProcessEnv): string | undefined {
  const parent = env.XDG_CACHE_HOME || env.LOCALAPPDATA || join(homedir(), '.cache');
  const folder = join(parent, 'compaction-guard', 'code');
  if (!isAbsolute(folder) || isInProject(folder)) return undefined;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const stats = lstatSync(folder);
  return stats.isDirectory() && isPrivate(stats) ? folder : undefined;
}

// V8 can crash on damaged code, so a file starts with a checksum.
function readCode(file: string): Buffer | undefined {
  const descriptor = openSync(file, 'r');
  try {
    if (!isPrivate(fstatSync(descriptor))) return undefined;
    const content = readFileSync(descriptor);
    const code = content.subarray(CHECKSUM_BYTES);
    return content.readUInt32BE() === zlib.crc32(code) ? code : undefined;
  } finally {
    closeSync(descriptor);
  }
}

function writeCode(file: string, code: Buffer): void {
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32BE(zlib.crc32(code));
  const draft = `${file}.${process.pid}`;
  try {
    writeFileSync(draft, Buffer.concat([checksum, code]), { flag: 'wx', mode: 0o600 });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

function removeOldest(folder: string): void {
  const newestFirst = readdirSync(folder)
    .map((name) => join(folder, name))
    .map((path) => ({ path, writtenAt: lstatSync(path).mtimeMs }))
    .sort((a, b) => b.writtenAt - a.writtenAt);
  for (const { path } of newestFirst.slice(MAX_FILES)) rmSync(path, { force: true });
}

/** The cache called `name` for this source and this V8, if there is a safe place for one. */
export function openCodeCache(
  name: string,
  source: Buffer,
  env: NodeJS.ProcessEnv,
): CodeCache | undefined {
  // Node has it from 20.15. A real hash would cost a good part of what the cache saves.
  const hasChecksum = typeof zlib.crc32 === 'function';
  if (!hasChecksum || env.NODE_DISABLE_COMPILE_CACHE) return undefined;
  const folder = attempt(() => privateFolder(env));
  if (folder === undefined) return undefined;
  const engine = [process.version, process.versions.v8, process.arch];
  // V8 itself checks only the source's length.
  const file = join(folder, [name, source.length, zlib.crc32(source), ...engine].join('-'));
  return {
    read: () => attempt(() => readCode(file)),
    write(code) {
      attempt(() => writeCode(file, code));
      attempt(() => removeOldest(folder));
    },
  };
}
