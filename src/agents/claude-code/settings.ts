import { posix } from 'node:path';
import * as v from 'valibot';
import type { Explanation } from '../../compaction/explanation.js';
import type { FileSource } from '../../repository/tree.js';
import { whole } from '../../text/source.js';
import { adviceOf, type Loader } from '../loading/loader.js';
import { jsonFault, settingsFile } from '../loading/settings-file.js';
import { settingsNotJson, settingsWronglyTyped } from './messages.js';
import { SETTINGS_FILE } from './options.js';
import { settingsSchema } from './settings-schema.js';

const LOCAL_SETTINGS_FILE = '.claude/settings.local.json';
const STRICT_JSON = { disallowComments: true, allowEmptyContent: true };

type Fault = { why: Explanation; line: number };

/** Why Claude Code runs as if this settings file were not there. */
export function settingsFault(source: FileSource): Fault | undefined {
  const { file, text } = source;
  const syntax = jsonFault(source, STRICT_JSON);
  if (syntax) return { why: settingsNotJson({ file, ...syntax }), line: syntax.line };
  if (text.trim() === '') return undefined;

  const [issue] = v.safeParse(settingsSchema, JSON.parse(text), { abortEarly: true }).issues ?? [];
  if (!issue) return undefined;
  const path = issue.path?.map(({ key }) => String(key)) ?? [];
  const lines = path.map((_, depth) => settingsFile(source).find(path.slice(0, depth + 1))?.line);
  const line = lines.findLast(Boolean) ?? 1;
  return { why: settingsWronglyTyped({ file, line, key: path.join('.') }), line };
}

/** The settings files that Claude Code applies, the strongest last. It refuses the others. */
export function loadSettings(loader: Loader): string[] {
  return [SETTINGS_FILE, LOCAL_SETTINGS_FILE].flatMap((name) => {
    const path = posix.join(loader.cwd, name);
    const source = loader.settings.open(path);
    const fault = source && settingsFault(source);
    if (!fault) return source ? [path] : [];
    loader.warn(adviceOf(fault.why), { file: source.file, line: fault.line });
    loader.refuse(whole(source), { ...fault.why, isUpToUser: name === LOCAL_SETTINGS_FILE });
    return [];
  });
}

/** Whether the settings switch on a variable under `env`. */
export const isSwitchedOn = (loader: Loader, configs: string[], variable: string): boolean =>
  /^(?:1|true|yes|on)$/i.test(String(loader.settings.get(configs, `env.${variable}`, v.unknown())));
