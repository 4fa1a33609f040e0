import type { Agent } from '../agent.js';
import { signsOf } from '../only-skills.js';
import { compactor } from './compactor.js';
import { guard } from './guard.js';
import { load } from './loader.js';
import { log } from './log.js';
import { HOME, type Options, options, TRUSTED_ONLY } from './options.js';

const MOVE_HOME = 'Move the text to the AGENTS.md beside .codex, or name the file there.';

export const codex: Agent<Options> = {
  id: 'codex',
  name: HOME.agent,
  description: "Codex CLI's loader and compactor",
  version: '0.177.3',
  evidence: 'ran',
  options,
  files: {
    home: HOME.home,
    usual: ['AGENTS.md', 'AGENTS.override.md'],
    ...signsOf(['AGENTS.override.md', '.codex', 'AGENTS.md'], ['.agents/skills']),
    folders: [
      { path: '.agents/skills', holds: 'skills', takes: '**/SKILL.md' },
      { path: '.codex/skills', holds: 'skills', takes: '**/SKILL.md' },
      { path: '.codex/rules', holds: 'rules', instead: MOVE_HOME },
      {
        path: '.codex',
        holds: 'rules',
        only: ['AGENTS.md', 'instructions.md'],
        instead: MOVE_HOME,
      },
    ],
    hooks: {
      file: '.codex/hooks.json',
      unheardOn: ['PreCompact', 'PostCompact'],
      instead: 'Print it from a SessionStart hook with the matcher `compact`.',
    },
    reads: [
      {
        files:
          'One file in each folder down to `cwd`: `AGENTS.override.md`, `AGENTS.md` or a fallback name',
        when: 'Always',
        howMuch: '32,768 bytes of all together',
      },
      {
        files: '`developer_instructions` and `model_instructions_file` of `.codex/config.toml`',
        when: 'Always, in a trusted project',
      },
      { files: 'Skills', when: 'On demand, when called' },
      { files: '`AGENTS.md` below `cwd`', when: 'Never' },
    ],
  },
  settingsCaveat: TRUSTED_ONLY,
  load,
  compactor,
  log,
  guard,
};
