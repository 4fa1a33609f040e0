import type { Agent } from '../agent.js';
import { compactor } from './compactor.js';
import { load } from './loader.js';
import { log } from './log.js';
import { HOME, type Options, options, TRUSTED_ONLY } from './options.js';

export const codex: Agent<Options> = {
  id: 'codex',
  name: HOME.agent,
  description: "Codex CLI's loader and compactor",
  version: '0.177.3',
  options,
  files: {
    home: HOME.home,
    usual: ['AGENTS.md', 'AGENTS.override.md'],
    signs: ['AGENTS.override.md', '.codex'],
    sharedSigns: ['AGENTS.md'],
  },
  settingsCaveat: TRUSTED_ONLY,
  load,
  compactor,
  log,
};
