import * as v from 'valibot';
import type { Message } from '../../compaction/message.js';
import {
  byCharacters,
  keepEnds,
  pastToolResults,
  tailStart,
  take,
  toolOutputCutTo,
} from '../../compaction/session/history.js';
import { summaryMessage } from '../../compaction/session/session.js';
import { amount, cwd, fraction, names, windowTokens } from '../../config/options.js';
import { mapping } from '../../config/validate.js';
import { number } from '../../text/phrases.js';
import type { Agent } from '../agent.js';
import { explainMentions } from '../loading/imports.js';
import { deferSkills } from '../loading/on-demand.js';
import { bootstrapFile, loadBootstrapFiles, sectionsOf } from './files.js';

const MAX_TOOL_RESULT_SHARE = 0.3;

const options = mapping({
  cwd,
  bootstrapMaxChars: v.optional(amount, 20_000),
  bootstrapTotalMaxChars: v.optional(amount, 60_000),
  userMaxChars: v.optional(amount, 4000),
  minFileChars: v.optional(amount, 64),
  headRatio: v.optional(fraction, 0.75),
  tailRatio: v.optional(fraction, 0.25),
  agentsHeadRatio: v.optional(fraction, 0.45),
  agentsDigestRatio: v.optional(fraction, 0.35),
  agentsTailRatio: v.optional(fraction, 0.15),
  digestLineChars: v.optional(amount, 240),
  contextWindow: v.optional(windowTokens, 200_000),
  reserveTokens: v.optional(amount, 20_000),
  maxReserveRatio: v.optional(fraction, 0.25),
  keepRecentTokens: v.optional(amount, 20_000),
  toolResultMaxChars: v.optional(amount, 2000),
  liveToolResultMaxChars: v.optional(amount),
  postCompactionSections: v.optional(names, []),
  postCompactionMaxChars: v.optional(amount, 1800),
  summarySectionChars: v.optional(amount, 2000),
});

export const openclaw: Agent<v.InferOutput<typeof options>> = {
  name: 'OpenClaw',
  description: "OpenClaw's loader and compactor",
  version: '2026.9.6',
  options,
  home: 'AGENTS.md',
  start(loader, given) {
    loadBootstrapFiles(loader, given);
    explainMentions(loader, 'OpenClaw');
    deferSkills(loader, ['skills', '.agents/skills'], 'OpenClaw', 'AGENTS.md', [loader.cwd]);
    const agentsFile = bootstrapFile(loader, 'AGENTS.md');
    const sections = take(
      agentsFile ? sectionsOf(agentsFile, given.postCompactionSections) : [],
      // The sections come twice: in a refresher, and in the default safeguard mode also in the summary.
      Math.max(given.postCompactionMaxChars, given.summarySectionChars),
      'first',
    );
    const refresher: Message[] = sections.length > 0 ? [{ role: 'system', spans: sections }] : [];

    const { contextWindow: window, keepRecentTokens, toolResultMaxChars } = given;
    const trigger =
      window - Math.min(given.reserveTokens, Math.floor(window * given.maxReserveRatio));
    const liveCap = given.liveToolResultMaxChars ?? liveToolResultCap(window);
    return {
      window,
      measure: byCharacters,
      toolOutput: {
        cut: (message) => keepEnds(message, liveCap, 0),
        reason: `OpenClaw cuts tool output at ${number(liveCap)} characters.`,
      },
      beforeCall(session) {
        if (session.tokens <= trigger) return;
        const { history } = session;
        const summary = summaryMessage('user');
        const room = trigger - session.measure([...session.pinned, summary, ...refresher]);
        // The message that takes the sum past the budget is kept too, unless the tail must be shortened to fit.
        const wanted = tailStart(history, keepRecentTokens - 1, byCharacters) - 1;
        const start = pastToolResults(
          history,
          Math.max(wanted, tailStart(history, room, byCharacters)),
        );
        session.summarize({
          trigger: `over ${number(trigger)} tokens`,
          effect: `keeps the newest ${number(keepRecentTokens)} tokens and leaves the rest to the summary.`,
          next: [summary, ...history.slice(start), ...refresher],
          shown: {
            cut: toolOutputCutTo(toolResultMaxChars),
            reason: `shows the summarizer only the first ${number(toolResultMaxChars)} characters of each tool result.`,
          },
        });
      },
    };
  },
};

function liveToolResultCap(window: number): number {
  const cap = window >= 200_000 ? 64_000 : window >= 100_000 ? 32_000 : 16_000;
  return Math.min(cap, Math.floor(window * MAX_TOOL_RESULT_SHARE) * 4);
}
