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

function readPayload(): never {
  const text = fs.readFileSync(0, 'utf8').replace(/^\ufeff/, '');
  const payload = attempt(() => JSON.parse(text));
  // The parser's own message would quote the input, which may hold the person's words.
  if (typeof payload !== 'object' || !payload) throw new Error('The input is not a JSON object.');
  return payload as never;
}

/** Answers a hook if this file was run as `node guard.mjs AGENT`, and not imported by a plug-in. */
export function main(hooks: Record<string, CommandHook>): void {
  const [, path = '', agent = '', event] = process.argv;
  const hook = Object.hasOwn(hooks, agent) && hooks[agent];
  if (!hook || attempt(() => fs.realpathSync(path)) !== host.script) return;
  const reply = host.safely(agent, () => hook(readPayload(), host, event));
  if (reply) process.stdout.on('error', () => {}).write(JSON.stringify(reply));
}
