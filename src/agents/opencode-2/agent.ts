import { cwd } from '../../config/options.js';
import { mapping } from '../../config/validate.js';
import type { Agent } from '../agent.js';

export const opencode2: Agent = {
  id: 'opencode-2',
  name: 'OpenCode 2',
  description: "OpenCode 2's loader",
  version: '2.2.5',
  evidence: 'docs',
  options: mapping({ cwd }),
  load() {},
};
