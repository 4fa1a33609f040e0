import { type Cut, textAtEnd } from './cut.js';

export const truncateMiddle: Cut = {
  description: 'keeps both ends',
  prepare: (messages) => (budget) => {
    const half = Math.floor(budget / 2);
    return [...textAtEnd(messages, half, 'first'), ...textAtEnd(messages, half, 'last')];
  },
  keeps: (tokens) => `${tokens}, half from each end`,
  fix: 'Move the rule nearer the start, or shorten the text before it.',
};
