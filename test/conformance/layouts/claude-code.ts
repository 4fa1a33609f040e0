import { rule } from '../rules.js';
import { claudeCodeHooks } from './claude-code-hooks.js';
import { claudeCodeSettings } from './claude-code-settings.js';
import {
  BOM,
  importChain,
  importSpellings,
  LOG_READING,
  layout,
  numbered,
  padding,
  ruleEndingAt,
  rules,
  skill,
} from './parts.js';
import { skillFormats } from './skill-formats.js';

const scoped = (id, frontMatter) => `---\n${frontMatter}\n---\n\n${rules(id)}`;

const APPROVED = { externalImportsApproved: true };

const ABOVE_CWD = {
  cwd: 'a',
  files: {
    '.claude/settings.json': { claudeMdExcludes: ['**/style.md'] },
    '.claude/rules/style.md': rules('excluded-above'),
    '.claude/rules/linked.md': { link: '../../docs/linked.md' },
    'docs/linked.md': rules('linked-rule'),
    'CLAUDE.md': `${rules('root')}@AGENTS.md\n\n@a/inside.md\n`,
    'AGENTS.md': rules('above'),
    'a/inside.md': rules('inside'),
    'a/CLAUDE.md': `${rules('near')}@../docs/shared.md\n`,
    'docs/shared.md': rules('outside'),
  },
};

const INVOKED = numbered('skill', 7);

const longSkill = (name) =>
  `---\nname: ${name}\ndescription: A long skill\n---\n${ruleEndingAt(19_600, `${name}-head`)}\n${ruleEndingAt(300, `${name}-rest`)}\n${padding(5000)}`;

/** Patterns under `paths:`, in a repository whose only source file is `src/app/(shop)/code.ts`. */
const PATTERNS = {
  folder: 'src',
  'folder-slash': 'src/',
  'inner-folder': 'app/**',
  'inner-path': 'app/*/*.ts',
  name: '*.ts',
  anchored: '/src/**',
  dotted: './src/**',
  capital: 'SRC/**',
  'one-level': 'src/*.ts',
  parentheses: 'src/app/(shop)/*.ts',
  alternatives: '**/*.{go,ts}',
  'extended-glob': '**/*.@(go|ts)',
  'other-folder': 'lib/**',
  'other-extension': '**/*.go',
  negated: '**/*.ts, !**/code.ts',
};

export const claudeCode = {
  'folder-chain': layout({
    cwd: 'a/b',
    folders: ['a/b/below', 'a/b/below/deeper', 'beside'],
    files: {
      'CLAUDE.md': rules('root'),
      'CLAUDE.local.md': rules('root-local'),
      '.claude/CLAUDE.md': rules('root-hidden'),
      '.claude/rules/style.md': rules('root-rule'),
      'a/CLAUDE.md': '',
      'a/.claude/CLAUDE.md': rules('middle-hidden'),
      'a/b/CLAUDE.md': BOM + rules('near').replaceAll('\n', '\r\n'),
      'a/b/.claude/rules/deep/style.md': rules('near-rule'),
      'a/b/.claude/rules/style.txt': rules('not-markdown'),
      'a/b/below/CLAUDE.md': `${rules('below')}@more.md\n`,
      'a/b/below/more.md': rules('below-import'),
      'a/b/below/CLAUDE.local.md': rules('below-local'),
      'a/b/below/.claude/CLAUDE.md': rules('below-hidden'),
      'a/b/below/.claude/rules/style.md': rules('below-rule'),
      'a/b/below/deeper/CLAUDE.md': rules('deeper'),
      'beside/CLAUDE.md': rules('beside'),
    },
  }),
  'import-spellings': layout({ files: importSpellings('CLAUDE.md') }),
  'import-depth': layout({
    files: {
      'CLAUDE.md': `${rules('root')}@docs/hop-1.md\n\n@loop/one.md\n\n@linked.md\n`,
      ...importChain('docs', 7),
      'loop/one.md': `${rules('loop-one')}@two.md\n\n@from-root.md\n`,
      'loop/two.md': `${rules('loop-two')}@one.md\n\n@../CLAUDE.md\n`,
      'from-root.md': rules('wrong-base'),
      'linked.md': { link: 'real/target.md' },
      'real/target.md': `${rules('link-target')}@sibling.md\n`,
      'real/sibling.md': rules('beside-target'),
      'sibling.md': rules('beside-link'),
    },
  }),
  'above-cwd': layout(ABOVE_CWD),
  'above-cwd-approved': layout({ ...ABOVE_CWD, settings: APPROVED, options: APPROVED }),
  comments: layout({
    files: {
      'CLAUDE.md': [
        `---\nnote: ${rule('front-matter')}\n---`,
        `<!-- ${rule('one-line')} -->`,
        `<!--\n${rules('first-paragraph', 'second-paragraph')}-->`,
        `Text <!-- ${rule('inline')} --> goes on.`,
        `<!-- note --> ${rule('after-comment')}`,
        `<!-- note --> text <!-- ${rule('second-on-line')} -->`,
        `A paragraph.\n<!-- ${rule('under-paragraph')} -->\n${rule('under-comment')}`,
        `\`\`\`\n<!-- ${rule('fenced')} -->\n\`\`\``,
        `   <!-- ${rule('three-spaces')} -->`,
        `Example:\n\n    <!-- ${rule('indented')} -->`,
        `> <!-- ${rule('quoted')} -->`,
        `<div>\n<!-- ${rule('in-html')} -->\n</div>`,
        `- An item\n  <!-- ${rule('in-list')} -->\n- Another`,
        '@more.md',
        `<!-- ${rule('unclosed')}\n`,
      ].join('\n\n'),
      'more.md': `<!-- ${rule('imported-comment')} -->\n\n${rules('imported')}`,
      '.claude/rules/style.md': `<!--\r\n${rule('rule-comment')}\r\n-->\r\n\r\n${rules('rule')}`,
    },
  }),
  'scoped-rules': layout({
    folders: ['src'],
    files: {
      'CLAUDE.md': `${scoped('scoped-root', 'paths: ["src/**"]')}@scoped-import.md\n`,
      'scoped-import.md': scoped('scoped-import', 'paths: ["src/**"]'),
      'from-scoped.md': rules('from-scoped'),
      '.claude/rules/list.md': `${scoped('list', 'paths:\n  - "src/**/*.ts"')}@../../from-scoped.md\n`,
      '.claude/rules/string.md': scoped('string', 'paths: src/**, lib/**'),
      '.claude/rules/unquoted.md': scoped('unquoted', 'paths: **/*.ts'),
      '.claude/rules/unquoted-item.md': scoped('unquoted-item', 'paths:\n  - **/*.ts'),
      '.claude/rules/everything.md': scoped('everything', 'paths: ["**"]'),
      '.claude/rules/every-file.md': scoped('every-file', 'paths: ["**/*"]'),
      '.claude/rules/empty.md': scoped('empty-paths', 'paths: []'),
      '.claude/rules/null.md': scoped('null-paths', 'paths:'),
      '.claude/rules/globs.md': scoped('other-key', 'globs: ["src/**"]'),
      '.claude/rules/broken.md': scoped('broken', 'paths:\n  - "src/**\nnote: [}'),
      '.claude/rules/colon.md': scoped('colon', 'description: Use: always\npaths: ["src/**"]'),
      '.claude/rules/unquoted-list.md': scoped('unquoted-list', 'paths: [**/*.ts]'),
      '.claude/rules/tabs.md': scoped('tabs', 'paths:\n\t- "src/**"'),
      '.claude/rules/twice.md': scoped('twice', 'paths: ["src/**"]\npaths: ["src/**"]'),
      '.claude/rules/braces.md': scoped('braces', 'paths:\n  - {src,lib}/**'),
      '.claude/rules/mixed.md': scoped('mixed', 'paths: ["**", "src/**"]'),
      '.claude/rules/plain.md': `${rules('plain')}@../../scoped-part.md\n`,
      'scoped-part.md': scoped('scoped-part', 'paths: ["src/**"]'),
      '.claude/rules/unclosed.md': `---\npaths: ["src/**"]\n\n${rules('unclosed')}`,
      '.claude/rules/late.md': `\n${scoped('late', 'paths: ["src/**"]')}`,
      '.claude/rules/crlf.md': scoped('crlf', 'paths: ["src/**"]').replaceAll('\n', '\r\n'),
      '.claude/rules/bom.md': BOM + scoped('bom', 'paths: ["src/**"]'),
    },
  }),
  'agents-alone': layout({
    cwd: 'a',
    folders: ['a/below', 'a/both'],
    files: {
      'AGENTS.md': rules('root'),
      'AGENTS.override.md': rules('override'),
      '.claude/AGENTS.md': rules('hidden'),
      '.claude/rules/style.md': rules('rule'),
      'a/AGENTS.md': `${rules('near')}<!-- ${rule('comment')} -->\n\n@more.md\n`,
      'a/more.md': rules('imported'),
      'a/below/AGENTS.md': rules('below'),
      'a/both/AGENTS.md': rules('both-agents'),
      'a/both/CLAUDE.md': rules('both-claude'),
    },
  }),
  'agents-beside-claude': layout({
    cwd: 'a',
    folders: ['a/below'],
    files: {
      'CLAUDE.md': rules('claude'),
      'AGENTS.md': rules('agents'),
      'a/AGENTS.md': rules('near-agents'),
      'a/below/AGENTS.md': rules('below-agents'),
    },
  }),
  'agents-above-claude': layout({
    cwd: 'a',
    files: { 'AGENTS.md': rules('agents'), 'a/CLAUDE.md': rules('claude') },
  }),
  'agents-beside-empty': layout({
    files: { 'AGENTS.md': rules('agents'), 'CLAUDE.md': '<!-- Empty. -->\n' },
  }),
  'agents-beside-local': layout({
    files: { 'AGENTS.md': rules('agents'), 'CLAUDE.local.md': rules('local') },
  }),
  'agents-beside-hidden': layout({
    files: { 'AGENTS.md': rules('agents'), '.claude/CLAUDE.md': rules('hidden') },
  }),
  links: layout({
    files: {
      'CLAUDE.md': { link: 'AGENTS.md' },
      'AGENTS.md': rules('linked'),
      'CLAUDE.local.md': { link: 'absent.md' },
      '.claude/rules/file.md': { link: '../../docs/style.md' },
      '.claude/rules/folder': { link: '../../shared' },
      '.claude/rules/cursor.md': { link: '../../.cursor/rules/style.mdc' },
      '.cursor/rules/style.mdc': rules('linked-mdc'),
      '.claude/rules/legacy.md': { link: '../../.cursorrules' },
      '.cursorrules': rules('linked-no-extension'),
      'docs/style.md': rules('linked-rule'),
      'shared/style.md': rules('linked-folder'),
      '.claude/CLAUDE.md': rules('oversized') + padding(4 * 2 ** 20),
    },
  }),
  settings: layout({
    folders: ['vendor'],
    files: {
      '.claude/settings.json': {
        claudeMdExcludes: ['**/rules/old.md', '**/vendor/**', '**/skip.md', '.claude/CLAUDE.md'],
      },
      'CLAUDE.md': `${rules('root')}@skip.md\n`,
      '.claude/settings.local.json': { claudeMdExcludes: ['**/rules/mine.md'] },
      '.claude/rules/mine.md': rules('excluded-locally'),
      'skip.md': rules('excluded-import'),
      '.claude/CLAUDE.md': rules('relative-pattern'),
      '.claude/rules/old.md': rules('excluded'),
      '.claude/rules/new.md': rules('included'),
      'vendor/CLAUDE.md': rules('excluded-nested'),
    },
  }),
  skills: layout({
    cwd: 'a',
    folders: ['a/below'],
    files: {
      '.claude/skills/deploy/SKILL.md': skill('deploy'),
      '.claude/commands/ship.md': skill('ship'),
      'a/below/.claude/skills/nested/SKILL.md': skill('nested'),
      '.agents/skills/foreign/SKILL.md': skill('foreign'),
    },
    demands: ['deploy', 'ship', 'nested', 'foreign'].map((name) => ({ skill: name })),
  }),
  'invoked-skills': layout({
    files: Object.fromEntries(
      INVOKED.map((name) => [`.claude/skills/${name}/SKILL.md`, longSkill(name)]),
    ),
    turns: [{ user: 'Which skills apply?', calls: INVOKED.map((name) => ({ skill: name })) }],
    options: { invokedSkills: INVOKED },
  }),
  'tool-output': layout(LOG_READING),
  'path-patterns': layout({
    folders: ['src/app/(shop)'],
    files: Object.fromEntries(
      Object.entries(PATTERNS).map(([id, pattern]) => [
        `.claude/rules/${id}.md`,
        scoped(id, `paths: "${pattern}"`),
      ]),
    ),
  }),
  'agents-imported-below': layout({
    folders: ['below'],
    files: {
      'CLAUDE.md': rules('root'),
      'below/CLAUDE.md': '@AGENTS.md\n',
      'below/AGENTS.md': rules('below'),
    },
  }),
  'skill-formats': layout(skillFormats('.claude/skills')),
  'skills-switched-off': layout({
    files: {
      '.claude/settings.json': { skillOverrides: { off: 'off' } },
      '.claude/skills/off/SKILL.md': skill('off'),
      '.claude/skills/nobody/SKILL.md': skill('nobody', {
        frontMatter: 'disable-model-invocation: true\nuser-invocable: false\n',
      }),
    },
    demands: [{ skill: 'off' }, { skill: 'nobody' }],
  }),
  'plug-in': layout({
    settings: { args: ['--plugin-dir', '.'] },
    options: { invokedSkills: ['team:lead'] },
    files: {
      '.claude-plugin/plugin.json': { name: 'team' },
      'skills/lead/SKILL.md': longSkill('lead'),
      'skills/deploy/SKILL.md': skill('deploy'),
      'commands/ship.md': skill('ship'),
      '.claude/skills/kit/.claude-plugin/plugin.json': { name: 'kit' },
      '.claude/skills/kit/skills/review/SKILL.md': skill('review'),
    },
    turns: [{ user: 'Who leads?', calls: [{ skill: 'team:lead' }] }],
    demands: ['team:deploy', 'team:ship', 'kit:review'].map((name) => ({ skill: name })),
  }),
  ...claudeCodeSettings,
  ...claudeCodeHooks,
};
