import { cwd } from '../../config/options.js';
import { mapping } from '../../config/validate.js';
import type { Agent } from '../agent.js';

export const hermes: Agent = {
  id: 'hermes',
  name: 'Hermes Agent',
  description: "Hermes Agent's loader",
  version: '0.19.0',
  evidence: 'docs',
  options: mapping({ cwd }),
  load() {},
};
