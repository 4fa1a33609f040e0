import type { OwnFolder } from '../agent.js';

/** Both versions take each folder's name in the singular too. */
const eitherNumber = (folder: OwnFolder): OwnFolder[] => [
  folder,
  { ...folder, path: folder.path.slice(0, -1) },
];

export const FOLDERS: OwnFolder[] = [
  ...eitherNumber({ path: '.opencode/skills', holds: 'skills', takes: '**/SKILL.md' }),
  ...eitherNumber({ path: '.opencode/agents', holds: 'subagents', takes: '**/*.md' }),
  ...eitherNumber({ path: '.opencode/commands', holds: 'prompts', takes: '**/*.md' }),
  ...eitherNumber({
    path: '.opencode/rules',
    holds: 'rules',
    instead: 'List it under `instructions` in opencode.json.',
    plugin: 'opencode-rules',
  }),
];
