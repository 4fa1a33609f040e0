import { join, posix } from 'node:path';
import type { Guard, GuardPart, ReadFile } from '../guard.js';
import {
  commandFor,
  hookEntries,
  scriptFrom,
  settingsIn,
  USER_SCRIPT,
} from '../guarding/hook-entries.js';
import { asWritten } from '../guarding/own-file.js';
import { adviceOf } from '../loading/loader.js';
import type { Account } from '../logs/log-reader.js';
import { SETTINGS_FILE } from './options.js';
import { settingsFault } from './settings.js';

const userSettings = ({ home, env }: Account): string =>
  join(env.CLAUDE_CONFIG_DIR ?? join(home, '.claude'), 'settings.json');

/** `files` are in order, the strongest last. */
function switchedOff(files: string[], read: ReadFile): string | undefined {
  const valueIn = (file: string) =>
    settingsIn<{ disableAllHooks: unknown }>(read(file)).disableAllHooks;
  const file = files.findLast((one) => valueIn(one) !== undefined);
  return file && valueIn(file) === true ? `${file} sets \`disableAllHooks\`.` : undefined;
}

const withLocal = (path: string): string[] => [path, path.replace(/json$/, 'local.json')];

function part(path: string, script: string): GuardPart {
  const handler = { type: 'command', command: commandFor(script, 'claude-code'), timeout: 30 };
  return {
    ...hookEntries(path, {
      SessionStart: { matcher: 'compact', hooks: [handler] },
      SubagentStart: { hooks: [handler] },
    }),
    obstacle(read) {
      const text = asWritten(read(path) ?? '');
      const fault = settingsFault({ origin: 'file', file: path, text, bytes: Buffer.from(text) });
      return fault ? adviceOf(fault.why).toProse() : switchedOff(withLocal(path), read);
    },
  };
}

export const guard: Guard = {
  project: (cwd) => [
    part(posix.join(cwd, SETTINGS_FILE), `\${CLAUDE_PROJECT_DIR}/${scriptFrom(cwd)}`),
  ],
  user: (account) => [part(userSettings(account), USER_SCRIPT)],
  refusal: (path, account, read) => switchedOff([userSettings(account), ...withLocal(path)], read),
};
