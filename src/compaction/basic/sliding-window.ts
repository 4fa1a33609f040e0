import { type Cut, wholeMessages } from './cut.js';

export const slidingWindow: Cut = {
  description: 'keeps the newest whole messages that fit',
  prepare: (messages) => (budget) => wholeMessages(messages, budget, 'last'),
  keeps: (tokens) => `the newest whole messages within ${tokens}`,
  fix: 'Have the agent keep the rule outside its window. If it uses no such window, leave this strategy out of `gate.strategies`.',
};
