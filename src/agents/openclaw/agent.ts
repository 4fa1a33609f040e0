import type { Agent } from '../agent.js';
import { explainMentions } from '../loading/mentions.js';
import { deferSkills } from '../loading/on-demand.js';
import { compactor } from './compactor.js';
import { bootstrapFile, loadBootstrapFiles } from './files.js';
import { log } from './log.js';
import { HOME, type Options, options } from './options.js';
import { type Sections, sectionsOf } from './sections.js';

export const openclaw: Agent<Options, Sections> = {
  id: 'openclaw',
  name: HOME.agent,
  description: "OpenClaw's loader and compactor",
  version: '2026.9.6',
  options,
  files: {
    home: HOME.home,
    readsOnlyCwd: true,
    usual: ['AGENTS.md', 'SOUL.md'],
    signs: ['SOUL.md', 'IDENTITY.md', '.openclaw'],
  },
  load(loader, given) {
    loadBootstrapFiles(loader, given);
    explainMentions(loader, HOME.agent);
    deferSkills(loader, ['skills', '.agents/skills'], HOME, [loader.cwd]);
    const agentsFile = bootstrapFile(loader, HOME.home);
    return agentsFile ? sectionsOf(agentsFile, given.postCompactionSections) : [];
  },
  compactor: (_, given, sections) => compactor(given, sections),
  log,
};
