import type { Agent } from '../agent.js';
import { compactor } from './compactor.js';
import { load } from './loader.js';
import { log } from './log.js';
import { HOME, type Options, options } from './options.js';

export const opencode: Agent<Options> = {
  id: 'opencode',
  name: HOME.agent,
  description: "OpenCode's loader and compactor",
  version: '1.19.5',
  options,
  files: {
    home: HOME.home,
    usual: ['AGENTS.md'],
    signs: ['opencode.json', 'opencode.jsonc', '.opencode'],
  },
  load,
  compactor,
  log,
};
