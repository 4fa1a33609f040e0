import type { Agent } from '../agent.js';
import { opencodeGuard } from '../guarding/opencode.js';
import { CONFIG_NAMES, signOfVersion } from '../loading/opencode.js';
import { FOLDERS } from '../opencode/folders.js';
import { compactor } from './compactor.js';
import { explainUnread, load } from './loader.js';
import { log } from './log.js';
import { HOME, type Options, options } from './options.js';

export const opencode2: Agent<Options> = {
  id: 'opencode-2',
  name: HOME.agent,
  description: "OpenCode 2's loader and compactor",
  version: '2.2.5',
  evidence: 'ran',
  options,
  files: {
    home: HOME.home,
    usual: ['AGENTS.md'],
    // It has no file that OpenCode 1 has not. Only some keys tell them apart.
    signs: CONFIG_NAMES,
    isRuledOut: (tree, folder) => !signOfVersion(tree, folder, 2),
    folders: FOLDERS,
    reads: [
      {
        files: 'Every `AGENTS.md` down to `cwd`, and `instructions` of `opencode.json`',
        when: 'Always',
      },
      {
        files: '`AGENTS.md` in any other folder',
        when: 'On demand, when it opens a file in that folder',
      },
      {
        files: 'Skills',
        when: 'On demand, when called',
        howMuch: '2,000 lines or 51,200 bytes of each',
      },
      { files: '`CLAUDE.md`, `CONTEXT.md`', when: 'Never' },
    ],
  },
  load,
  compactor,
  log,
  explainUnread,
  guard: {
    ...opencodeGuard,
    limits:
      'A forked session gets back only what was typed after the fork. OpenCode 2 passes on ' +
      "its own commands, an MCP server's prompts and a template with no fixed words as typed text.",
  },
};
