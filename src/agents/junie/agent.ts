import { loaderOnly } from '../loader-only.js';
import { firstFound } from '../loading/first-found.js';
import { pinAtStart } from '../loading/routes.js';
import { filesInCwd } from '../loading/rule-folders.js';

const agent = 'Junie';
const OWN = '.junie/AGENTS.md';
const EXTRAS = ['.junie/playbook.md', '.junie/rules/*.md'];
const LEGACY = ['.junie/guidelines.md', '.junie/guidelines/*.md'];

export const junie = loaderOnly({
  id: 'junie',
  name: agent,
  version: '2026-08',
  evidence: 'docs',
  files: {
    home: 'AGENTS.md',
    usual: [OWN, ...EXTRAS, ...LEGACY],
    signs: ['.junie'],
    folders: [
      { path: '.junie/skills', holds: 'skills', takes: '**/SKILL.md' },
      { path: '.junie/agents', holds: 'subagents', takes: '**/*' },
      { path: '.junie/commands', holds: 'prompts', takes: '**/*' },
    ],
    reads: [
      { files: '`.junie/AGENTS.md` in `cwd`', when: 'Always' },
      {
        files: '`AGENTS.md`, `.junie/playbook.md` and `.junie/rules/*.md`',
        when: 'Always, without `.junie/AGENTS.md`',
      },
      {
        files: '`.junie/guidelines.md` and `.junie/guidelines/*.md`',
        when: 'Always, without either `AGENTS.md`',
      },
    ],
  },
  skillFolders: ['.junie/skills', '.agents/skills'],
  load(loader) {
    const shared = filesInCwd(loader, 'AGENTS.md');
    const extras = filesInCwd(loader, ...EXTRAS);
    const legacy = filesInCwd(loader, ...LEGACY);
    // Its docs do not say what becomes of the extras without an AGENTS.md, so they hide nothing.
    const rest = shared.length > 0 ? [[...shared, ...extras], legacy] : [[...legacy, ...extras]];
    const taken = firstFound(loader, { agent, isUnsure: true }, [filesInCwd(loader, OWN), ...rest]);
    for (const source of taken) pinAtStart(loader, agent, source);
  },
});
