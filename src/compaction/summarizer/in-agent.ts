import { givenText, splitPrompt } from '../message.js';
import type { Run, View } from '../run.js';
import type { Setup } from '../strategy.js';
import { summarizeInRounds } from './rounds.js';
import type { Summarizer } from './summarizer.js';
import { KEEP_IN_SUMMARY } from './views.js';

/**
 * An agent's run, with real summaries in place of what it leaves to one. The model of the agent
 * still says how often it compacts and what it keeps word for word. The summarizer gets a short
 * conversation, and not the agent's whole window, which would cost a hundred times as much.
 */
export function withRealSummaries(run: Run, summarizer: Summarizer, setup: Setup<unknown>): Run {
  const { scenario, entry, sizes } = setup;
  const roundsAt = (size: number) =>
    Math.min(entry.rounds, run.trace?.compactionsAt(size).length ?? 0);
  const conversation = {
    prompt: splitPrompt(run.viewsAt(100)[0]?.messages ?? []).prompt,
    turns: splitPrompt(scenario.firstMessages).turns,
    isComplete: scenario.hasConversation,
  };
  const real = summarizeInRounds(summarizer, conversation, Math.max(...sizes.map(roundsAt)));

  function viewsAt(size: number): View[] {
    const views = run.viewsAt(size);
    const last = views.at(-1) as View;
    const summaries = real.views.filter(({ round = 0 }) => round <= roundsAt(size));
    return [
      ...views.filter(({ summarized }) => summarized.length === 0),
      ...summaries.map((view) => ({
        ...view,
        messages: [{ role: 'system' as const, spans: givenText(last.messages) }, ...view.messages],
        onDemand: last.onDemand,
      })),
    ];
  }
  return {
    ...run,
    sources: [...run.sources, ...real.sources],
    viewsAt,
    fixForRewording: KEEP_IN_SUMMARY,
  };
}
