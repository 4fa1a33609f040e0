import { cwd } from '../../config/options.js';
import { mapping } from '../../config/validate.js';
import type { Agent } from '../agent.js';

export const copilotCli: Agent = {
  id: 'copilot-cli',
  name: 'Copilot CLI',
  description: "Copilot CLI's loader",
  version: '1.0.102',
  evidence: 'docs',
  options: mapping({ cwd }),
  load() {},
};
