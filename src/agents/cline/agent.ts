import { cwd } from '../../config/options.js';
import { mapping } from '../../config/validate.js';
import type { Agent } from '../agent.js';

export const cline: Agent = {
  id: 'cline',
  name: 'Cline',
  description: "Cline's loader",
  version: '3.0.76',
  evidence: 'docs',
  options: mapping({ cwd }),
  load() {},
};
