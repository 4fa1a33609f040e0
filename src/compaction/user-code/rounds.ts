import type { ChatMessage } from '../../text/chat.js';
import type { Span } from '../../text/source.js';
import { each, type Task } from '../../text/task.js';
import { generatedWork, TURNS_PER_ROUND } from '../generated-work.js';
import {
  charactersIn,
  charactersInChat,
  sourcesOf,
  spansOf,
  sum,
  textIn,
  toChat,
  tokensIn,
} from '../message.js';
import { Provenance } from '../provenance.js';
import type { Run, View } from '../run.js';
import { conversationOf } from '../scenario.js';
import type { Setup } from '../strategy.js';
import { openSummarizer } from '../summarizer/open.js';
import { type Sample, samplesOf } from '../summarizer/summarizer.js';
import { asSampled, inOrderOfRounds, KEEP_IN_SUMMARY } from '../summarizer/views.js';
import { type Answer, checkAnswer } from './answer.js';
import { ChildFailure } from './child.js';
import { Conduct, type UserCompactor } from './conduct.js';
import { keepItOut } from './explanations.js';
import { answerWithSummaries } from './real-summaries.js';
import { replacementIn } from './replacement.js';
import type { ChatRequest } from './shape.js';
import { type Summary, summariesIn, summariesOf } from './summaries.js';
import { viewOf } from './view.js';

/** Compacts, appends more work and compacts again, at each size and for each sample. */
export function* runRounds(compactor: UserCompactor, setup: Setup<unknown>): Task<Run> {
  const { scenario, entry, sizes, onShare } = setup;
  const summarizer = entry.summarizer && openSummarizer(entry.summarizer, setup);
  const isCommand = entry.run !== undefined;
  const start = conversationOf(scenario);
  const total = sum(start, charactersIn);
  const budgetAt = (size: number) => Math.floor((tokensIn(total) * size) / 100);
  const provenance = new Provenance();
  provenance.learn(start);
  const conduct = new Conduct(compactor, entry, provenance);
  const shownIn = (summaries: Summary[]) =>
    summaries.flatMap(({ shown }) => shown.flatMap((text) => provenance.spansOf(text)));

  function* viewsOfRounds(size: number, sample?: Sample): Task<View[]> {
    const views: View[] = [];
    let messages: ChatMessage[] = start.map(toChat);
    let summaries: Summary[] = [];
    let everShown: Span[] = [];
    for (let round = 1; round <= entry.rounds; round++) {
      const freed = Math.max(1, total - charactersInChat(messages));
      const work = round === 1 ? [] : generatedWork(freed, round * TURNS_PER_ROUND);
      provenance.learn(work);
      const request: ChatRequest = {
        messages: [...messages, ...work.map(toChat)],
        size,
        maxTokens: budgetAt(size),
        round,
        summarizer: 'works',
        options: entry.options.value as Record<string, unknown>,
      };
      const answer = yield* answerTo(compactor, request, sample);
      messages = answer.messages;
      const written = summariesOf(answer, provenance);
      summaries = summariesIn(messages.map(textIn), [...summaries, ...written]);
      everShown = [...everShown, ...shownIn(written)];

      const kept = messages.map((message) => provenance.messageOf(message));
      const state = { size, round, isCommand, summarized: shownIn(summaries), everShown };
      const replaced =
        written.length === 0 ? replacementIn(messages, request.messages, provenance) : undefined;
      const view = viewOf(kept, { ...state, replacement: replaced?.text, sample: sample?.number });
      views.push(sample ? asSampled(view, sample) : view);
      if (!sample?.isUnrecorded) yield* conduct.observe(request, messages, { written, summaries });
      else conduct.hasSummarized = true;
    }
    return views;
  }

  const firstView = viewOf(start, { size: 100, isCommand, summarized: [], everShown: [] });
  const viewsBySize = new Map<number, View[]>();
  for (const [index, size] of sizes.entries()) {
    if (size === 100) continue;
    const samples = summarizer ? samplesOf(summarizer) : [undefined];
    const views = yield* each(samples, (sample) => viewsOfRounds(size, sample));
    viewsBySize.set(size, [firstView, ...inOrderOfRounds(views.flat())]);
    onShare?.((index + 1) / sizes.length);
  }
  const ownFix = isCommand ? keepItOut({ isCommand }) : undefined;
  return {
    sources: [...sourcesOf(spansOf(start)), ...provenance.sources],
    viewsAt: (size) => viewsBySize.get(size) ?? [firstView],
    diagnosticsAt: () => conduct.diagnostics,
    isMonotonic: false,
    budgetAt: compactor.hasBudget ? budgetAt : undefined,
    fixForRewording: summarizer ? KEEP_IN_SUMMARY : ownFix,
  };
}

function* answerTo({ call }: UserCompactor, request: ChatRequest, sample?: Sample): Task<Answer> {
  if (!sample) return checkAnswer(yield* call(request));
  try {
    return yield* answerWithSummaries(call, request, sample);
  } catch (error) {
    // Code that expects a real summary may choke on the stand-in for one that is not recorded.
    if (!(error instanceof ChildFailure && sample.isUnrecorded)) throw error;
    return checkAnswer({ messages: [] });
  }
}
