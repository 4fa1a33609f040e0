import { applyEdits, modify, parse } from 'jsonc-parser/lib/esm/main.js';

export const SETTINGS_FILE = '.claude/settings.json';
export const RULES_FILE = '.claude/pinned-rules.md';

const HOOKS = {
  SessionStart: { matcher: 'compact', command: `cat "$CLAUDE_PROJECT_DIR/${RULES_FILE}"` },
  // The project's own copy, if it has one. npx could fetch a stranger's package of this name.
  PostCompact: {
    matcher: '',
    command:
      'cd "$CLAUDE_PROJECT_DIR" && PATH="$PWD/node_modules/.bin:$PATH" && if command -v compaction-guard >/dev/null; then compaction-guard audit --hook || true; fi',
  },
};

/** The settings with both hooks, edited in place so that the user's own layout stays. */
export function withHooks(saved: string): string {
  const mark = saved.startsWith('\ufeff') ? '\ufeff' : '';
  let text = saved.slice(mark.length).trim() === '' ? '{}\n' : saved.slice(mark.length);
  const indent = /^[ \t]+/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent[0] === ' ' ? indent.length : 1 };
  for (const [event, { matcher, command }] of Object.entries(HOOKS)) {
    if (JSON.stringify(parse(text)?.hooks?.[event] ?? []).includes(JSON.stringify(command))) continue;
    const group = { ...(matcher && { matcher }), hooks: [{ type: 'command', command }] };
    text = applyEdits(text, modify(text, ['hooks', event, -1], group, { formattingOptions, isArrayInsertion: true }));
  }
  return mark + text;
}
