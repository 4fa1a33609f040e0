import { rule } from '../rules.js';
import { BOM, LOG_READING, layout, padding, rules, skill } from './parts.js';
import { skillFormats } from './skill-formats.js';

export const opencode = {
  'folder-chain': layout({
    cwd: 'a/b',
    folders: ['a/b/below', 'a/b/claude', 'a/b/context', 'beside'],
    files: {
      'AGENTS.md': rules('root'),
      'AGENTS.override.md': rules('override'),
      'CLAUDE.md': rules('root-claude'),
      'a/CLAUDE.md': rules('middle-claude'),
      'a/b/AGENTS.md': rules('near'),
      'a/b/below/AGENTS.md': rules('below'),
      'a/b/below/CLAUDE.md': rules('below-outranked'),
      'a/b/claude/CLAUDE.md': rules('below-claude'),
      'a/b/context/CONTEXT.md': rules('below-context'),
      'beside/AGENTS.md': rules('beside'),
    },
  }),
  'claude-fallback': layout({
    cwd: 'a',
    files: {
      'CLAUDE.md': rules('root'),
      '.claude/CLAUDE.md': rules('hidden'),
      '.claude/rules/style.md': rules('rule'),
      'a/CLAUDE.md': rules('near'),
      'a/CONTEXT.md': rules('context'),
    },
  }),
  'context-fallback': layout({
    files: { 'AGENTS.md': { link: 'absent.md' }, 'CONTEXT.md': rules('context') },
  }),
  'empty-agents': layout({ cwd: 'a', files: { 'AGENTS.md': '', 'a/CLAUDE.md': rules('claude') } }),
  'text-as-written': layout({
    files: {
      'AGENTS.md': { link: 'docs/guide.md' },
      'docs/guide.md': `${BOM}---\nnote: ${rule('front-matter')}\n---\n\n<!-- ${rule('comment')} -->\n\n@more.md\n\n${padding(100_000, { newline: '\r\n' })}${rules('far')}`,
      'more.md': rules('imported'),
    },
  }),
  instructions: layout({
    cwd: 'a',
    files: {
      'opencode.json': {
        instructions: [
          'docs/*.md',
          'STYLE.md',
          '.cursor/rules/**/*.mdc',
          './dotted.md',
          'absent.md',
        ],
      },
      'AGENTS.md': rules('root'),
      'docs/one.md': rules('glob'),
      'docs/.hidden.md': rules('glob-hidden'),
      'docs/deep/two.md': rules('too-deep'),
      'STYLE.md': rules('style'),
      'a/STYLE.md': rules('near-style'),
      'a/docs/one.md': rules('near-glob'),
      '.cursor/rules/deep/three.mdc': rules('cursor'),
      'dotted.md': rules('dotted'),
    },
  }),
  'several-configs': layout({
    cwd: 'a',
    files: {
      'opencode.json': { instructions: ['one.md'] },
      'opencode.jsonc': '{\n  // A comment.\n  "instructions": ["two.md",],\n}\n',
      '.opencode/opencode.json': { instructions: ['three.md'] },
      'a/opencode.json': { instructions: ['four.md'] },
      ...Object.fromEntries(['one', 'two', 'three', 'four'].map((id) => [`${id}.md`, rules(id)])),
      '.opencode/three.md': rules('beside-config'),
      '.opencode/AGENTS.md': rules('hidden-agents'),
    },
  }),
  'tool-output': layout(LOG_READING),
  // A skill without a description can be called by name, but the model is not told of it.
  'skill-formats': layout(
    skillFormats('.opencode/skills', (name) => ({ skill: name, ifListed: `<name>${name}</name>` })),
  ),
  skills: layout({
    files: {
      'AGENTS.md': rules('root'),
      '.opencode/skills/own/SKILL.md': skill('own'),
      '.opencode/skill/singular/SKILL.md': skill('singular'),
      '.claude/skills/claude/SKILL.md': skill('claude'),
      '.agents/skills/shared/SKILL.md': skill('shared'),
      '.gemini/skills/foreign/SKILL.md': skill('foreign'),
    },
    demands: ['own', 'singular', 'claude', 'shared', 'foreign'].map((name) => ({ skill: name })),
  }),
};
