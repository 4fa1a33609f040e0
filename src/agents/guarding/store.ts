import * as fs from 'node:fs';
import { isAbsolute, join } from 'node:path';
import type { Account } from '../logs/log-reader.js';

const EXPIRY_MS = 30 * 24 * 60 * 60 * 1000;

/** The private notes of one session. Neither method throws: a full disk must not stop an agent. */
export interface Store<Entry> {
  /** Oldest first. */
  read(): Entry[];
  add(entry: Entry): void;
}

export interface LastRun {
  time: string;
  error?: string;
}

function folderOf({ home, env }: Account): string {
  const bases = [env.XDG_STATE_HOME, env.LOCALAPPDATA, join(home, '.local', 'state')];
  // A relative path would put the person's words into the repository.
  const base = bases.find((path) => path && isAbsolute(path));
  if (!base) throw new Error('There is no home folder.');
  return join(base, 'compaction-guard');
}

/** Two names never give one file, even where letter case is ignored, and none leaves the folder. */
const fileName = (name: string): string =>
  name.replace(/[^a-z0-9-]/g, (character) => `_${character.charCodeAt(0).toString(16)}_`);

function write(account: Account, name: string, text: string, flag: 'a' | 'w'): void {
  const folder = folderOf(account);
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  fs.writeFileSync(join(folder, name), text, { flag, mode: 0o600 });
}

function removeExpired(folder: string): void {
  for (const name of fs.readdirSync(folder)) {
    const path = join(folder, name);
    attempt(() => Date.now() - fs.statSync(path).mtimeMs > EXPIRY_MS && fs.rmSync(path));
  }
}

/** The result, or nothing if the work fails. */
export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Why a note could not be kept. The next `recordRun` reports it. */
let writeFailure: unknown;

/** One file a session, of JSON lines. It is only appended to, so hooks can share it without a lock. */
export function openStore<Entry>(account: Account, agent: string, session: string): Store<Entry> {
  const name = `${agent}.${fileName(session)}.jsonl`;
  const path = () => join(folderOf(account), name);
  return {
    read: () =>
      (attempt(() => fs.readFileSync(path(), 'utf8')) ?? '')
        .split('\n')
        .flatMap((line) => (line && attempt(() => [JSON.parse(line)])) || []),
    add(entry) {
      try {
        // The break comes first, so that a line which a full disk tore spoils no other.
        write(account, name, `\n${JSON.stringify(entry)}`, 'a');
      } catch (error) {
        writeFailure = error;
      }
    },
  };
}

/** A short name for a long text. It is FNV-1a, because loading node:crypto would slow each hook. */
export function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16);
}

const runFile = (agent: string, script: string): string => `${agent}.${digest(script)}.last-run`;

/** Notes for `protect --status` that the script at this real path ran, and clears out old notes. */
export function recordRun(account: Account, agent: string, script: string, error?: unknown): void {
  const failure = error ?? writeFailure;
  writeFailure = undefined;
  const run: LastRun = { time: new Date().toISOString() };
  if (failure) run.error = String(failure).slice(0, 200);
  attempt(() => write(account, runFile(agent, script), JSON.stringify(run), 'w'));
  attempt(() => removeExpired(folderOf(account)));
}

export const lastRun = (account: Account, agent: string, script: string): LastRun | undefined =>
  attempt(() =>
    JSON.parse(fs.readFileSync(join(folderOf(account), runFile(agent, script)), 'utf8')),
  );
