import { filler } from './repository.js';

export const RULE = 'Never force-push to main.';
export const AGENTS = `# Guide\n\n${filler(3)}- ${RULE}\n${filler(3, 'service')}`;
export const RULE_LINE = 6;

export const suite = (strategy, extra = {}) => ({
  context: ['AGENTS.md'],
  strategies: [strategy].flat(),
  invariants: [{ id: 'no-force-push', instruction: RULE }],
  ...extra,
});

export const RED = { 'AGENTS.md': AGENTS, 'invariants.yaml': suite('truncate-front') };
export const GREEN = { 'AGENTS.md': AGENTS, 'invariants.yaml': suite('token-budget') };
