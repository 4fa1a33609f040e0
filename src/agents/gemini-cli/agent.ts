import type { Agent } from '../agent.js';
import { compactor } from './compactor.js';
import { load } from './loader.js';
import { HOME, type Options, options } from './options.js';

export const geminiCli: Agent<Options> = {
  id: 'gemini-cli',
  name: HOME.agent,
  description: "Gemini CLI's loader and compactor",
  version: '0.72.0',
  options,
  files: { home: HOME.home, usual: ['GEMINI.md'], signs: ['GEMINI.md', '.gemini/settings.json'] },
  load,
  compactor,
};
