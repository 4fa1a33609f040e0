import { rule } from '../rules.js';
import { withFrontMatters, withOpenings } from './front-matters.js';
import { BOM, LOG_READING, layout, padding, rules, skill } from './parts.js';
import { skillFormats } from './skill-formats.js';

const inRules = (id) => `.clinerules/${id}.md`;
const withHeader = (yaml, id) => `---\n${yaml}\n---\n${rules(id)}`;

export const cline = {
  'only-cwd': layout({
    cwd: 'a',
    folders: ['a/below', 'beside'],
    files: {
      'AGENTS.md': rules('root'),
      '.clinerules/root.md': rules('root-rule'),
      'a/AGENTS.md': rules('near'),
      'a/.clinerules/one.md': rules('near-rule'),
      'a/.cline/rules/two.md': rules('near-cline'),
      'a/below/AGENTS.md': rules('below'),
      'a/below/.clinerules': rules('below-rule'),
      'beside/AGENTS.md': rules('beside'),
    },
  }),
  'nothing-in-cwd': layout({
    cwd: 'a',
    folders: ['a'],
    files: { 'AGENTS.md': rules('root'), '.clinerules': rules('root-rule') },
  }),
  names: layout({
    files: {
      'agents.md': rules('lower'),
      'AGENTS.override.md': rules('override'),
      'CLAUDE.md': rules('claude'),
      '.cursorrules': rules('cursor'),
      '.windsurfrules': rules('windsurf'),
      '.claude/rules/a.md': rules('claude-rule'),
      '.github/copilot-instructions.md': rules('copilot'),
      '.clinerules/text.txt': rules('text'),
      '.clinerules/long.markdown': rules('markdown'),
      '.clinerules/UPPER.MD': rules('upper'),
      '.clinerules/.hidden.md': rules('hidden'),
      '.clinerules/cursor.mdc': rules('mdc'),
      '.clinerules/bare': rules('no-extension'),
      '.clinerules/AGENTS.md': rules('agents-in-rules'),
      '.clinerules/sub/deep.md': rules('deep'),
      '.clinerules/workflows/release.md': rules('workflow'),
      '.cline/rules/sub/deep.md': rules('deep-cline'),
      '.cline/loose.md': rules('loose'),
    },
  }),
  'one-file': layout({
    files: {
      'AGENTS.md': '',
      '.clinerules': withHeader('paths: ["*.py"]', 'file'),
      '.cline/rules': rules('rules-as-file'),
    },
  }),
  shadowing: layout({
    files: {
      'AGENTS.md': withHeader('name: main', 'root'),
      '.cline/rules/main.md': rules('main'),
      '.clinerules/same.md': rules('same-old'),
      '.cline/rules/same.md': rules('same-new'),
      '.clinerules/Case.txt': rules('case-old'),
      '.cline/rules/case.md': rules('case-new'),
      '.clinerules/one.md': withHeader('name: Two', 'named'),
      '.cline/rules/two.md': rules('two'),
      '.clinerules/off.md': rules('switched-off'),
      '.cline/rules/off.md': withHeader('disabled: true', 'disabled'),
      '.clinerules/empty.md': rules('under-empty'),
      '.cline/rules/empty.md': '\n',
      '.clinerules/invalid.md': rules('under-invalid'),
      '.cline/rules/invalid.md': withHeader('paths: **/*.ts', 'invalid'),
    },
  }),
  'front-matter': layout({
    files: {
      ...withFrontMatters(inRules, {
        paths: 'paths: ["**/*.py"]',
        'no-paths': 'paths: []',
        'bare-glob': 'paths: **/*.ts',
        'bare-list': 'paths:\n  - **/*.ts',
        'bare-folder': 'paths: src/**',
        colon: 'description: Use when: x',
        twice: 'a: 1\na: 2',
        tab: 'paths:\n\t- src',
        prose: 'Just a line',
        note: `description: ${rule('in-front-matter')}`,
        'listed-summary': 'description: [a]',
        disabled: 'disabled: true',
        'not-enabled': 'enabled: false',
        both: 'disabled: false\nenabled: false',
        'text-flag': 'disabled: no',
        'number-name': 'name: 3',
        'blank-name': 'name: ""',
      }),
      ...withOpenings(inRules, {
        unclosed: '---\ndisabled: true\n',
        late: '\n---\ndisabled: true\n---\n',
        bom: `${BOM}---\ndisabled: true\n---\n`,
        crlf: '---\r\ndisabled: true\r\n---\r\n',
        space: '--- \ndisabled: true\n---\n',
        'four-dashes': '---\ndisabled: true\n----\n',
        empty: '---\n---\n',
      }),
    },
  }),
  'text-as-written': layout({
    files: {
      'AGENTS.md': `${BOM}<!-- ${rule('comment')} -->\n\n@more.md\n\n${padding(150_000, { newline: '\r\n' })}${rules('far')}`,
      'more.md': rules('imported'),
    },
  }),
  links: layout({
    files: {
      'AGENTS.md': { link: 'docs/guide.md' },
      'docs/guide.md': rules('root'),
      '.clinerules': { link: 'shared' },
      'shared/a.md': rules('linked-folder'),
      '.cline/rules/file.md': { link: '../../docs/file.rst' },
      'docs/file.rst': rules('linked-file'),
      '.cline/rules/absent.md': { link: 'nowhere.md' },
    },
  }),
  'tool-output': layout(LOG_READING),
  skills: layout({
    cwd: 'a',
    files: {
      '.cline/skills/own/SKILL.md': skill('own'),
      '.clinerules/skills/old/SKILL.md': skill('old'),
      '.claude/skills/claude/SKILL.md': skill('claude'),
      '.agents/skills/shared/SKILL.md': skill('shared'),
      '.claude/skills/shared/SKILL.md': withHeader('name: Shared', 'outranked'),
      '.cline/skills/off/SKILL.md': skill('off', { frontMatter: 'disabled: true\n' }),
      '.cline/skills/group/deep/SKILL.md': skill('deep'),
      '.github/skills/foreign/SKILL.md': skill('foreign'),
      'a/.cline/skills/near/SKILL.md': skill('near'),
    },
    demands: ['own', 'old', 'claude', 'shared', 'off', 'deep', 'foreign', 'near'].map((name) => ({
      skill: name,
    })),
  }),
  'skill-formats': layout(skillFormats('.cline/skills')),
};
