import { posix } from 'node:path';
import * as v from 'valibot';
import { type Explanation, explanation } from '../../compaction/explanation.js';
import { coded } from '../../text/coded.js';
import { place, quote } from '../../text/phrases.js';
import type { Loader } from '../loading/loader.js';
import { jsonFault, LENIENT_JSON } from '../loading/settings-file.js';
import { HOME } from './options.js';

const LOCATIONS = 'chat.instructionsFilesLocations';
const DEFAULT_LOCATIONS = { '.github/instructions': true, '.claude/rules': true };

const turnedOff = explanation(
  'turned-off-in-settings',
  (data: { key: string; at: { file: string; line: number } }) => ({
    reason: `${quote(data.key)} at ${place(data.at)} keeps the file from ${HOME.agent}.`,
    fix: 'Remove that setting.',
  }),
);

const unreadableSettings = coded(
  'unreadable-editor-settings',
  ({ problem }: { problem: string }) =>
    `This is not valid JSON (${problem}), so ${HOME.agent} is tested with its default settings.`,
);

export interface WorkspaceSettings {
  /** For a setting that is off by default. */
  isOn(key: string): boolean;
  /** For one that is on by default: why a file is not sent, if the workspace turns it off. */
  whyOff(key: string): Explanation | undefined;
  /** The folders of instruction files, each with the reason if it is turned off. */
  locations(): [folder: string, whyOff: Explanation | undefined][];
}

/** VS Code starts whatever its settings hold, so a fault in them is only a warning. */
export function workspaceSettings(loader: Loader): WorkspaceSettings {
  const path = posix.join(loader.cwd, '.vscode/settings.json');
  const source = loader.settings.open(path);
  const fault = source && jsonFault(source, LENIENT_JSON);
  if (fault) loader.warn(unreadableSettings(fault), { file: path, line: fault.line });
  // Its keys have dots in them, and are not nested.
  const find = (key: string) =>
    fault ? undefined : loader.settings.find([path], [key], v.unknown());
  const because = (key: string, { file, line }: { file: string; line: number }) =>
    turnedOff({ key, at: { file, line } });

  return {
    isOn: (key) => find(key)?.value === true,
    whyOff(key) {
      const setting = find(key);
      return setting?.value === false ? because(key, setting) : undefined;
    },
    locations() {
      const setting = find(LOCATIONS);
      const given = v.is(v.record(v.string(), v.unknown()), setting?.value) ? setting.value : {};
      return Object.entries({ ...DEFAULT_LOCATIONS, ...given }).map(([folder, isOn]) => [
        folder,
        isOn === false && setting ? because(LOCATIONS, setting) : undefined,
      ]);
    },
  };
}
