import { cwd } from '../../config/options.js';
import { mapping } from '../../config/validate.js';
import type { Agent } from '../agent.js';
import { HOME, load } from './loader.js';

export const cursor: Agent = {
  id: 'cursor',
  name: HOME.agent,
  description: "Cursor's loader",
  version: '2026-12-25',
  evidence: 'docs',
  options: mapping({ cwd }),
  files: {
    home: HOME.home,
    readsOnlyCwd: true,
    usual: ['.cursorrules', '.cursor/rules/**/*.mdc'],
    signs: ['.cursorrules', '.cursor/rules', '.cursor/skills'],
    folders: [
      { path: '.cursor/rules', holds: 'rules', takes: '**/*' },
      { path: '.cursor/skills', holds: 'skills', takes: '**/SKILL.md' },
      { path: '.cursor/agents', holds: 'subagents', takes: '**/*' },
      { path: '.cursor/commands', holds: 'prompts', takes: '**/*' },
    ],
    reads: [
      { files: '`AGENTS.md`, `CLAUDE.md` and `.cursorrules` in `cwd`', when: 'Always' },
      {
        files: '`.cursor/rules/**/*.mdc` with `alwaysApply: true`',
        when: 'Always',
        howMuch: 'The body',
      },
      {
        files: 'Such rules with `globs`, and `AGENTS.md` and rules below `cwd`',
        when: 'On demand, when a file that they are for is in the context',
      },
      {
        files: 'Rules with only a `description`, files that a rule names with `@`, and skills',
        when: 'On demand, when the model asks for them',
      },
      {
        files: 'Rules with none of these, and `.md` files in `.cursor/rules`',
        when: 'Never by itself',
      },
    ],
  },
  load,
  guard: { limits: 'No hook of Cursor can add text in time after a compaction.' },
};
