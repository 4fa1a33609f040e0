import { messageIfAny } from '../../compaction/message.js';
import {
  byCharacters,
  keepEnds,
  pastToolResults,
  tailStart,
  take,
} from '../../compaction/session/history.js';
import {
  type CompactionPolicy,
  showsStartOfToolOutput,
  summaryMessage,
} from '../../compaction/session/policy.js';
import { number } from '../../text/phrases.js';
import type { Options } from './options.js';
import type { Sections } from './sections.js';

const MAX_TOOL_RESULT_SHARE = 0.3;
const TOOL_RESULT_CAPS = [
  { minWindow: 200_000, characters: 64_000 },
  { minWindow: 100_000, characters: 32_000 },
];
const SMALLEST_TOOL_RESULT_CAP = 16_000;

export function compactor(given: Options, sections: Sections): CompactionPolicy {
  // The sections come twice: in a refresher, and in the default safeguard mode in the summary too.
  const sectionCharacters = Math.max(given.postCompactionMaxChars, given.summarySectionChars);
  const refresher = messageIfAny('system', take(sections, sectionCharacters, 'first'));

  const { contextWindow: window, keepRecentTokens: keptTokens } = given;
  const reserve = Math.min(given.reserveTokens, Math.floor(window * given.maxReserveRatio));
  const trigger = window - reserve;
  const liveCap = given.liveToolResultMaxChars ?? liveToolResultCap(window);
  return {
    window,
    measure: byCharacters,
    toolOutput: {
      cut: (message) => keepEnds(message, liveCap, 0),
      description: `OpenClaw cuts tool output at ${number(liveCap)} characters.`,
    },
    beforeCall(session) {
      if (session.tokens <= trigger) return;
      const { history } = session;
      const summary = summaryMessage('user');
      const room = trigger - session.measure([...session.pinned, summary, ...refresher]);
      // The message that takes the sum past the budget is kept too, if there is room for it.
      const wanted = tailStart(history, keptTokens - 1, byCharacters) - 1;
      const fitting = tailStart(history, room, byCharacters);
      const start = pastToolResults(history, Math.max(wanted, fitting));
      session.summarize({
        trigger: `over ${number(trigger)} tokens`,
        effect: `keeps the newest ${number(keptTokens)} tokens and leaves the rest to the summary.`,
        next: [summary, ...history.slice(start), ...refresher],
        shown: showsStartOfToolOutput(given.toolResultMaxChars),
      });
    },
  };
}

function liveToolResultCap(window: number): number {
  const cap = TOOL_RESULT_CAPS.find(({ minWindow }) => window >= minWindow)?.characters;
  return Math.min(cap ?? SMALLEST_TOOL_RESULT_CAP, Math.floor(window * MAX_TOOL_RESULT_SHARE) * 4);
}
