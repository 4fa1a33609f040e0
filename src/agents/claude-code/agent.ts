import { appendParagraph } from '../../text/edit.js';
import type { Agent } from '../agent.js';
import { importLine } from '../loading/imports.js';
import { compactor, type Restored } from './compactor.js';
import { loadClaudeFiles } from './files.js';
import { filesFromHooks } from './hooks.js';
import { log } from './log.js';
import { notImported } from './messages.js';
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
  explainUnread({ file }, { pinned }) {
    const claudeFile = pinned.find(({ source }) => source.file?.endsWith(HOME.home))?.source;
    if (!claudeFile?.file) return undefined;
    const line = importLine(claudeFile.file, file);
    return {
      ...notImported({ file, claudeFile: claudeFile.file, line }),
      edit: appendParagraph({ ...claudeFile, file: claudeFile.file }, line),
    };
  },
  pinPlace,
};
