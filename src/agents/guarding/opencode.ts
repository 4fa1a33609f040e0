// Both versions of OpenCode load every file of one folder, so one plug-in speaks to both.
import { join } from 'node:path';
import type { Guard } from '../guard.js';
import { projectPlugin, userPlugin } from './plugin-file.js';

const FILE = 'plugins/compaction-guard.js';

const PLUGIN = `export default {
  id: 'compaction-guard',
  server: async (input) => guard.opencodeHooks(guard.host, input),
  setup: (context) => guard.setUpOpencode2(guard.host, context),
};`;

export const opencodeGuard: Guard = {
  project: () => [projectPlugin(`.opencode/${FILE}`, PLUGIN)],
  user: ({ home, env }, script) => [
    userPlugin(
      join(env.XDG_CONFIG_HOME || join(home, '.config'), 'opencode', FILE),
      script,
      PLUGIN,
    ),
  ],
};
