import { rule } from '../rules.js';
import { scopes } from './copilot-cli-scopes.js';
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

const IMPORT_BYTES = 512 * 1024;

const scoped = (id, glob, key = 'applyTo') => `---\n${key}: "${glob}"\n---\n${rules(id)}`;
const sized = (id, size) => rules(id) + padding(size - rules(id).length);
const importing = (id, ...paths) => rules(id) + paths.map((path) => `@${path}\n`).join('');
const called = (...names) => names.map((name) => ({ skill: name }));

const everyKindIn = (folder, id) => ({
  [`${folder}/AGENTS.md`]: rules(`${id}-agents`),
  [`${folder}/AGENTS.override.md`]: rules(`${id}-override`),
  [`${folder}/CLAUDE.md`]: rules(`${id}-claude`),
  [`${folder}/CLAUDE.local.md`]: rules(`${id}-local`),
  [`${folder}/GEMINI.md`]: rules(`${id}-gemini`),
  [`${folder}/.claude/CLAUDE.md`]: rules(`${id}-hidden-claude`),
  [`${folder}/.claude/rules/plain.md`]: rules(`${id}-rule`),
  [`${folder}/.claude/rules/scoped.md`]: scoped(`${id}-paths`, '**/*.ts', 'paths'),
  [`${folder}/.github/copilot-instructions.md`]: rules(`${id}-copilot`),
  [`${folder}/.github/instructions/plain.instructions.md`]: rules(`${id}-plain`),
  [`${folder}/.github/instructions/scoped.instructions.md`]: scoped(`${id}-scoped`, '**/*.ts'),
  [`${folder}/.github/skills/${id}/SKILL.md`]: skill(id),
  [`${folder}/.cursorrules`]: rules(`${id}-cursor`),
});

const MENTIONS = {
  'after-star': '*@% x',
  'after-underscore': '_@% x',
  'after-dash': '-@% x',
  'after-accent': 'é@% x',
  'before-tag': '@%<br>',
  'before-comma': '@%,x',
  'before-dots': '@%... x',
  'line-number': '@%:12',
  'open-code': 'a ` b @%',
  'double-code': '``a ` @% b``',
  'code-over-lines': '`a\n@%\nb`',
  'long-fence': '````\n```\n@%\n```\n````',
  'quoted-fence': '> ```\n> @%\n> ```',
  'other-fence': '```\n~~~\n@%\n```',
  crlf: '@%\r',
};

const formats = skillFormats('.github/skills');

export const copilotCli = {
  'folder-chain': layout({
    cwd: 'a/b',
    folders: ['a/b', 'a/b/c/d', 'a/x', 'beside/in'],
    files: {
      ...everyKindIn('.', 'root'),
      ...everyKindIn('a', 'middle'),
      ...everyKindIn('a/b', 'near'),
      ...everyKindIn('a/b/c', 'below'),
      ...everyKindIn('beside', 'beside'),
    },
    demands: called('root', 'middle', 'near', 'below', 'beside'),
  }),
  'hidden-claude-alone': layout({
    cwd: 'a',
    folders: ['a', 'a/b'],
    files: {
      '.claude/CLAUDE.md': rules('root'),
      'a/.claude/CLAUDE.md': rules('near'),
      'a/b/.claude/CLAUDE.md': rules('below'),
    },
  }),
  names: layout({
    cwd: 'a/b',
    folders: ['a/b/c', 'a/b/.hidden'],
    files: {
      'agents.md': rules('lower'),
      'CLAUDE.md': rules('exact'),
      'Claude.md': rules('outranked'),
      'gemini.MD': rules('mixed'),
      'AGENT.md': rules('singular'),
      'copilot-instructions.md': rules('misplaced'),
      '.github/Copilot-Instructions.md': rules('title-case'),
      '.github/top.instructions.md': rules('top'),
      '.github/instructions/plain.md': rules('plain'),
      '.github/instructions/instructions.md': rules('bare'),
      '.github/instructions/x/y/deep.instructions.md': rules('deep'),
      '.github/instructions/Upper.Instructions.MD': rules('upper'),
      '.github/instructions/.hidden.instructions.md': rules('hidden'),
      '.github/instructions/.drafts/a.instructions.md': rules('hidden-folder'),
      '.claude/rules/x/deep.md': rules('deep-rule'),
      '.claude/rules/UPPER.MD': rules('upper-rule'),
      '.claude/rules/text.txt': rules('text-rule'),
      '.claude/rules/cursor.mdc': rules('mdc-rule'),
      'a/.claude/claude.md': rules('middle-lower'),
      'a/b/.GitHub/copilot-instructions.md': rules('folder-case'),
      'a/b/c/agents.md': rules('below-lower'),
      'a/b/.hidden/AGENTS.md': rules('below-hidden'),
    },
  }),
  links: layout({
    cwd: 'a',
    folders: ['a/b', 'u'],
    files: {
      'AGENTS.md': importing('root', 'linked.md'),
      'linked.md': { link: 't/target.md' },
      't/target.md': importing('target', 'one.md'),
      't/one.md': rules('beside-target'),
      'one.md': rules('beside-imported-link'),
      'CLAUDE.md': { link: 'u/claude.md' },
      'u/claude.md': importing('claude', 'two.md'),
      'u/two.md': rules('beside-claude'),
      'two.md': rules('beside-link'),
      'GEMINI.md': { link: 'absent.md' },
      '.github/instructions/file.instructions.md': { link: '../../docs/file.md' },
      'docs/file.md': rules('linked-rule'),
      '.github/instructions/folder': { link: '../../shared' },
      'shared/a.instructions.md': rules('linked-subfolder'),
      'a/.claude/rules': { link: '../../rules' },
      'rules/a.md': rules('linked-folder'),
      'a/b/AGENTS.md': { link: '../../docs/below.md' },
      'docs/below.md': rules('linked-below'),
    },
  }),
  'linked-twins': layout({
    files: {
      'AGENTS.md': importing('root', 'docs/more.md'),
      'CLAUDE.md': { link: 'AGENTS.md' },
      'GEMINI.md': { link: 'AGENTS.md' },
      '.github/copilot-instructions.md': { link: '../AGENTS.md' },
      'docs/more.md': rules('more'),
    },
  }),
  'copied-twins': layout({
    cwd: 'a',
    files: {
      'CLAUDE.md': '@AGENTS.md\n',
      'AGENTS.md': '@more.md\n',
      'more.md': rules('root'),
      'a/AGENTS.md': '@more.md\n',
      'a/more.md': rules('near'),
    },
  }),
  'text-as-written': layout({
    folders: ['a'],
    files: {
      '.github/copilot-instructions.md': '',
      'AGENTS.md': `${BOM}---\nnote: ${rule('front-matter')}\napplyTo: "*.py"\n---\n\n<!-- ${rule('comment')} -->\n\n${padding(250_000, { newline: '\r\n' })}${rules('far')}`,
      'a/AGENTS.md': padding(150_000) + rules('far-below'),
    },
  }),
  'apply-to': scopes((id) => `.github/instructions/${id}.instructions.md`, 'applyTo'),
  paths: scopes((id) => `.claude/rules/${id}.md`, 'paths'),
  'globs-from-folders': layout({
    cwd: 'a',
    folders: ['a/b', 'beside'],
    files: {
      '.github/instructions/root.instructions.md': scoped('root-from-root', 'a/b/*.ts'),
      '.github/instructions/cwd.instructions.md': scoped('root-from-cwd', 'b/*.ts'),
      '.github/instructions/beside.instructions.md': scoped('root-beside', 'beside/**'),
      'a/.github/instructions/root.instructions.md': scoped('near-from-root', 'a/b/*.ts'),
      'a/.github/instructions/cwd.instructions.md': scoped('near-from-cwd', 'b/*.ts'),
      'a/.github/instructions/beside.instructions.md': scoped('near-beside', 'beside/**'),
      'a/b/.github/instructions/root.instructions.md': scoped('below-from-root', 'a/b/*.ts'),
      'a/b/.github/instructions/beside.instructions.md': scoped('below-beside', 'beside/**'),
      'a/b/.github/instructions/miss.instructions.md': scoped('below-miss', '**/*.py'),
      'a/b/src/code.ts': '',
      'a/b/.github/instructions/own.instructions.md': scoped('below-from-own', 'src/*.ts'),
    },
    demands: [{ read: 'a/b/src/code.ts' }],
  }),
  'import-spellings': layout({ files: importSpellings('AGENTS.md') }),
  'import-edges': layout({
    files: {
      'AGENTS.md': [...Object.keys(MENTIONS).map((id) => `@in/${id}.md`), '@./NOTES'].join('\n'),
      NOTES: rules('dotted-name'),
      ...Object.fromEntries(
        Object.entries(MENTIONS).flatMap(([id, mention]) => [
          [`in/${id}.md`, `${mention.replace('%', `../docs/${id}.md`)}\n`],
          [`docs/${id}.md`, rules(id)],
        ]),
      ),
    },
  }),
  importers: layout({
    cwd: 'a',
    folders: ['a/b'],
    files: {
      'AGENTS.md': importing('root', 'docs/hop-1.md', 'cycle.md', 'CASE.md', '/rooted.md'),
      ...importChain('docs', 10),
      'cycle.md': importing('cycle', 'AGENTS.md'),
      'case.md': rules('case'),
      'rooted.md': rules('rooted'),
      'GEMINI.md': importing('gemini', 'docs/more.md'),
      'docs/more.md': rules('from-gemini'),
      '.github/copilot-instructions.md': importing('copilot', 'own.md', '../up.md', 'docs/root.md'),
      '.github/own.md': rules('own-folder'),
      'up.md': rules('up'),
      'docs/root.md': rules('from-root'),
      '.github/instructions/a.instructions.md': importing('instructions', '../../docs/ruled.md'),
      '.claude/rules/a.md': importing('rule', '../../docs/ruled.md'),
      'docs/ruled.md': rules('from-rule'),
      'a/CLAUDE.md': importing('near', '../docs/near.md'),
      'docs/near.md': rules('from-near'),
      'a/b/AGENTS.md': importing('below', '../../docs/below.md'),
      'docs/below.md': rules('from-below'),
    },
  }),
  'import-caps': layout({
    files: {
      '.github/copilot-instructions.md': importing(
        'many',
        'absent.md',
        'file-0.md',
        ...numbered('file', 66).map((id) => `${id}.md`),
      ),
      ...Object.fromEntries(numbered('file', 66).map((id) => [`.github/${id}.md`, rules(id)])),
      'AGENTS.md': importing('root', 'over.md', 'large.md', 'too-much.md', 'fills.md', 'late.md'),
      'over.md': sized('over', IMPORT_BYTES + 1),
      'large.md': sized('large', IMPORT_BYTES - 100),
      'too-much.md': sized('too-much', 101),
      'fills.md': sized('fills', 100),
      'late.md': rules('late'),
    },
    options: { contextWindow: 1_000_000 },
  }),
  'tool-output': layout({
    files: {
      ...LOG_READING.files,
      'fits.txt': ruleEndingAt(20_480, 'fits'),
      'too-large.txt': sized('too-large', 20_481),
    },
    turns: [
      ...LOG_READING.turns,
      { user: 'And in these?', calls: [{ read: 'fits.txt' }, { read: 'too-large.txt' }] },
    ],
  }),
  skills: layout({
    cwd: 'a',
    files: {
      '.github/skills/own/SKILL.md': skill('own'),
      '.github/skills/own/inner/SKILL.md': skill('inner'),
      '.github/skills/group/deep/SKILL.md': skill('deep'),
      '.github/skills/lower/skill.md': skill('lower'),
      '.github/skills/long/SKILL.md': `---\nname: long\ndescription: ${'x'.repeat(1025)}\n---\n${rules('long')}`,
      '.claude/skills/claude/SKILL.md': skill('claude'),
      '.agents/skills/shared/SKILL.md': skill('shared'),
      '.gemini/skills/foreign/SKILL.md': skill('foreign'),
      '.agents/skills/own/SKILL.md': `---\nname: own\ndescription: x\n---\n${rules('outranked')}`,
      '.claude/skills/shared/SKILL.md': `---\nname: shared\ndescription: x\n---\n${rules('last')}`,
      'a/.claude/skills/near/SKILL.md': skill('near'),
      'a/.github/skills/twin/SKILL.md': skill('twin'),
      '.github/skills/twin/SKILL.md': `---\nname: twin\ndescription: x\n---\n${rules('far-twin')}`,
      'a/.agents/skills/claude/SKILL.md': `---\nname: claude\ndescription: x\n---\n${rules('near-twin')}`,
      '.github/skills/near/SKILL.md': `---\nname: near\ndescription: x\n---\n${rules('far')}`,
    },
    demands: called(
      'own',
      'inner',
      'deep',
      'lower',
      'long',
      'claude',
      'shared',
      'foreign',
      'near',
      'twin',
    ),
  }),
  'skill-formats': layout({
    ...formats,
    files: {
      ...formats.files,
      // A skill without a description is listed by the start of its text.
      '.github/skills/no-summary/SKILL.md': `---\nname: no-summary\n---\n${padding(2000)}\n${rules('no-summary')}`,
    },
  }),
};
