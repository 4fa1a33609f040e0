import * as fs from 'node:fs';
import { homedir } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { CommandHook, HookHost } from '../../agents/guarding/hook.js';
import { attempt, recordRun } from '../../agents/guarding/store.js';

/** A plug-in passes this to its adapter. */
export const host: HookHost = {
  account: { home: attempt(homedir) ?? '', env: process.env },
  script: fileURLToPath(import.meta.url),
  safely(agent, work) {
    try {
      const result = work();
      recordRun(host.account, agent, host.script);
      return result;
    } catch (error) {
      recordRun(host.account, agent, host.script, error);
      return undefined;
    }
  },
};

/** `process.stdout` is slow to load, so it takes only what a full pipe refuses. */
function print(bytes: Buffer): void {
  const written = attempt(() => fs.writeSync(1, bytes)) ?? 0;
  if (written < bytes.length) process.stdout.on('error', () => {}).write(bytes.subarray(written));
}

/** Answers a hook if this file was run as `node guard.mjs AGENT`, and not imported by a plug-in. */
export function main(hooks: Record<string, CommandHook>): void {
  const [, path = '', agent = '', event] = process.argv;
  const hook = Object.hasOwn(hooks, agent) && hooks[agent];
  if (!hook || attempt(() => fs.realpathSync(path)) !== host.script) return;
  // The parser's own error would quote the input, which may hold the person's words.
  const payload = attempt(() => JSON.parse(fs.readFileSync(0, 'utf8').trim())) as never;
  if (attempt(() => hook.isForeign?.(payload))) return;
  const reply = host.safely(agent, () => {
    if (typeof payload !== 'object' || !payload) throw new Error('The input is not a JSON object.');
    return hook(payload, host, event);
  });
  if (reply) print(Buffer.from(JSON.stringify(reply)));
}
