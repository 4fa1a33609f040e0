import type { Agent } from '../agent.js';
import { compactor } from './compactor.js';
import { guard } from './guard.js';
import { explainUnread, load } from './loader.js';
import { HOME, type Options, options } from './options.js';

export const cline: Agent<Options> = {
  id: 'cline',
  name: HOME.agent,
  description: "The Cline CLI's loader and compactor",
  version: '3.0.76',
  evidence: 'ran',
  options,
  files: {
    home: HOME.home,
    readsOnlyCwd: true,
    usual: ['.clinerules', '.clinerules/*.{md,markdown,txt}', '.cline/rules/*.{md,markdown,txt}'],
    signs: ['.clinerules', '.cline'],
    folders: [
      { path: '.cline/skills', holds: 'skills', takes: '*/SKILL.md' },
      { path: '.clinerules/workflows', holds: 'prompts', takes: '**/*' },
    ],
    reads: [
      {
        files:
          '`AGENTS.md`, the file `.clinerules`, and the `.md`, `.markdown` and `.txt` files in `.clinerules/` and `.cline/rules/`, of `cwd` only',
        when: 'Always, whatever `paths:` says',
        howMuch: 'All but the front matter',
      },
      {
        files: 'Their subfolders, and rules with invalid front matter or a name that is taken',
        when: 'Never',
      },
      { files: 'Skills of the root', when: 'On demand, when called' },
    ],
  },
  load,
  compactor: (_, given) => compactor(given),
  explainUnread,
  guard,
};
