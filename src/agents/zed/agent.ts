import { posix } from 'node:path';
import { foldersDownTo } from '../../repository/globs.js';
import { loaderOnly } from '../loader-only.js';
import { firstFound } from '../loading/first-found.js';
import { pinAtStart } from '../loading/routes.js';
import { filesInCwd } from '../loading/rule-folders.js';

const agent = 'Zed';
const OF_OTHERS = [
  '.cursorrules',
  '.windsurfrules',
  '.clinerules',
  '.github/copilot-instructions.md',
];
const LAST_RESORTS = ['CLAUDE.md', 'GEMINI.md'];
const NAMES = ['.rules', ...OF_OTHERS, 'AGENT.md', 'AGENTS.md', ...LAST_RESORTS];

export const zed = loaderOnly({
  id: 'zed',
  name: agent,
  version: '1.28',
  evidence: 'source',
  files: {
    home: 'AGENTS.md',
    usual: ['.rules', 'AGENT.md'],
    signs: ['.rules', '.zed'],
    // A folder named `.rules` is some team's own.
    isRuledOut: (tree, folder) =>
      foldersDownTo(folder).every(
        (parent) =>
          tree.folder(posix.join(parent, '.zed')) === undefined &&
          tree.read(posix.join(parent, '.rules')).kind === 'missing',
      ),
    reads: [
      {
        files: `The first in \`cwd\` of ${NAMES.map((name) => `\`${name}\``).join(', ')}`,
        when: 'Always',
        howMuch: 'All, without imports',
      },
    ],
  },
  skillFolders: ['.agents/skills'],
  load(loader) {
    const search = { agent, borrowed: [...OF_OTHERS, ...LAST_RESORTS] };
    const places = NAMES.map((name) => filesInCwd(loader, name));
    for (const source of firstFound(loader, search, places)) pinAtStart(loader, agent, source);
  },
});
