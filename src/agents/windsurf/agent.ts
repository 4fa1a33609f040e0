import type { Agent } from '../agent.js';
import { load } from './loader.js';
import { HOME, type Options, options } from './options.js';

const CAP = 'The first 12,000 characters of each';

export const windsurf: Agent<Options> = {
  id: 'windsurf',
  name: HOME.agent,
  description: "Windsurf's loader",
  version: '2026-10',
  evidence: 'docs',
  options,
  files: {
    home: HOME.home,
    readsOnlyCwd: true,
    usual: ['.windsurfrules', '.devin/rules/**/*.md', '.windsurf/rules/**/*.md'],
    signs: [
      '.windsurfrules',
      '.devin/rules',
      '.windsurf/rules',
      '.windsurf/skills',
      '.devin/skills',
      '.devin/config.json',
    ],
    folders: [
      { path: '.windsurf/rules', holds: 'rules', takes: '**/*' },
      { path: '.windsurf/skills', holds: 'skills', takes: '**/SKILL.md' },
      { path: '.windsurf/workflows', holds: 'prompts', takes: '**/*.md' },
    ],
    reads: [
      {
        files: '`AGENTS.md` in `cwd`',
        when: 'Always',
        howMuch: 'The first 16,384 bytes, as users report',
      },
      {
        files:
          '`.windsurfrules` in `cwd`, and rules with `trigger: always_on` in `.devin/rules` or `.windsurf/rules`',
        when: 'Always',
        howMuch: CAP,
      },
      {
        files: 'Rules with `trigger: glob`, and `AGENTS.md` and rules below `cwd`',
        when: 'On demand, when it works on a file that they are for',
        howMuch: `${CAP} rule`,
      },
      {
        files: 'Rules with `trigger: model_decision`, and skills',
        when: 'On demand, when the model asks for them',
        howMuch: `${CAP} rule`,
      },
      { files: 'Rules with `trigger: manual`, or with no trigger', when: 'Never by itself' },
    ],
  },
  load,
};
