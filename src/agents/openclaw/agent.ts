import type { Agent } from '../agent.js';
import { explainMentions } from '../loading/mentions.js';
import { deferSkills } from '../loading/skills.js';
import { signsOf } from '../only-skills.js';
import { compactor } from './compactor.js';
import { bootstrapFile, loadBootstrapFiles, refuseAgentDirs } from './files.js';
import { configuredStart } from './folders.js';
import { guard } from './guard.js';
import { log } from './log.js';
import { HOME, type Options, options } from './options.js';
import { loadSections, type Sections } from './sections.js';
import { SKILLS } from './skills.js';

export const openclaw: Agent<Options, Sections> = {
  id: 'openclaw',
  name: HOME.agent,
  description: "OpenClaw's loader and compactor",
  version: '2026.9.6',
  evidence: 'ran',
  options,
  files: {
    home: HOME.home,
    readsOnlyCwd: true,
    usual: ['AGENTS.md', 'SOUL.md'],
    ...signsOf(['SOUL.md', 'IDENTITY.md', '.openclaw'], ['skills'], '.claude-plugin'),
    configuredStart,
    reads: [
      {
        files:
          '`AGENTS.md`, `SOUL.md`, `IDENTITY.md`, `USER.md`, `BOOTSTRAP.md` and `MEMORY.md` in `cwd`',
        when: 'Always, unless it is a symbolic link',
        howMuch:
          '20,000 characters each and 60,000 in all: head and tail, and of `AGENTS.md` a digest',
      },
      { files: 'Skills', when: 'On demand, when called' },
    ],
  },
  load(loader, given) {
    if (refuseAgentDirs(loader).includes(loader.cwd)) return [];
    loadBootstrapFiles(loader, given);
    explainMentions(loader, HOME.agent);
    deferSkills(loader, SKILLS, [loader.cwd]);
    const agentsFile = bootstrapFile(loader, HOME.home);
    return agentsFile ? loadSections(loader, agentsFile, given.postCompactionSections) : [];
  },
  compactor: (_, given, sections) => compactor(given, sections),
  log,
  guard,
};
