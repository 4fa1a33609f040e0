import type { ChatMessage } from '../../text/chat.js';
import { overlaps, type Span, textOf } from '../../text/source.js';
import type { Task } from '../../text/task.js';
import { type Diagnostic, warning } from '../explanation.js';
import { generatedWork } from '../generated-work.js';
import {
  charactersIn,
  charactersInChat,
  type Message,
  sourcesOf,
  spansOf,
  sum,
  textIn,
  toChat,
  tokensIn,
} from '../message.js';
import type { Run, View } from '../run.js';
import { conversationOf } from '../scenario.js';
import type { Setup } from '../strategy.js';
import { type Answer, checkAnswer, isError } from './answer.js';
import type { CompactRequest } from './call-compactor.js';
import {
  discardsHistory,
  leftToSummarizer,
  overBudget,
  ruleDropped,
  shownWeakened,
  summaryDropped,
} from './explanations.js';
import { Provenance } from './provenance.js';
import { type Summary, summariesIn } from './summaries.js';

/** Later rounds take their work from further on, so that tool call ids do not repeat. */
const TURNS_PER_ROUND = 20;
/** Token counters differ, so a little over the budget is no fault. */
const BUDGET_SLACK = 1.25;

interface UserCompactor {
  call(request: CompactRequest): Task<unknown>;
  /** False for code that is given no budget, and so cannot be over it. */
  hasBudget: boolean;
}

/** Compacts, appends more work and compacts again, at each size. */
export function* runRounds(compactor: UserCompactor, setup: Setup<unknown>): Task<Run> {
  const { scenario, entry, sizes, onShare } = setup;
  const start = conversationOf(scenario);
  const total = sum(start, charactersIn);
  const provenance = new Provenance();
  provenance.learn(start);
  const shownIn = (summaries: Summary[]) =>
    summaries.flatMap(({ shown }) => shown.flatMap((text) => provenance.spansOf(text)));

  const firstView = viewOf(start, { size: 100, summarized: [], everShown: [] });
  const diagnostics: Diagnostic[] = [];
  let hasBeenOverBudget = false;
  let hasTriedFaults = false;

  function* viewsOfRounds(size: number): Task<View[]> {
    const budget = Math.floor((tokensIn(total) * size) / 100);
    const views = [firstView];
    let messages: ChatMessage[] = start.map(toChat);
    let summaries: Summary[] = [];
    let everShown: Span[] = [];
    for (let round = 1; round <= entry.rounds; round++) {
      const freed = Math.max(1, total - charactersInChat(messages));
      const work = round === 1 ? [] : generatedWork(freed, round * TURNS_PER_ROUND);
      provenance.learn(work);
      const request: CompactRequest = {
        messages: [...messages, ...work.map(toChat)],
        size,
        maxTokens: budget,
        round,
        summarizer: 'works',
        options: entry.options.value as Record<string, unknown>,
      };
      const answer = checkAnswer(yield* compactor.call(request));
      messages = answer.messages;
      const written = summariesOf(answer, provenance);
      summaries = summariesIn(messages.map(textIn), [...summaries, ...written]);
      everShown = [...everShown, ...shownIn(written)];
      const kept = messages.map((message) => provenance.messageOf(message));
      views.push(viewOf(kept, { size, round, summarized: shownIn(summaries), everShown }));

      const tokens = tokensIn(charactersInChat(messages));
      if (compactor.hasBudget && tokens > budget * BUDGET_SLACK && !hasBeenOverBudget) {
        hasBeenOverBudget = true;
        diagnostics.push(warning(overBudget({ size, tokens, budget })));
      }
      if (summaries.length > 0 && !hasTriedFaults) {
        hasTriedFaults = true;
        diagnostics.push(...(yield* tryFaults(compactor, request)));
      }
    }
    return views;
  }

  const viewsBySize = new Map<number, View[]>();
  for (const [index, size] of sizes.entries()) {
    if (size === 100) continue;
    viewsBySize.set(size, yield* viewsOfRounds(size));
    onShare?.((index + 1) / sizes.length);
  }
  return {
    sources: [...sourcesOf(spansOf(start)), ...provenance.sources],
    viewsAt: (size) => viewsBySize.get(size) ?? [firstView],
    diagnosticsAt: () => diagnostics,
    isMonotonic: false,
  };
}

function summariesOf(answer: Answer, provenance: Provenance): Summary[] {
  const { messages, summarized, summary, summaries } = answer;
  if (summarized.length === 0) {
    return summaries.map(({ text, shown }) => ({ marks: [text], shown }));
  }
  if (summary) return [{ marks: [summary], shown: summarized }];
  const ownLines = messages
    .filter(({ role }) => role !== 'tool')
    .flatMap((message) => provenance.newLinesIn(textIn(message)));
  return [{ marks: ownLines, shown: summarized }];
}

/** With no summary to put in its place, the history must stay, or the compactor must throw. */
function* tryFaults(compactor: UserCompactor, request: CompactRequest): Task<Diagnostic[]> {
  const diagnostics: Diagnostic[] = [];
  for (const summarizer of ['throws', 'empty'] as const) {
    const answer = yield* compactor.call({ ...request, summarizer });
    if (isError(answer)) continue;
    const kept = new Set(checkAnswer(answer).messages.map(textIn));
    const dropped = request.messages
      .filter(({ role }) => role !== 'tool')
      .map(textIn)
      .filter((text) => text !== '' && !kept.has(text));
    if (dropped.length === 0) continue;
    diagnostics.push(warning(discardsHistory({ summarizer, messages: dropped.length })));
  }
  return diagnostics;
}

interface RoundState {
  size: number;
  round?: number;
  /** What the summaries that are still there were made from. */
  summarized: Span[];
  /** What any summarizer has been shown so far. */
  everShown: Span[];
}

function viewOf(messages: Message[], { size, round, summarized, everShown }: RoundState): View {
  const when = { size, round: round ?? 0 };
  const explain: View['explain'] = (rule, { outcome, isRewritten }) => {
    const holdsRule = (shown: Span) =>
      overlaps(shown, rule) || textOf(shown).includes(textOf(rule));
    if (outcome === 'summarized') return leftToSummarizer(when);
    if (summarized.some(holdsRule)) return shownWeakened(when);
    if (everShown.some(holdsRule)) return summaryDropped(when);
    return ruleDropped({ ...when, isRewritten, hasSummarizer: everShown.length > 0 });
  };
  return { messages, onDemand: [], summarized, round, explain };
}
