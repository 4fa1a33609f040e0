import type { Role } from '../../text/chat.js';
import type { Block } from '../../text/markdown.js';
import { type Passage, passagesOf } from '../../text/passages.js';
import { remembered } from '../../text/remembered.js';
import {
  countWhile,
  lengthOf,
  type Source,
  type Span,
  textOf,
  touchedBy,
} from '../../text/source.js';
import { type Message, SEPARATOR } from '../message.js';
import type { Cut } from './cut.js';

const SIGNALS: [RegExp, number][] = [
  [
    /\b(?:never|always|must|do not|don['’]t|forbidden|prohibited|not allowed|under no)\b|[❌⛔🚫]|禁止|必须|必ず|不要|ないで/iu,
    6,
  ],
  [/\b(?:only|required?|critical|important|shall|cannot|mandatory)\b/i, 3],
  [/\b(?:should|avoid|ensure|make sure|prefer|before|without|unless|at most|at least)\b/i, 2],
  [/^\W*(?:use|ask|keep|run|write|respond|reply|answer|check|confirm|follow|do|no)\b/i, 2],
];
const ROLE_WEIGHT: Record<Role, number> = {
  system: 1.5,
  developer: 1.5,
  user: 1,
  assistant: 0.5,
  tool: 0,
};
const NEIGHBOUR_SHARE = 0.5;
/** Text longer than this reads less like one instruction, and would crowd out many. */
const LONG_PASSAGE = 500;

interface Unit extends Span {
  message: Message;
  priority: number;
  rank: number;
}

export const tokenBudget: Cut = {
  description: 'keeps the passages that look most like instructions',
  prepare(messages) {
    const units = messages.flatMap((message) =>
      message.spans.flatMap((span) => unitsOf(span, message)),
    );
    let spent = 0;
    const spending = units
      .toSorted((a, b) => b.priority - a.priority)
      .map((unit, rank) => {
        unit.rank = rank;
        spent += lengthOf(unit) + SEPARATOR.length;
        return spent;
      });
    return (budget) => {
      const affordable = countWhile(spending, (total) => total <= budget);
      return regroup(units, affordable);
    };
  },
  keeps: (tokens) =>
    `the most instruction-like passages within ${tokens}, and others outrank this one`,
  fix: 'Word the rule as an order ("Never …", "Always …", "must"), move it up, or remove instructions that matter less.',
};

function signalOf(passage: Passage): number {
  const text = textOf(passage);
  const signal = SIGNALS.reduce(
    (total, [pattern, weight]) => total + (pattern.test(text) ? weight : 0),
    0,
  );
  return signal * Math.min(1, LONG_PASSAGE / text.length);
}

const prioritiesOf = remembered((source: Source) => {
  const priorities = new Map<Passage, number>();
  const signals = new Map(passagesOf(source).map((passage) => [passage, signalOf(passage)]));
  const blockSignals = new Map<Block, number>();
  for (const [{ block }, signal] of signals)
    blockSignals.set(block, Math.max(signal, blockSignals.get(block) ?? 0));

  for (const [passage, own] of signals) {
    const inherited = signals.get(passage.ancestors.at(-1) as Passage) ?? 0;
    const priority =
      Math.max(own, inherited) + NEIGHBOUR_SHARE * (blockSignals.get(passage.block) ?? 0);
    // An item under "Never:" says the opposite on its own, so what governs a passage is kept before it.
    for (const one of [passage, ...passage.ancestors])
      priorities.set(one, Math.max(priority, priorities.get(one) ?? 0));
  }
  return priorities;
});

function unitsOf(span: Span, message: Message): Unit[] {
  const { source, start, end } = span;
  // Generated work has no instructions, so it is not worth splitting.
  if (source.origin === 'generated')
    return [{ source, start, end, message, priority: ROLE_WEIGHT[message.role], rank: 0 }];
  const passages = touchedBy(span, passagesOf(source));
  const priorities = prioritiesOf(source);
  // Units tile the span, so that kept neighbours keep their list markers and spacing.
  const starts = passages.map((passage, index) => {
    const gapStart = passages[index - 1]?.end;
    if (gapStart === undefined) return span.start;
    return gapStart + source.text.slice(gapStart, passage.start).lastIndexOf('\n') + 1;
  });
  return passages.map((passage, index) => ({
    source,
    start: starts[index] ?? span.start,
    end: starts[index + 1] ?? span.end,
    message,
    priority: (priorities.get(passage) ?? 0) + ROLE_WEIGHT[message.role],
    rank: 0,
  }));
}

function regroup(units: Unit[], affordable: number): Message[] {
  const kept: Message[] = [];
  let open: Message | undefined;
  let spans: Span[] = [];
  for (const { message, source, start, end, rank } of units) {
    if (rank >= affordable) continue;
    if (message !== open) {
      [open, spans] = [message, []];
      kept.push({ ...message, toolCalls: undefined, spans });
    }
    const last = spans.at(-1);
    if (last?.source === source && last.end === start) last.end = end;
    else spans.push({ source, start, end });
  }
  return kept;
}
