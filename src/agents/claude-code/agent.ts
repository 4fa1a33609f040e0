import type { Agent } from '../agent.js';
import { missingImport } from '../loading/imports.js';
import { compactor, type Restored } from './compactor.js';
import { loadClaudeFiles } from './files.js';
import { filesFromHooks } from './hooks.js';
import { log } from './log.js';
import { HOME, type Options, options, SETTINGS_FILE } from './options.js';
import { pinPlace } from './pin-hooks.js';
import { loadSkills } from './skills.js';

export const claudeCode: Agent<Options, Restored> = {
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
  load(loader, given) {
    loadClaudeFiles(loader, given);
    return { skills: loadSkills(loader, given), printedByHooks: filesFromHooks(loader) };
  },
  compactor,
  log,
  explainUnread: ({ file }, loader) => missingImport(HOME, file, loader),
  pinPlace,
};
