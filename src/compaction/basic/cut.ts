import { mapping } from '../../config/validate.js';
import { cutPoint } from '../../text/boundaries.js';
import { number } from '../../text/phrases.js';
import { lengthOf, type Span } from '../../text/source.js';
import { checkpoint } from '../../text/task.js';
import { explanation } from '../explanation.js';
import {
  callLength,
  charactersIn,
  type Message,
  render,
  SEPARATOR,
  sourcesOf,
  spansOf,
  sum,
  tokensIn,
} from '../message.js';
import type { Run, View } from '../run.js';
import { conversationOf } from '../scenario.js';
import type { Strategy } from '../strategy.js';

/** A basic strategy: one cut that brings the conversation within a budget of characters. */
export interface Cut {
  description: string;
  /** Does the work that all budgets share. */
  prepare(messages: Message[]): (budget: number) => Message[];
  /** Completes "At 25% it keeps …". */
  keeps(tokens: string): string;
  fix: string;
}

/** What a message takes from the budget, with the gap that follows each of its spans. */
export const costOf = (message: Message): number =>
  charactersIn(message) + message.spans.length * SEPARATOR.length;

const spanCost = (span: Span): number => lengthOf(span) + SEPARATOR.length;

export const totalLength = (messages: Message[]): number =>
  render(spansOf(messages)).length + sum(messages, callLength);

export function cutter(cut: Cut, messages: Message[]): (size: number) => Message[] {
  const total = totalLength(messages);
  const toBudget = cut.prepare(messages);
  return (size) => (size === 100 ? messages : toBudget(Math.floor((total * size) / 100)));
}

const cutToSize = explanation(
  'cut-to-size',
  (data: { size: number; kept: string; startToken: number; fix: string }) => ({
    reason: `At ${data.size}% it keeps ${data.kept}; the rule starts at token ${number(data.startToken)}.`,
    fix: data.fix,
  }),
);

export function basicStrategy(cut: Cut): Strategy {
  return {
    description: cut.description,
    options: mapping({}),
    *start({ scenario }) {
      yield* checkpoint();
      return runOf(cut, conversationOf(scenario));
    },
  };
}

function runOf(cut: Cut, messages: Message[]): Run {
  const cutTo = cutter(cut, messages);
  const total = tokensIn(totalLength(messages));
  const budgetAt = (size: number) => Math.floor((total * size) / 100);
  const viewAt = (size: number): View => ({
    messages: cutTo(size),
    onDemand: [],
    summarized: [],
    explain(span) {
      const kept = cut.keeps(`${number(budgetAt(size))} of ${number(total)} tokens`);
      const startToken = tokensIn(offsetOf(span, messages)) || 1;
      return cutToSize({ size, kept, startToken, fix: cut.fix });
    },
  });
  return {
    sources: sourcesOf(spansOf(messages)),
    viewsAt: (size) => [viewAt(size)],
    diagnosticsAt: () => [],
    isMonotonic: true,
    budgetAt,
  };
}

function offsetOf(target: Span, messages: Message[]): number {
  let offset = 0;
  for (const message of messages) {
    for (const span of message.spans) {
      if (span.source === target.source) return offset + target.start;
      offset += spanCost(span);
    }
    offset += callLength(message);
  }
  return offset;
}

/** The whole messages at one end that fit. */
export function wholeMessages(
  messages: Message[],
  budget: number,
  end: 'first' | 'last',
): Message[] {
  let left = budget;
  const tooMany = (end === 'first' ? messages : messages.toReversed()).findIndex((message) => {
    left -= costOf(message);
    return left < 0;
  });
  if (tooMany < 0) return messages;
  return end === 'first' ? messages.slice(0, tooMany) : messages.slice(messages.length - tooMany);
}

/** As much text at one end as fits, cutting through the message on the boundary. */
export function textAtEnd(messages: Message[], budget: number, end: 'first' | 'last'): Message[] {
  const fitting = wholeMessages(messages, budget, end);
  const boundary =
    messages[end === 'first' ? fitting.length : messages.length - fitting.length - 1];
  if (!boundary) return fitting;
  let left = budget - sum(fitting, costOf);
  const spans: Span[] = [];
  for (const span of end === 'first' ? boundary.spans : boundary.spans.toReversed()) {
    const part = spanCost(span) <= left ? span : partOf(span, left - SEPARATOR.length, end);
    if (lengthOf(part) > 0) spans.push(part);
    if (part !== span) break;
    left -= spanCost(span);
  }
  if (spans.length === 0) return fitting;
  const partial = {
    ...boundary,
    toolCalls: undefined,
    spans: end === 'first' ? spans : spans.reverse(),
  };
  return end === 'first' ? [...fitting, partial] : [partial, ...fitting];
}

function partOf(span: Span, length: number, end: 'first' | 'last'): Span {
  const { text } = span.source;
  return end === 'first'
    ? { ...span, end: cutPoint(text, span.start + length, -1) }
    : { ...span, start: cutPoint(text, span.end - length, 1) };
}
