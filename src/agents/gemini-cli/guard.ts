import { dirname, join, posix } from 'node:path';
import { pathWithin } from '../../repository/paths.js';
import type { Guard, GuardPart, ReadFile } from '../guard.js';
import {
  commandFor,
  hookEntries,
  scriptFrom,
  settingsIn,
  USER_SCRIPT,
} from '../guarding/hook-entries.js';
import { jsonFault } from '../loading/settings-file.js';
import type { Account } from '../logs/log-reader.js';

const NAME = 'compaction-guard';

interface Settings {
  hooksConfig: { enabled?: boolean; disabled?: unknown };
  security: { folderTrust?: { enabled?: boolean } };
}

const userFile = ({ home, env }: Account, name: string): string =>
  join(env.GEMINI_CLI_HOME || home, '.gemini', name);

function switchedOff(path: string, read: ReadFile): string | undefined {
  const { enabled, disabled } = settingsIn<Settings>(read(path)).hooksConfig ?? {};
  const isOff = enabled === false || [disabled].flat().includes(NAME);
  return isOff ? `\`hooksConfig\` in ${path} switches the hook off.` : undefined;
}

function part(path: string, script: string): GuardPart {
  const command = commandFor(script, 'gemini-cli');
  return {
    ...hookEntries(path, { BeforeModel: { hooks: [{ name: NAME, type: 'command', command }] } }),
    obstacle(read) {
      const fault = jsonFault({ origin: 'file', text: read(path) ?? '' }, {});
      return fault
        ? `Gemini CLI does not read ${path} (${fault.problem}).`
        : switchedOff(path, read);
    },
  };
}

/** The rule with the longest path decides. */
function isTrusted(folder: string, account: Account, read: ReadFile): boolean {
  const { security } = settingsIn<Settings>(read(userFile(account, 'settings.json')));
  if (security?.folderTrust?.enabled === false) return true;
  if (account.env.GEMINI_CLI_TRUST_WORKSPACE === 'true') return true;
  const [rule] = Object.entries(settingsIn(read(userFile(account, 'trustedFolders.json'))))
    .filter(
      ([path, level]) =>
        pathWithin(level === 'TRUST_PARENT' ? dirname(path) : path, folder) !== undefined,
    )
    .sort(([one], [other]) => other.length - one.length);
  return rule !== undefined && rule[1] !== 'DO_NOT_TRUST';
}

export const guard: Guard = {
  // It runs a hook in the folder whose settings name it.
  project: (cwd) => [part(posix.join(cwd, '.gemini/settings.json'), scriptFrom(cwd))],
  user: (account) => [part(userFile(account, 'settings.json'), USER_SCRIPT)],
  refusal(path, account, read) {
    const own = userFile(account, 'settings.json');
    if (path === own || isTrusted(dirname(dirname(path)), account, read))
      return switchedOff(own, read);
    return 'Gemini CLI does not trust this folder, and skips its hooks. Trust it with /permissions.';
  },
};
