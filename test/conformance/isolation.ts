import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { networkInterfaces } from 'node:os';
import { dirname } from 'node:path';

// With its own process ids, whatever an agent leaves running ends with the namespace.
const NAMESPACES = ['--map-root-user', '--net', '--pid', '--kill-child', '--mount-proc'];
const PROCESS_TIMEOUT_MS = 300_000;
const KEPT_OUTPUT_CHARACTERS = 4000;

const addresses = () => Object.values(networkInterfaces()).flat();

export const isIsolated = () => addresses().every(({ internal }) => internal);

/** Runs a TypeScript file in a new network namespace, and resolves to its exit code. */
export async function runIsolated(script, args = []) {
  const node = [process.execPath, '--import', import.meta.resolve('tsx'), script, ...args];
  const [code] = await once(
    spawn('unshare', [...NAMESPACES, ...node], { stdio: 'inherit' }),
    'exit',
  );
  return code ?? 2;
}

/** Throws unless loopback is the only network. A new namespace starts with even that one down. */
export function requireIsolation() {
  if (!isIsolated())
    throw new Error(
      'Agents run only with a loopback-only network. Start this under `unshare -rn`.',
    );
  if (addresses().length === 0) execFileSync('ip', ['link', 'set', 'lo', 'up']);
}

/** Starts an agent with nothing of this process's environment. */
export function launch({ program, node = process.execPath, home, cwd }, args, env) {
  requireIsolation();
  const child = spawn(program, args, {
    cwd,
    env: {
      PATH: `${dirname(node)}:/usr/bin:/bin`,
      HOME: home,
      TMPDIR: home,
      LANG: 'C.UTF-8',
      ...env,
    },
    timeout: PROCESS_TIMEOUT_MS,
    killSignal: 'SIGKILL',
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output = (output + chunk).slice(-KEPT_OUTPUT_CHARACTERS);
    });
  }
  // An agent that exits early is reported by its exit code, not by the broken pipe.
  child.stdin.on('error', () => {});
  const ended = once(child, 'close').then(([code, signal]) => code ?? signal);
  const failure = async () => new Error(`${program} ended with ${await ended}:\n${output}`);
  return { child, ended, failure };
}

/** Runs an agent to its end with `input` on standard input, and returns what it printed there. */
export async function runToEnd(place, args, env, input = '') {
  const { child, ended, failure } = launch(place, args, env);
  const chunks = [];
  child.stdout.on('data', (chunk) => chunks.push(chunk));
  child.stdin.end(input);
  if ((await ended) !== 0) throw await failure();
  return Buffer.concat(chunks).toString();
}
