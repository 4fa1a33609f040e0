import { cwd } from '../../config/options.js';
import { mapping } from '../../config/validate.js';
import type { Agent } from '../agent.js';

export const copilotVscode: Agent = {
  id: 'copilot-vscode',
  name: 'Copilot in VS Code',
  description: "Copilot in VS Code's loader",
  version: 'x',
  evidence: 'docs',
  options: mapping({ cwd }),
  load() {},
};
