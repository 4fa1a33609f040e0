import { cwd } from '../../config/options.js';
import { mapping } from '../../config/validate.js';
import type { Agent } from '../agent.js';

export const windsurf: Agent = {
  id: 'windsurf',
  name: 'Windsurf',
  description: "Windsurf's loader",
  version: 'x',
  evidence: 'docs',
  options: mapping({ cwd }),
  load() {},
};
