import type { Agent } from '../agent.js';
import { compactor, type Loaded } from './compactor.js';
import { explainUnread, load } from './loader.js';
import { log } from './log.js';
import { HOME, type Options, options, SETTINGS_FILE } from './options.js';
import { pinPlace } from './pin-hooks.js';

export const claudeCode: Agent<Options, Loaded> = {
  id: 'claude-code',
  name: HOME.agent,
  description: "Claude Code's loader and compactor",
  version: '2.1.358',
  options,
  files: {
    home: HOME.home,
    usual: ['CLAUDE.md', '.claude/CLAUDE.md', '.claude/rules/**/*.md'],
    // Not the folder itself: one user's session leaves an ignored settings file in it.
    signs: [
      'CLAUDE.md',
      '.claude/CLAUDE.md',
      '.claude/rules',
      '.claude/skills',
      '.claude/commands',
      SETTINGS_FILE,
    ],
  },
  load,
  compactor,
  log,
  explainUnread,
  pinPlace,
};
