import { createHash } from 'node:crypto';
import { dirname, join } from 'node:path';
import { parse } from 'smol-toml';
import { type Guard, type GuardPart, type ReadFile, SCRIPT_FILE } from '../guard.js';
import { commandFor, hookEntries, ourHandlersIn, USER_SCRIPT } from '../guarding/hook-entries.js';
import { asWritten } from '../guarding/own-file.js';
import { attempt } from '../guarding/store.js';
import { jsonFault } from '../loading/settings-file.js';
import { homeOf } from './rows.js';

interface Config {
  features?: { hooks?: boolean; codex_hooks?: boolean };
  projects?: Record<string, { trust_level?: string }>;
  hooks?: { state?: Record<string, { trusted_hash?: string; enabled?: boolean }> };
}

const configIn = (folder: string, read: ReadFile): Config =>
  attempt(() => parse(asWritten(read(`${folder}/config.toml`) ?? ''))) ?? {};

function switchedOff(folder: string, read: ReadFile): string | undefined {
  const { hooks, codex_hooks: formerName } = configIn(folder, read).features ?? {};
  return (hooks ?? formerName) === false ? `${folder}/config.toml switches hooks off.` : undefined;
}

function part(path: string, script: string): GuardPart {
  const command = commandFor(script, 'codex');
  // The default limit cuts the middle out of a block that is not in English.
  const handler = { type: 'command', command, timeout: 30, additionalContextLimit: 0 };
  return {
    ...hookEntries(path, {
      SessionStart: { matcher: 'compact', hooks: [handler] },
      SubagentStart: { hooks: [handler] },
    }),
    obstacle(read) {
      const text = read(path) ?? '';
      const fault = text.startsWith('\ufeff')
        ? 'a byte order mark'
        : jsonFault({ origin: 'file', text }, { disallowComments: true })?.problem;
      return fault ? `Codex does not read ${path} (${fault}).` : switchedOff(dirname(path), read);
    },
  };
}

/** What Codex stores when a user trusts a hook: a hash of its JSON, with defaults and sorted keys. */
function hashOf(event: string, matcher: unknown, handler: object): string {
  const identity = {
    event_name: event,
    matcher,
    hooks: [{ async: false, timeout: 600, ...handler }],
  };
  const keys = [...Object.keys(identity), ...identity.hooks.flatMap(Object.keys)].sort();
  return `sha256:${createHash('sha256').update(JSON.stringify(identity, keys)).digest('hex')}`;
}

export const guard: Guard = {
  // Codex runs a hook in the folder of the session, and names the root in no variable.
  project: () => [part('.codex/hooks.json', `$(git rev-parse --show-cdup)${SCRIPT_FILE}`)],
  user: (account) => [part(join(homeOf(account), 'hooks.json'), USER_SCRIPT)],
  limits: 'A subagent gets the words when it starts, and loses them when it compacts.',
  consent:
    'Each user must trust the hooks, with /hooks in Codex. Until then it silently skips them.',
  refusal(path, account, read) {
    const home = homeOf(account);
    const { projects, hooks } = configIn(home, read);
    const isTrusted = ourHandlersIn(read(path) ?? '').every((one) => {
      const event = one.event.replace(/\B[A-Z]/g, '_$&').toLowerCase();
      const state = hooks?.state?.[[path, event, ...one.position].join(':')];
      return (
        state?.enabled !== false && state?.trusted_hash === hashOf(event, one.matcher, one.handler)
      );
    });
    if (dirname(path) !== home && projects?.[dirname(dirname(path))]?.trust_level !== 'trusted')
      return 'Codex does not trust this project, and silently skips its hooks. Trust it when Codex asks, and then the hooks with /hooks.';
    return isTrusted
      ? switchedOff(home, read)
      : 'The hooks are not trusted or not enabled, so Codex silently skips them. Review them with /hooks in Codex.';
  },
};
