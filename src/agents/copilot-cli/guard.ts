import { dirname, join } from 'node:path';
import { pathWithin } from '../../repository/paths.js';
import { type Guard, type GuardPart, type ReadFile, SCRIPT_FILE } from '../guard.js';
import { commandFor, hookEntries, settingsIn, USER_SCRIPT } from '../guarding/hook-entries.js';
import { jsonFault } from '../loading/settings-file.js';
import { homeOf } from './rows.js';

const FILE = 'hooks/compaction-guard.json';
const EVENTS = ['preCompact', 'postToolUse', 'userPromptSubmitted', 'subagentStart'];

function switchedOff(files: string[], read: ReadFile): string | undefined {
  const file = files.find(
    (one) => settingsIn<{ disableAllHooks: unknown }>(read(one)).disableAllHooks === true,
  );
  return file && `${file} sets \`disableAllHooks\`.`;
}

/** Its payloads do not name their event. `cwd` is from the repository's root. */
function part(path: string, script: string, settings: string[] = []): GuardPart {
  const entries = EVENTS.map((event) => {
    const command = commandFor(script, 'copilot-cli', event);
    return [event, { type: 'command', bash: command, powershell: command, cwd: '.' }];
  });
  return {
    ...hookEntries(path, Object.fromEntries(entries), { version: 1 }),
    obstacle(read) {
      const fault = jsonFault(
        { origin: 'file', text: read(path) ?? '' },
        { disallowComments: true },
      );
      return fault
        ? `${path} is not valid JSON (${fault.problem}).`
        : switchedOff([path, ...settings], read);
    },
  };
}

export const guard: Guard = {
  project: () => [part(`.github/${FILE}`, SCRIPT_FILE, ['.github/copilot/settings.json'])],
  user: (account) => [part(join(homeOf(account), FILE), USER_SCRIPT)],
  limits:
    'It has no event after a compaction, so the words come with the next prompt or successful tool call.',
  refusal(path, account, read) {
    const home = homeOf(account);
    const files = ['config.json', 'settings.json'].map((name) => join(home, name));
    const trusted = files.flatMap(
      (file) => settingsIn<{ trustedFolders: unknown }>(read(file)).trustedFolders ?? [],
    );
    const isTrusted = [home, ...trusted].some(
      (folder) => pathWithin(String(folder), dirname(path)) !== undefined,
    );
    return isTrusted
      ? switchedOff(files, read)
      : 'Copilot CLI does not trust this folder, and skips its hooks. Trust it for good when Copilot asks.';
  },
};
