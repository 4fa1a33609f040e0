import type { Agent } from '../agent.js';
import { compactor } from './compactor.js';
import { load } from './loader.js';
import { HOME, type Options, options } from './options.js';

export const copilotVscode: Agent<Options> = {
  id: 'copilot-vscode',
  name: HOME.agent,
  description: "the loader of Copilot's agent mode in VS Code",
  version: '1.114',
  evidence: 'source',
  options,
  files: {
    home: HOME.home,
    readsOnlyCwd: true,
    usual: [HOME.home, '.github/instructions/**/*.instructions.md'],
    signs: [HOME.home, '.github/instructions'],
    folders: [
      { path: '.github/instructions', holds: 'rules', takes: '**/*' },
      { path: '.github/skills', holds: 'skills', takes: '**/SKILL.md' },
      { path: '.github/agents', holds: 'subagents', takes: '**/*.md' },
      { path: '.github/prompts', holds: 'prompts', takes: '**/*.prompt.md', isShared: true },
    ],
    reads: [
      {
        files: '`.github/copilot-instructions.md`, `AGENTS.md` and `CLAUDE.md` in `cwd`',
        when: 'Always',
        howMuch: 'All, without imports',
      },
      {
        files:
          '`.github/instructions/**/*.instructions.md` whose `applyTo` is `**`, `**/*` or `*`, and `.claude/rules` without `paths:`',
        when: 'Always',
        howMuch: 'The body',
      },
      {
        files: 'Such files with other globs',
        when: 'On demand, when a matching file is attached or the model asks',
      },
      {
        files: 'Instruction files without `applyTo`, and skills',
        when: 'On demand, when the model asks for them',
      },
      {
        files: '`CLAUDE.local.md` and `.claude/CLAUDE.md`',
        when: 'Never, without `harness: local`',
      },
      {
        files: '`README.md` in `.claude/rules`, and rules more than five folders deep',
        when: 'Never',
      },
      { files: '`AGENTS.md` below `cwd`', when: 'Never, without `chat.useNestedAgentsMdFiles`' },
    ],
  },
  settingsCaveat: 'which applies only in a trusted workspace',
  load,
  compactor,
};
