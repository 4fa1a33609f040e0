import { rule } from '../rules.js';
import { BOM, importChain, importSpellings, layout, padding, rules, skill } from './parts.js';
import { skillFormats } from './skill-formats.js';

const SETTINGS = '.gemini/settings.json';

const bounded = (memoryBoundaryMarkers) =>
  layout({
    cwd: 'a/b',
    folders: ['a/b/below'],
    files: {
      [`a/b/${SETTINGS}`]: { context: { memoryBoundaryMarkers } },
      'GEMINI.md': rules('root'),
      'outside.md': rules('imported-outside'),
      'a/package.json': {},
      'a/GEMINI.md': rules('middle'),
      'a/inside.md': rules('imported-inside'),
      'a/b/GEMINI.md': `${rules('near')}@../../outside.md\n\n@../inside.md\n`,
      'a/b/below/GEMINI.md': `${rules('below')}@../more.md\n`,
      'a/b/more.md': rules('below-import'),
    },
  });

export const geminiCli = {
  'folder-chain': layout({
    cwd: 'a/b',
    folders: ['a/b/below', 'beside'],
    files: {
      'GEMINI.md': rules('root'),
      'AGENTS.md': rules('agents'),
      '.gemini/GEMINI.md': rules('hidden'),
      'a/GEMINI.md': '',
      'a/b/GEMINI.md': rules('near'),
      'a/b/below/GEMINI.md': `${rules('below')}@more.md\n`,
      'a/b/below/more.md': rules('below-import'),
      'beside/GEMINI.md': rules('beside'),
    },
  }),
  'import-spellings': layout({ files: importSpellings('GEMINI.md') }),
  'import-depth': layout({
    cwd: 'a',
    files: {
      'a/GEMINI.md': `${rules('near')}@../docs/hop-1.md\n\n@loop/one.md\n\n@linked.md\n`,
      ...importChain('docs', 7),
      'a/loop/one.md': `${rules('loop-one')}@two.md\n\n@from-root.md\n`,
      'a/loop/two.md': `${rules('loop-two')}@one.md\n`,
      'a/from-root.md': rules('wrong-base'),
      'a/linked.md': { link: '../real/target.md' },
      'real/target.md': `${rules('link-target')}@sibling.md\n`,
      'real/sibling.md': rules('beside-target'),
      'a/sibling.md': rules('beside-link'),
    },
  }),
  'text-as-written': layout({
    files: {
      'GEMINI.md': { link: 'AGENTS.md' },
      'AGENTS.md': `${BOM}---\nnote: ${rule('front-matter')}\n---\n\n<!-- ${rule('comment')} -->\n\nA stray \` mark.\n\n@more.md\n\nAnother \` mark.\n\n${padding(100_000, { newline: '\r\n' })}${rules('far')}`,
      'more.md': rules('between-backticks'),
    },
  }),
  'one-file-name': layout({
    folders: ['below'],
    files: {
      [SETTINGS]: { context: { fileName: 'AGENTS.md' } },
      'AGENTS.md': rules('agents'),
      'GEMINI.md': rules('gemini'),
      'below/AGENTS.md': rules('below-agents'),
      'below/GEMINI.md': rules('below-gemini'),
    },
  }),
  'several-file-names': layout({
    files: {
      [SETTINGS]:
        '{\n  // A comment.\n  "context": { "fileName": ["AGENTS.md", "docs/TEAM.md"] }\n}\n',
      'AGENTS.md': rules('agents'),
      'docs/TEAM.md': rules('team'),
      'GEMINI.md': rules('gemini'),
      'CLAUDE.md': rules('claude'),
    },
  }),
  'settings-above-cwd': layout({
    cwd: 'a',
    files: {
      [SETTINGS]: { context: { fileName: 'AGENTS.md' } },
      'AGENTS.md': rules('agents'),
      'GEMINI.md': rules('gemini'),
      'a/code.ts': '',
      '.gemini/skills/above/SKILL.md': skill('above'),
    },
    demands: [{ skill: 'above' }],
  }),
  'old-file-name-key': layout({
    files: {
      [SETTINGS]: { contextFileName: 'AGENTS.md' },
      'AGENTS.md': rules('agents'),
      'GEMINI.md': rules('gemini'),
    },
  }),
  'trailing-comma': layout({
    complaint: /Error in .*settings\.json/,
    files: { [SETTINGS]: '{ "context": { "fileName": "AGENTS.md", } }\n' },
  }),
  'boundary-marker': bounded(['package.json']),
  'boundary-not-found': bounded(['absent.txt']),
  'no-boundary-markers': bounded([]),
  'skill-formats': layout(skillFormats('.gemini/skills')),
  skills: layout({
    files: {
      'GEMINI.md': rules('root'),
      '.gemini/skills/own/SKILL.md': skill('own'),
      '.agents/skills/shared/SKILL.md': skill('shared'),
      '.claude/skills/foreign/SKILL.md': skill('foreign'),
    },
    demands: ['own', 'shared', 'foreign'].map((name) => ({ skill: name })),
  }),
};
