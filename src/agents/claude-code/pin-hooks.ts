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

// The project's own copy, if it has one. npx could fetch a stranger's package of this name.
const AUDIT_SCRIPT = [
  'process.chdir(process.env.CLAUDE_PROJECT_DIR)',
  "process.env.PATH = path.resolve('node_modules/.bin') + path.delimiter + process.env.PATH",
  "child_process.spawnSync('compaction-guard audit --hook', { shell: true, stdio: [0, 1, 'ignore'] })",
].join('; ');

/**
 * Each command means the same to a POSIX shell and to PowerShell, which runs it on Windows without
 * Git Bash. `sign` finds the hook in other spellings too.
 */
const HOOKS = {
  SessionStart: {
    matcher: 'compact',
    command: `cat "\${CLAUDE_PROJECT_DIR}/${RULES_FILE}"`,
    sign: `/${RULES_FILE}`,
  },
  PostCompact: {
    matcher: '',
    command: `node -e "${AUDIT_SCRIPT}"; exit 0`,
    sign: 'compaction-guard audit --hook',
  },
};

const events = v.pipe(
  v.custom<Record<string, unknown>>(isMapping),
  v.looseObject({
    SessionStart: v.optional(v.array(v.unknown())),
    PostCompact: v.optional(v.array(v.unknown())),
  }),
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

/** The settings with both hooks, edited in place so that the user's own layout stays. */
export function withHooks(saved: string, file: string): string {
  const mark = saved.startsWith('\ufeff') ? '\ufeff' : '';
  let text = saved.slice(mark.length).trim() === '' ? '{}\n' : saved.slice(mark.length);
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
  for (const [event, { matcher, command, sign }] of Object.entries(HOOKS)) {
    if (JSON.stringify(parse(text)?.hooks?.[event] ?? []).includes(sign)) continue;
    const group = { ...(matcher && { matcher }), hooks: [{ type: 'command', command }] };
    text = applyEdits(
      text,
      modify(text, ['hooks', event, -1], group, { formattingOptions, isArrayInsertion: true }),
    );
  }
  return mark + text;
}
