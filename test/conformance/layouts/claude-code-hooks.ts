import { SETTINGS_FILE } from '../../../src/agents/claude-code/options.js';
import { RULES_FILE, withHooks } from '../../../src/agents/claude-code/pin-hooks.js';
import { withBlock } from '../../../src/engine/pin/block.js';
import { rule } from '../rules.js';
import { layout, padding, ruleEndingAt, rules } from './parts.js';

const printing = (id, fields) => ({ type: 'command', command: `cat ${id}.md`, ...fields });

/** A SessionStart hook for each id, with its `matcher` and other fields, and the file it prints. */
function hooks(byId, { texts = {}, settings = {} } = {}) {
  const SessionStart = Object.entries(byId).map(([id, { matcher, ...fields }]) => ({
    matcher,
    hooks: [printing(id, fields)],
  }));
  const files = Object.keys(byId).map((id) => [`${id}.md`, texts[id] ?? rules(id)]);
  return layout({
    files: {
      [SETTINGS_FILE]: { hooks: { SessionStart }, ...settings },
      ...Object.fromEntries(files),
    },
  });
}

const reply = (fields) => JSON.stringify(fields, null, 2);

/** What `pin` writes for one of two rules typed in chat. */
const pinned = (text, cwd = '.') =>
  layout({
    cwd,
    files: { [`${cwd}/${RULES_FILE}`]: text, [`${cwd}/${SETTINGS_FILE}`]: withHooks('') },
    typed: ['pinned-chat'],
  });

/** The rule comes last, beyond any preview, in a block whose text without its final line break has this length. */
function blockOf(length) {
  const block = (filling) => withBlock('', ['x'.repeat(filling), rule('pinned-chat')]);
  return block(1 + length - block(1).trimEnd().length);
}

export const claudeCodeHooks = {
  'hook-matchers': hooks({
    none: {},
    star: { matcher: '*' },
    bar: { matcher: 'startup|compact' },
    comma: { matcher: 'startup,compact' },
    spaced: { matcher: 'startup | compact' },
    anything: { matcher: '.*' },
    group: { matcher: '^(startup|compact)$' },
    startup: { matcher: 'startup' },
    compact: { matcher: 'compact' },
    prefix: { matcher: 'comp' },
    capital: { matcher: 'Compact' },
    'bad-expression': { matcher: '(compact' },
  }),
  'hook-fields': hooks({
    plain: { timeout: 30, statusMessage: 'Reading' },
    async: { async: true },
    'not-async': { async: false },
    conditional: { if: 'Bash(git *)' },
    untyped: { type: undefined },
    'text-timeout': { timeout: '30' },
    once: { once: true },
    args: { command: 'cat', args: ['args.md'] },
    placeholder: { command: 'cat', args: [`\${CLAUDE_PROJECT_DIR}/placeholder.md`] },
    variable: { command: 'cat', args: ['$CLAUDE_PROJECT_DIR/variable.md'] },
    'empty-args': { args: [] },
  }),
  'hook-output': hooks(
    { long: {}, context: {}, unnamed: {}, object: {} },
    {
      texts: {
        long: `${ruleEndingAt(1900, 'in-preview')}\n${ruleEndingAt(200, 'past-preview')}\n${padding(9000)}`,
        context: reply({
          hookSpecificOutput: { hookEventName: 'SessionStart', additionalContext: rule('context') },
        }),
        unnamed: reply({ hookSpecificOutput: { additionalContext: rule('without-event') } }),
        object: reply({ rules: [rule('object')] }),
      },
    },
  ),
  'hooks-off': hooks({ plain: {} }, { settings: { disableAllHooks: true } }),
  pinned: pinned(blockOf(200)),
  'pinned-in-folder': pinned(blockOf(200), 'my app'),
  'pinned-at-cap': pinned(blockOf(10_000)),
  'pinned-past-cap': pinned(blockOf(10_001)),
};
