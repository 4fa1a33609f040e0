import { cwd } from '../../config/options.js';
import { mapping } from '../../config/validate.js';
import type { Agent } from '../agent.js';

export const cursor: Agent = {
  id: 'cursor',
  name: 'Cursor',
  description: "Cursor's loader",
  version: 'x',
  evidence: 'docs',
  options: mapping({ cwd }),
  load() {},
};
