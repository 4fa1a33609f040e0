import { generated, type Message } from '../message.js';
import { type Cut, costOf, wholeMessages } from './cut.js';

const HEAD_SHARE = 0.3;
const MARKER: Message = {
  role: 'assistant',
  spans: [generated('[Earlier messages were summarized]')],
};

export const summaryBased: Cut = {
  description: 'replaces the middle with a marker that holds no content',
  prepare: (messages) => (budget) => {
    const room = budget - costOf(MARKER);
    if (room < 0) return [];
    const headRoom = Math.floor(room * HEAD_SHARE);
    return [
      ...wholeMessages(messages, headRoom, 'first'),
      MARKER,
      ...wholeMessages(messages, room - headRoom, 'last'),
    ];
  },
  keeps: (tokens) => `whole messages within ${tokens}, ${HEAD_SHARE * 100}% of that for the oldest`,
  fix: 'Shorten the message that holds the rule and those before it, or have the agent send the rule again after a summary.',
};
