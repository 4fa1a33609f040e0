import { posix } from 'node:path';
import { applyEdits, modify, parse } from 'jsonc-parser/lib/esm/main.js';
import * as v from 'valibot';
import { isMapping } from '../../config/validate.js';
import { UserError } from '../../text/user-error.js';
import type { Agent } from '../agent.js';
import { adviceOf } from '../loading/loader.js';
import { SETTINGS_FILE } from './options.js';
import { settingsFault } from './settings.js';

export const RULES_FILE = '.claude/pinned-rules.md';

/** It means the same to a POSIX shell and to PowerShell, which runs it on Windows without Git Bash. */
const COMMAND = `cat "\${CLAUDE_PROJECT_DIR}/${RULES_FILE}"`;

const events = v.pipe(
  v.custom<Record<string, unknown>>(isMapping),
  v.looseObject({ SessionStart: v.optional(v.array(v.unknown())) }),
);
const settingsSchema = v.pipe(
  v.custom<Record<string, unknown>>(isMapping),
  v.looseObject({ hooks: v.optional(events) }),
);

/** A hook sends the rule after each compaction. It cannot help one that is lost on load. */
export const pinPlace: Agent['pinPlace'] = ({ cwd, settings, isOnLoad }) => {
  const areHooksOff = settings.some(
    ({ key, value }) => key === 'disableAllHooks' && value === 'true',
  );
  if (isOnLoad || areHooksOff) return undefined;
  const file = posix.join(cwd, SETTINGS_FILE);
  return {
    file: posix.join(cwd, RULES_FILE),
    settings: { file, change: (saved) => withHooks(saved, file) },
  };
};

/** The settings with the hook, edited in place so that the user's own layout stays. */
export function withHooks(saved: string, file: string): string {
  const mark = saved.startsWith('\ufeff') ? '\ufeff' : '';
  const text = saved.slice(mark.length).trim() === '' ? '{}\n' : saved.slice(mark.length);
  if (!v.is(settingsSchema, parse(text)))
    throw new UserError('Expected an object whose `hooks` maps each event to a list.', { file });
  const fault = settingsFault({ origin: 'file', file, text, bytes: Buffer.from(text) });
  if (fault) {
    const message = `No hook can be added. ${adviceOf(fault.why).toProse()}`;
    throw new UserError(message, { file, line: fault.line });
  }
  const indent = /^[ \t]+/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = {
    insertSpaces: indent[0] === ' ',
    tabSize: indent[0] === ' ' ? indent.length : 1,
  };
  // The user may have spelt the command in another way.
  const hooks = JSON.stringify(parse(text)?.hooks?.SessionStart ?? []);
  if (hooks.includes(`/${RULES_FILE}`)) return mark + text;
  const group = { matcher: 'compact', hooks: [{ type: 'command', command: COMMAND }] };
  const options = { formattingOptions, isArrayInsertion: true };
  return mark + applyEdits(text, modify(text, ['hooks', 'SessionStart', -1], group, options));
}
