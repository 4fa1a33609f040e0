// Times whole processes. A command is its working folder, a program and its arguments.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { scratch, write } from '../support/repository.js';

const helpers = write(scratch(), {
  'memory.cjs': "process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS));",
});

/** Both builds keep compiled code here, not among the user's own caches. */
const cachesIn = (folder) => ({ HOME: folder, XDG_CACHE_HOME: folder, TMPDIR: folder });
const warmCaches = cachesIn(scratch());

function once([cwd, program, ...args], caches = warmCaches) {
  const started = performance.now();
  const { status, stderr } = spawnSync(program, args, {
    cwd,
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
    env: { PATH: process.env.PATH, ...caches },
    maxBuffer: 2 ** 28,
  });
  if (status !== 0 && status !== 1) throw new Error(`${args.join(' ')}: ${stderr}`);
  return { ms: performance.now() - started, stderr };
}

/** The runs are interleaved, so that a busy moment hits the commands alike. */
export function mediansOf(runs, commands, time) {
  const rounds = Array.from({ length: runs }, () => commands.map(time));
  return commands.map((_, index) => {
    const times = rounds.map((round) => round[index]).sort((a, b) => a - b);
    return times[Math.floor(runs / 2)];
  });
}

export const medians = (runs, ...commands) =>
  mediansOf(runs, commands, (command) => once(command).ms);

/** Each run starts with no compiled code, and so also pays for saving it. */
export const uncachedMedians = (runs, ...commands) =>
  mediansOf(runs, commands, (command) => once(command, cachesIn(scratch())).ms);

export function megabytes([cwd, program, ...args]) {
  const { stderr } = once([cwd, program, '-r', join(helpers, 'memory.cjs'), ...args]);
  return Math.round(/^peak (\d+)$/m.exec(stderr)[1] / 1024);
}

export const node = (cwd, ...args) => [cwd, process.execPath, ...args];

export function ratio(ms, otherMs) {
  const factor = ms / otherMs;
  const times = `${Math.round(ms)} ms against ${Math.round(otherMs)} ms`;
  return `${factor.toFixed(factor < 1 ? 2 : 1)}× (${times})`;
}
