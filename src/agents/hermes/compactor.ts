import { CHARACTERS_PER_TOKEN, charactersIn, type Message } from '../../compaction/message.js';
import {
  byCharacters,
  cleared,
  keepEnds,
  pastToolResults,
  tailStart,
} from '../../compaction/session/history.js';
import {
  type CompactionPolicy,
  type MessageCut,
  summaryMessage,
} from '../../compaction/session/policy.js';
import type { Session } from '../../compaction/session/session.js';
import { count, number } from '../../text/phrases.js';
import { MIN_WINDOW, type Options } from './options.js';

const SMALL_WINDOW = 512_000;
const SMALL_WINDOW_THRESHOLD = 0.75;
/** Used where the threshold would be the whole window. */
const FULL_WINDOW_THRESHOLD = 0.85;
const TARGET_RATIO = { min: 0.1, max: 0.8 };
const TAIL_MESSAGES = { min: 3, max: 8 };
/** The tail may grow to this multiple of its budget. */
const TAIL_SLACK = 1.5;
const TOKENS_PER_MESSAGE = 10;
const MAX_UNCLEARED_CHARACTERS = 200;
/** The room for one tool result, as a share of the window and in characters. */
const RESULT = { share: 0.15, min: 8000, max: 100_000, preview: 1500 };
const SHOWN = { whole: 6000, head: 4000, tail: 1500 };

const SUMMARY = summaryMessage('user');

const clamp = (value: number, { min, max }: { min: number; max: number }): number =>
  Math.max(min, Math.min(value, max));

const sizeInTail = (message: Message): number => byCharacters(message) + TOKENS_PER_MESSAGE;

export function compactor(given: Options): CompactionPolicy {
  const trigger = triggerOf(given);
  return {
    window: given.contextWindow,
    measure: byCharacters,
    toolOutput: previewsLongOutput(given.contextWindow),
    beforeCall(session) {
      if (session.tokens >= trigger) compact(session, trigger, given);
    },
  };
}

function triggerOf({ contextWindow: window, threshold }: Options): number {
  const share = window < SMALL_WINDOW ? Math.max(threshold, SMALL_WINDOW_THRESHOLD) : threshold;
  const tokens = Math.max(Math.floor(window * share), MIN_WINDOW);
  return tokens < window ? tokens : Math.floor(window * FULL_WINDOW_THRESHOLD);
}

function compact(session: Session, tokens: number, given: Options): void {
  const original = session.history;
  const protectedFirst = session.compactions.length === 0 ? given.protect_first_n : 0;
  if (original.length <= protectedFirst + TAIL_MESSAGES.min + 1) return;

  const budget = Math.floor(tokens * clamp(given.target_ratio, TARGET_RATIO));
  const old = oldToolResults(original, budget, given);
  const history = original.map((message) => (old.has(message) ? cleared() : message));
  const headEnd = pastToolResults(history, protectedFirst);
  // Hermes measures the tail after the clearing, so it reaches further back the more tool output
  // there was. A rule must not pass because the generated work has much of that.
  const tailFrom = startOfTail(original, headEnd, budget, given);
  const tail = history.slice(tailFrom);
  // The summarizer starts at the last summary, although the first messages were never in one.
  const unseen = history.slice(0, history.indexOf(SUMMARY) + 1);

  const trigger = `${number(tokens)} tokens reached`;
  const head = headEnd > 0 ? `the first ${count(headEnd, 'message')}, this once, and ` : '';
  session.summarize({
    trigger,
    effect: `keeps ${head}the newest ${count(tail.length, 'message')}, and leaves the rest to the summary.`,
    next: [...history.slice(0, headEnd), SUMMARY, ...tail],
    shown: showsEnds(new Set(history.slice(Math.max(headEnd, unseen.length), tailFrom))),
  });
  const blame = (messages: Message[], effect: string) =>
    session.blame(messages, tail, session.compactions.length, { trigger, effect });
  blame([...old], 'clears old tool output before the summarizer sees it.');
  blame(unseen, 'drops the first messages, which were kept until then, without summarizing them.');
}

/** Also those among the first messages, which Hermes otherwise keeps. */
function oldToolResults(history: Message[], budget: number, given: Options): Set<Message> {
  const overBudget = tailStart(history, budget, sizeInTail) - 1;
  const end = Math.max(0, Math.min(overBudget, history.length - given.protect_last_n));
  const isLongResult = (message: Message) =>
    message.role === 'tool' && charactersIn(message) > MAX_UNCLEARED_CHARACTERS;
  return new Set(history.slice(0, end).filter(isLongResult));
}

function startOfTail(history: Message[], headEnd: number, budget: number, given: Options): number {
  const available = history.length - headEnd - 1;
  const wanted = clamp(given.protect_last_n, TAIL_MESSAGES);
  const fewest = Math.min(wanted, Math.max(TAIL_MESSAGES.min, available - 2), available);
  const byCount = history.length - fewest;
  // Some message must be left to summarize, so each smaller tail is tried in turn.
  const bySize = [
    tailStart(history, budget * TAIL_SLACK, sizeInTail),
    tailStart(history, budget, sizeInTail) - 1,
  ].find((index) => index > headEnd);
  let start = withToolCall(history, Math.min(bySize ?? byCount, byCount));

  const lastUser = history.findLastIndex(({ role }) => role === 'user');
  if (lastUser > headEnd) start = Math.min(start, lastUser);
  return pastToolResults(history, Math.max(start, headEnd + 1));
}

/** A tail that would start in or just after some tool results starts at their call. */
function withToolCall(history: Message[], start: number): number {
  const before = history.slice(0, start).findLastIndex(({ role }) => role !== 'tool');
  return history[before + 1]?.role === 'tool' ? before : start;
}

function previewsLongOutput(window: number): MessageCut {
  const limit = clamp(Math.floor(window * CHARACTERS_PER_TOKEN * RESULT.share), RESULT);
  return {
    cut: (message) =>
      charactersIn(message) > limit ? keepEnds(message, RESULT.preview, 0) : message,
    description:
      `Hermes Agent saves a tool result of over ${number(limit)} characters to a file, ` +
      `and sends only the first ${number(RESULT.preview)}.`,
  };
}

function showsEnds(summarized: Set<Message>): MessageCut {
  return {
    cut(message) {
      if (!summarized.has(message)) return cleared();
      const isLong = charactersIn(message) > SHOWN.whole;
      return isLong ? keepEnds(message, SHOWN.head, SHOWN.tail) : message;
    },
    description:
      `shows the summarizer only the first ${number(SHOWN.head)} and the last ` +
      `${number(SHOWN.tail)} characters of a message that has over ${number(SHOWN.whole)}.`,
  };
}
