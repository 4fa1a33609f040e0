import type { Agent } from '../agent.js';
import { opencodeGuard } from '../guarding/opencode.js';
import { signOfVersion } from '../loading/opencode.js';
import { compactor } from './compactor.js';
import { FOLDERS } from './folders.js';
import { load } from './loader.js';
import { log } from './log.js';
import { HOME, type Options, options } from './options.js';

export const opencode: Agent<Options> = {
  id: 'opencode',
  name: HOME.agent,
  description: "OpenCode's loader and compactor",
  version: '1.19.5',
  evidence: 'ran',
  options,
  files: {
    home: HOME.home,
    usual: ['AGENTS.md'],
    signs: ['opencode.json', 'opencode.jsonc', '.opencode'],
    isRuledOut: (tree, folder) =>
      signOfVersion(tree, folder, 2) !== undefined && !signOfVersion(tree, folder, 1),
    folders: FOLDERS,
    reads: [
      {
        files:
          'Every `AGENTS.md` down to `cwd` (else `CLAUDE.md`, else `CONTEXT.md`), and `instructions` of `opencode.json`',
        when: 'Always',
      },
      {
        files: 'The same names below `cwd`',
        when: 'On demand, when it opens a file in that folder',
      },
      { files: 'Skills', when: 'On demand, when called' },
    ],
  },
  load,
  compactor,
  log,
  guard: opencodeGuard,
};
