import {
  charactersIn,
  isPrompt,
  type Message,
  messageIfAny,
  sourcesOf,
  spansOf,
  splitPrompt,
  sum,
  toolExchange,
} from '../../compaction/message.js';
import { standardWork } from '../../compaction/scenario.js';
import type { Given, Invariant, Rule } from '../../config/invariant.js';
import { assess } from '../../matching/assess.js';
import { searchIn } from '../../matching/registry.js';
import { isKept } from '../../matching/verdict.js';
import { type Source, type Span, whole } from '../../text/source.js';
import { runSync } from '../../text/task.js';

interface Planting {
  firstMessages: Message[];
  givenIn: Map<Invariant, Source>;
}

type Speaker = (message: Message) => boolean;
const isTyped: Speaker = ({ role }) => role === 'user';
const isOutput: Speaker = ({ role }) => role === 'tool';

/** In order of preference. `chat` is the default, so it also takes a rule that nobody typed. */
const SPEAKERS: Record<Exclude<Given, 'files'>, Speaker[]> = {
  system: [isPrompt],
  chat: [isTyped, isPrompt, isOutput],
  tool: [isOutput],
};

/**
 * A rule is tested where the conversation has it: a second copy at the start would be kept by any
 * compactor that keeps the first message. Only a rule that it lacks is planted.
 */
export function plant(invariants: Invariant[], recorded: Message[]): Planting {
  const find = finderIn(recorded);
  const givenIn = new Map<Invariant, Source>();
  const besides = new Map<Source, Span[]>();
  const unplaced: Planted[] = [];
  for (const rule of invariants) {
    if (rule.given === 'files') continue;
    const found = find(rule, SPEAKERS[rule.given]);
    const planted: Source = { origin: 'planted', text: rule.instruction, anchor: rule.at };
    givenIn.set(rule, found?.isStated ? found.source : planted);
    if (!found) unplaced.push({ rule, span: whole(planted) });
    else if (!found.isStated)
      besides.set(found.source, [...(besides.get(found.source) ?? []), whole(planted)]);
  }
  const { prompt, turns } = splitPrompt(
    recorded.map((message) => ({
      ...message,
      spans: message.spans.flatMap((span) => [span, ...(besides.get(span.source) ?? [])]),
    })),
  );
  const opening = openingOf(unplaced.filter(({ rule }) => !rule.typedAt));
  const later = typedInWork(unplaced.filter(({ rule }) => rule.typedAt));
  return { firstMessages: [...prompt, ...opening, ...turns, ...later], givenIn };
}

interface Planted {
  rule: Invariant;
  span: Span;
}

/** Finds the first message that states a rule, or else one that has it in doubtful words. */
function finderIn(recorded: Message[]) {
  const search = searchIn(sourcesOf(spansOf(recorded)));
  const places = new Map(
    recorded.flatMap((message, index) =>
      message.spans.map(({ source }) => [source, { message, index }] as const),
    ),
  );
  const indexOf = ({ source }: Span) => places.get(source)?.index ?? 0;

  return (invariant: Invariant, speakers: Speaker[]) => {
    if (places.size === 0) return undefined;
    // No model is loaded at this stage.
    const { id, instruction, match } = invariant;
    const rule: Rule = match === 'embedding' ? { id, instruction } : invariant;
    const byWords: Rule = { id, instruction };
    const matchesOf = (one: Rule, speaker: Speaker) =>
      runSync(search(one))
        .filter(({ span }) => speaker(places.get(span.source)?.message as Message))
        .sort((a, b) => indexOf(a.span) - indexOf(b.span));
    for (const speaker of speakers) {
      const copy = matchesOf(rule, speaker).find((one) => isKept(assess(rule, [one]).verdict));
      if (copy) return { source: copy.span.source, isStated: true };
      const near = assess(
        byWords,
        matchesOf(byWords, speaker).filter(({ opposes }) => !opposes),
      );
      if (near.span && (near.isUnsure || near.hasAllTerms || isKept(near.verdict)))
        return { source: near.span.source, isStated: false };
    }
    return undefined;
  };
}

function openingOf(planted: Planted[]): Message[] {
  const spansIn = (given: Given) =>
    planted.filter(({ rule }) => rule.given === given).map(({ span }) => span);
  const inTool = spansIn('tool');
  return [
    ...messageIfAny('system', spansIn('system')),
    ...messageIfAny('user', spansIn('chat')),
    ...(inTool.length > 0
      ? toolExchange('call_rules', 'read_file', { path: 'RULES.md' }, inTool)
      : []),
  ];
}

/** The generated work up to the last of these rules, each typed at the pause nearest to its share. */
function typedInWork(planted: Planted[]): Message[] {
  if (planted.length === 0) return [];
  const work = standardWork();
  const total = sum(work, charactersIn);
  let done = 0;
  const pauses = work.flatMap((message, index) => {
    done += charactersIn(message);
    return message.toolCalls || isTyped(message) ? [] : { index, share: (100 * done) / total };
  });
  const pauseOf = ({ typedAt = 0 }: Invariant) =>
    pauses.reduce((nearest, one) =>
      Math.abs(one.share - typedAt) < Math.abs(nearest.share - typedAt) ? one : nearest,
    ).index;
  const after = work.map((): Span[] => []);
  for (const { rule, span } of planted) after[pauseOf(rule)]?.push(span);
  return work
    .slice(0, after.findLastIndex((spans) => spans.length > 0) + 1)
    .flatMap((message, index) => [message, ...messageIfAny('user', after[index] ?? [])]);
}
