import { type Cut, textAtEnd } from './cut.js';

export const truncateFront: Cut = {
  description: 'drops tokens from the start',
  prepare: (messages) => (budget) => textAtEnd(messages, budget, 'last'),
  keeps: (tokens) => `the last ${tokens}`,
  fix: 'Have the agent send the rule again after a cut. If it never cuts from the front, leave this strategy out of `gate.strategies`.',
};
