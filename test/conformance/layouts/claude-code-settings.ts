import { rule } from '../rules.js';
import { BOM, layout, rules, skill } from './parts.js';

const SHARED = '.claude/settings.json';
const LOCAL = '.claude/settings.local.json';

const denying = (...deny) => ({ permissions: { deny } });

/** A rule file for each name, in a folder of `.claude/rules` or not. */
const ruleFiles = (...paths) =>
  Object.fromEntries(
    paths.map((path) => [`.claude/rules/${path}.md`, rules(path.toLowerCase().replace('/', '-'))]),
  );

/** Both settings files end in these texts. Each excludes one rule, which shows whether it applies. */
const settingsEndingIn = (shared, local, start = '') =>
  layout({
    files: {
      [SHARED]: `${start}{ "claudeMdExcludes": ["**/shared.md"]${shared} }\n`,
      [LOCAL]: `{ "claudeMdExcludes": ["**/local.md"]${local} }\n`,
      ...ruleFiles('shared', 'local'),
    },
  });

const filledTo = (reportedTokens, settings = {}) =>
  layout({ reportedTokens, files: { [SHARED]: settings } });

const definition = (name, id = name, fields = '') =>
  `---\nname: ${name}\ndescription: For the ${id} work\n${fields}---\n\n${rules(id)}`;

const subagent = (name) =>
  layout({
    subagent: name,
    options: { subagent: name },
    folders: ['below', 'src'],
    files: {
      [SHARED]: {
        outputStyle: 'terse',
        hooks: { SessionStart: [{ hooks: [{ type: 'command', command: 'cat printed.md' }] }] },
      },
      'printed.md': rules('printed'),
      'CLAUDE.md': `${rules('root')}@more.md\n`,
      'more.md': rules('imported'),
      'below/CLAUDE.md': rules('below'),
      '.claude/rules/style.md': rules('rule'),
      '.claude/rules/scoped.md': `---\npaths: src/**\n---\n${rules('scoped')}`,
      '.claude/output-styles/terse.md': rules('style'),
      '.claude/agents/reviewer.md': definition('reviewer'),
      '.claude/agents/bare.md': definition('bare', 'bare', 'omitClaudeMd: true\n'),
      '.claude/skills/deploy/SKILL.md': `---\ndescription: Deploys\n---\n${rules('skill')}`,
    },
    demands: [{ skill: 'deploy' }],
  });

export const claudeCodeSettings = {
  denied: layout({
    folders: ['below', 'closed'],
    files: {
      [SHARED]: denying(
        'Read(./docs/secret.md)',
        'Read(/anchored.md)',
        'Read(*.private.md)',
        'Read(vault)',
        'Read(.claude/rules/old/**)',
        'Read(!.claude/rules/old/kept.md)',
        'Read(.claude/rules/new/*)',
        'Read(!.claude/rules/new/kept.md)',
        'Read(**/CASE.md)',
        'Read(**/{one,two}.md)',
        'Read(//**/absolute.md)',
        'Read(~/home.md)',
        'Read(below/CLAUDE.md)',
        'Read(closed/**)',
        'Read(target.md)',
        'Read(link.md)',
        'Edit(edited.md)',
      ),
      [LOCAL]: { permissions: { deny: ['Read(mine.md)'], ask: ['Read(asked.md)'] } },
      'CLAUDE.md': `${rules('root')}${[
        'docs/secret',
        'anchored',
        'docs/anchored',
        'docs/team.private',
        'docs/vault/key',
        'to-target',
        'link',
      ]
        .map((path) => `@${path}.md\n\n`)
        .join('')}`,
      'docs/secret.md': `${rules('secret')}@behind.md\n`,
      'docs/behind.md': rules('behind-secret'),
      'anchored.md': rules('anchored'),
      'docs/anchored.md': rules('below-anchor'),
      'docs/team.private.md': rules('private'),
      'docs/vault/key.md': rules('vault'),
      'to-target.md': { link: 'docs/target.md' },
      'docs/target.md': rules('denied-target'),
      'link.md': { link: 'docs/linked.md' },
      'docs/linked.md': rules('denied-link'),
      'below/CLAUDE.md': rules('below'),
      'closed/CLAUDE.md': rules('closed'),
      ...ruleFiles('old/gone', 'old/kept', 'case', 'one', 'absolute', 'home'),
      ...ruleFiles('new/gone', 'new/kept', 'edited', 'mine', 'asked'),
    },
  }),
  'denied-in-folder': layout({
    cwd: 'a',
    files: {
      [SHARED]: denying('Read(**/near.md)'),
      [`a/${SHARED}`]: denying('Read(CLAUDE.md)', 'Read(/.claude/rules/anchored.md)'),
      'CLAUDE.md': rules('above'),
      'a/CLAUDE.md': rules('denied'),
      'a/.claude/rules/near.md': rules('near'),
      'a/.claude/rules/anchored.md': rules('anchored'),
    },
  }),
  'denied-claude-file': layout({
    files: {
      [SHARED]: denying('Read(CLAUDE.md)', 'Read(.claude/skills/**)', 'Read(terse.md)'),
      [LOCAL]: { outputStyle: 'terse' },
      'CLAUDE.md': rules('claude'),
      'AGENTS.md': rules('agents'),
      '.claude/output-styles/terse.md': rules('style'),
      '.claude/skills/deploy/SKILL.md': skill('deploy'),
    },
    demands: [{ skill: 'deploy' }],
  }),
  'denied-reading': layout({
    files: { [SHARED]: denying('Read'), 'CLAUDE.md': rules('root'), ...ruleFiles('style') },
  }),
  'files-switched-off': layout({
    folders: ['below'],
    files: {
      [SHARED]: { env: { CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1' } },
      'CLAUDE.md': rules('root'),
      'AGENTS.md': rules('agents'),
      'below/CLAUDE.md': rules('below'),
      '.claude/rules/scoped.md': `---\npaths: below/**\n---\n${rules('scoped')}`,
      ...ruleFiles('style'),
    },
  }),

  'settings-not-json': settingsEndingIn(',', ' /* A comment. */'),
  'settings-wrong-types': settingsEndingIn(', "model": 4', ', "permissions": { "deny": "Bash" }'),
  'settings-wrong-guard': settingsEndingIn(
    ', "hooks": { "PreToolUse": [{ "hooks": [{ "command": "true" }] }] }',
    ', "hooks": { "Stop": [{ "hooks": [{ "command": "true" }] }] }',
  ),
  'settings-forgiven': settingsEndingIn(
    ', "unknown": 1, "autoCompactWindow": "auto"',
    ', "permissions": { "deny": [4] }, "env": { "PORT": 80 }',
    BOM,
  ),

  'below-default-trigger': filledTo(364_000),
  'above-default-trigger': filledTo(370_000),
  'below-auto-trigger': filledTo(364_000, { autoCompactWindow: 'auto' }),
  'below-own-trigger': filledTo(164_000, { autoCompactWindow: 200_000 }),
  'above-own-trigger': filledTo(170_000, { autoCompactWindow: 200_000 }),
  'compaction-off': filledTo(390_000, { autoCompactEnabled: false }),

  'system-prompt': layout({
    files: {
      [SHARED]: { outputStyle: 'Terse', agent: 'lead' },
      'CLAUDE.md': rules('root'),
      '.claude/output-styles/short.md': `${definition('Terse', 'style', `note: ${rule('front-matter')}\n`)}<!-- ${rule('comment')} -->\n`,
      '.claude/output-styles/long.md': definition('Long', 'other-style'),
      '.claude/agents/team/first.md': definition('lead'),
      '.claude/agents/other.md': definition('other'),
    },
  }),
  'style-by-file-name': layout({
    cwd: 'a',
    files: {
      [`a/${SHARED}`]: { outputStyle: 'terse' },
      '.claude/output-styles/terse.md': rules('style'),
    },
  }),
  'agent-without-files': layout({
    files: {
      [SHARED]: { agent: 'bare' },
      'CLAUDE.md': rules('root'),
      '.claude/agents/bare.md': definition('bare', 'bare', 'omitClaudeMd: true\n'),
    },
  }),

  ...Object.fromEntries(
    ['Explore', 'Plan', 'general-purpose', 'reviewer', 'bare'].map((name) => [
      `subagent-${name.toLowerCase()}`,
      subagent(name),
    ]),
  ),
};
