import type { Agent } from '../agent.js';
import { compactor } from './compactor.js';
import { OWN_NAMES } from './files.js';
import { guard } from './guard.js';
import { explainUnread, load } from './loader.js';
import { HOME, type Options, options } from './options.js';

export const hermes: Agent<Options> = {
  id: 'hermes',
  name: HOME.agent,
  description: "Hermes Agent's loader, injection scanner and compactor",
  version: '0.19.0',
  evidence: 'ran',
  options,
  files: {
    home: HOME.home,
    usual: OWN_NAMES,
    signs: OWN_NAMES,
    reads: [
      {
        files:
          'The nearest `.hermes.md` or `HERMES.md` from `cwd` up; else, in `cwd`, `AGENTS.md`, else `CLAUDE.md`, else `.cursorrules` with `.cursor/rules/*.mdc`',
        when: 'Always, unless its injection scanner blocks the file',
        howMuch:
          '0.24 characters for each token of the window, from 20,000 to 500,000: head and tail',
      },
      {
        files: '`AGENTS.md`, else `CLAUDE.md`, else `.cursorrules`, below `cwd`',
        when: 'On demand, the first time that it works in that folder, unless the scanner blocks it',
        howMuch: 'The first 8,000 characters',
      },
      { files: 'Skills in the repository', when: 'Never' },
    ],
  },
  load,
  compactor: (_, given) => compactor(given),
  explainUnread,
  guard,
};
