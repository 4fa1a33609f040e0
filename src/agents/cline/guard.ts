import { join } from 'node:path';
import type { Guard } from '../guard.js';
import { projectPlugin, userPlugin } from '../guarding/plugin-file.js';

const FILE = 'plugins/compaction-guard.js';

const PLUGIN = `export default {
  name: 'compaction-guard',
  manifest: { capabilities: ['hooks'] },
  hooks: guard.clineHooks(guard.host),
};`;

export const guard: Guard = {
  project: () => [projectPlugin(`.cline/${FILE}`, PLUGIN)],
  user: ({ home, env }, script) => [
    userPlugin(join(env.CLINE_DIR || join(home, '.cline'), FILE), script, PLUGIN),
  ],
};
