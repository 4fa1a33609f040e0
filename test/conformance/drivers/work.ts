import { filler } from '../../support/repository.js';

const TURNS = 8;
const LINES_PER_TURN = 400;

export const workTurn = (lines) => ({ user: 'What else is there?', reply: filler(lines) });

/** Enough to push the opening out of any verbatim tail, then a reply whose reported usage trips the trigger. */
export const workReportedAs = (reportedTokens) => [
  ...Array.from({ length: TURNS }, () => workTurn(LINES_PER_TURN)),
  { user: 'Is that all?', reportedTokens },
];

/** Calls in the middle of a turn. The guard's scenario gives each `work` a long file of its own to read. */
export const reads = (count) => Array.from({ length: count }, () => ({ work: true }));

export const readsReportedAs = (reportedTokens, count = 5) => [
  ...reads(count),
  { work: true, reportedTokens },
];

export const SUBAGENT_TASK = 'What is here?';
