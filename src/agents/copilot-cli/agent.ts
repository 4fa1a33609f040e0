import type { Agent } from '../agent.js';
import { signsOf } from '../only-skills.js';
import { compactor } from './compactor.js';
import { guard } from './guard.js';
import { load } from './loader.js';
import { log } from './log.js';
import { HOME, type Options, options } from './options.js';
import { subagentFault } from './skills.js';

export const copilotCli: Agent<Options> = {
  id: 'copilot-cli',
  name: HOME.agent,
  description: "Copilot CLI's loader and compactor",
  version: '1.0.102',
  evidence: 'ran',
  options,
  files: {
    home: HOME.home,
    usual: [HOME.home, '.github/instructions/**/*.instructions.md'],
    ...signsOf([HOME.home, '.github/instructions'], ['.github/skills']),
    folders: [
      { path: '.github/skills', holds: 'skills', takes: '**/SKILL.md' },
      { path: '.github/agents', holds: 'subagents', takes: '**/*.md', fault: subagentFault },
    ],
    reads: [
      {
        files: '`.github/copilot-instructions.md`, `AGENTS.md` and `CLAUDE.md`, down to `cwd`',
        when: 'Always',
        howMuch: 'All, with `@imports` to 8 hops, 64 files and 512 KiB',
      },
      { files: '`GEMINI.md`, down to `cwd`', when: 'Always' },
      {
        files:
          '`.github/instructions/**/*.instructions.md` and `.claude/rules/**/*.md`, of the root and of `cwd`',
        when: 'Always, if `applyTo` or `paths` is absent, `*`, `**` or `**/*`',
      },
      { files: 'The same, with other globs', when: 'On demand, when it opens a matching file' },
      {
        files: 'All of these below or beside `cwd`',
        when: 'On demand, when it opens a file in that folder',
      },
      { files: 'Skills', when: 'On demand, when called' },
    ],
  },
  load,
  compactor: (_, given) => compactor(given),
  log,
  guard,
};
