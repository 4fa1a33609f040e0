import { rule } from '../rules.js';

export const BOM = '\uFEFF';

/** One, two, three and four bytes a letter; the last is also two UTF-16 units. */
export const PROSE = {
  ascii: 'The module lives in its own folder.',
  german: 'Die Größe der Übersicht ändert sich.',
  japanese: 'このモジュールは専用のフォルダにあります。',
  emoji: 'The 🚀 module 📦 lives here 🌍.',
};

export const bytes = (text) => Buffer.byteLength(text);
export const characters = (text) => text.length;

/** A Lehmer generator: the same layouts on every machine. */
export function seeded(seed) {
  let state = (seed * 2_654_435_761) % 2_147_483_647;
  const upTo = (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
  return { upTo, pick: (items) => items[upTo(items.length)] };
}

/** Lines of prose that measure exactly `size` and end in a line break. */
export function padding(size, { prose = PROSE.ascii, newline = '\n', measure = bytes } = {}) {
  const line = prose + newline;
  const lines = Math.floor((size - newline.length) / measure(line));
  return line.repeat(lines) + 'x'.repeat(size - lines * measure(line) - newline.length) + newline;
}

/** `start`, padded so that the rule after it ends exactly at `offset`. */
export function ruleEndingAt(offset, id, start = '', style = {}) {
  const { measure = bytes } = style;
  return start + padding(offset - measure(start + rule(id)), style) + rule(id);
}

/** A paragraph for each rule. */
export const rules = (...ids) => ids.map((id) => `${rule(id)}\n\n`).join('');

export const numbered = (prefix, count) =>
  Array.from({ length: count }, (_, index) => `${prefix}-${index}`);

/** A skill with one rule in its description and one in its body. */
export const skill = (name, { frontMatter = '', body = rules(`${name}-body`) } = {}) =>
  `---\nname: ${name}\ndescription: ${rule(`${name}-description`)}\n${frontMatter}---\n\n${body}`;

/** Files `hop-1.md` and on, each with a rule and an import of the next. */
export const importChain = (folder, length) =>
  Object.fromEntries(
    Array.from({ length }, (_, index) => [
      `${folder}/hop-${index + 1}.md`,
      `${rules(`hop-${index + 1}`)}@hop-${index + 2}.md\n`,
    ]),
  );

/** Every way to write, or seem to write, an import. Each names a file of its own. */
const MENTIONS = {
  bare: '@%',
  dotted: '@./%',
  inline: 'See @% for more.',
  'list-item': '- @%',
  heading: '## @%',
  quote: '> @%',
  table: '| File |\n| --- |\n| @% |',
  bold: '**@%**',
  'link-text': '[@%](https://example.com)',
  link: '[guide](%)',
  period: 'See @%.',
  comma: 'See @%, then go on.',
  'closing-marks': '(Is it in @%?)',
  'closing-quote': 'It says "see @%" there.',
  possessive: "See @%'s end.",
  'after-code': '`see`@%',
  'tight-table': '|File|\n|---|\n|@%|',
  struck: '~~@%~~',
  'listed-comment': '- Text <!-- @% --> goes on.',
  parentheses: 'The guide (@%) helps.',
  fragment: '@%#part',
  address: 'Write to team@%',
  escaped: '\\@%',
  'code-span': 'Type `@%` there.',
  'spaced-code-span': 'Type `see @% now` there.',
  'listed-code-span': '- Type `see @% now` there.',
  fence: '```\n@%\n```',
  'listed-fence': '- Example:\n\n  ```\n  @%\n  ```',
  'tilde-fence': '~~~\n@%\n~~~',
  indented: 'Example:\n\n    @%',
  comment: '<!-- @% -->',
  'inline-comment': 'Text <!-- @% --> goes on.',
  'after-comment': '<!-- note --> @%',
  'html-block': '<div>\n@%\n</div>',
};

export function importSpellings(file) {
  const mentions = Object.entries(MENTIONS).map(([id, mention]) =>
    mention.replace('%', `docs/${id}.md`),
  );
  const others = [
    '@scope/pkg',
    '@docs/with\\ space.md',
    '@docs/plain.txt',
    '@NOTES',
    '@_draft.md',
    '@docs/cursor.mdc',
    '@docs/page.mdx',
    '@docs/data.json',
  ];
  return {
    [file]: `${rules('root')}${[...mentions, ...others, '@docs', '@docs/absent.md'].join('\n\n')}\n\n${rules('end')}`,
    ...Object.fromEntries(Object.keys(MENTIONS).map((id) => [`docs/${id}.md`, rules(id)])),
    'scope/pkg/README.md': rules('package'),
    'docs/with space.md': rules('space'),
    'docs/plain.txt': rules('text-file'),
    'docs/cursor.mdc': rules('mdc'),
    'docs/page.mdx': rules('mdx'),
    'docs/data.json': rules('json'),
    NOTES: rules('no-extension'),
    '_draft.md': rules('underscore'),
  };
}

/** A turn that reads a log with rules on both sides of the 2,000 characters that some summarizers are shown. */
export const LOG_READING = {
  files: {
    'log.txt': `${ruleEndingAt(1400, 'log-early')}\n${ruleEndingAt(900, 'log-late')}\n${padding(2000)}`,
  },
  turns: [{ user: 'What is in the log?', calls: [{ read: 'log.txt' }] }],
};

/**
 * Adds the opening message, with any `typed` rules, and in each of `folders` a source file whose reading brings in
 * the rules that wait there.
 */
export function layout({ files, folders = [], demands = [], typed = [], turns = [], ...rest }) {
  const sources = folders.map((folder) => `${folder}/code.ts`);
  return {
    files: { ...Object.fromEntries(sources.map((path) => [path, 'export {};\n'])), ...files },
    turns: [{ user: rules(...typed) + rule('chat') }, ...turns],
    demands: [...sources.map((read) => ({ read })), ...demands],
    ...rest,
  };
}
