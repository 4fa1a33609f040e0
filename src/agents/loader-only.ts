import { cwd } from '../config/options.js';
import { mapping } from '../config/validate.js';
import type { Agent, AgentFiles } from './agent.js';
import type { Loader } from './loading/loader.js';
import { deferSkills } from './loading/skills.js';
import { standardSkills } from './loading/standard-skills.js';

interface Editor extends Pick<Agent, 'id' | 'name' | 'version' | 'evidence'> {
  files: AgentFiles;
  skillFolders: string[];
  load(loader: Loader): void;
}

/**
 * An editor of which we know only what it loads. Its files are often left over from a trial, so
 * only a change that causes a loss is stopped.
 */
export const loaderOnly = ({ skillFolders, load, files, ...agent }: Editor): Agent => ({
  ...agent,
  description: `${agent.name}'s loader`,
  options: mapping({ cwd }),
  files: {
    ...files,
    readsOnlyCwd: true,
    reads: [...files.reads, { files: 'Skills', when: 'On demand, when the model asks for them' }],
  },
  load(loader) {
    loader.warns = 'unless-caused';
    load(loader);
    const home = { agent: agent.name, home: files.home };
    deferSkills(loader, standardSkills(home, skillFolders), [loader.cwd]);
  },
});
