import { type Cut, textAtEnd } from './cut.js';

export const truncateBack: Cut = {
  description: 'drops tokens from the end',
  prepare: (messages) => (budget) => textAtEnd(messages, budget, 'first'),
  keeps: (tokens) => `the first ${tokens}`,
  fix: 'Move the rule nearer the start, or shorten the text before it.',
};
