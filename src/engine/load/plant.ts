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
import { overlaps, type Source, type Span, whole } from '../../text/source.js';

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
  const find = finderIn(recorded, invariants);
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

const byWords = ({ id, instruction }: Rule): Rule => ({ id, instruction });

/** Finds the first message that states a rule, or else one that has it in doubtful words. */
function finderIn(recorded: Message[], invariants: Invariant[]) {
  const search = searchIn(sourcesOf(spansOf(recorded)));
  const matchesOf = (rule: Rule) => (recorded.length > 0 ? search(rule) : []);
  const copiesOf = (rule: Rule) =>
    matchesOf(rule)
      .filter((match) => isKept(assess(rule, [match]).verdict))
      .map(({ span }) => span);
  const allCopies = invariants.flatMap(copiesOf);

  return (rule: Invariant, speakers: Speaker[]) => {
    const copies = new Set(copiesOf(rule).map(({ source }) => source));
    // A sentence that states another rule is no rewording of this one, however alike they are.
    const alike = matchesOf(byWords(rule)).filter(
      ({ span, opposes }) => !opposes && !allCopies.some((copy) => overlaps(copy, span)),
    );
    for (const speaker of speakers) {
      const said = new Set(sourcesOf(spansOf(recorded.filter(speaker))));
      const source = [...said].find((one) => copies.has(one));
      if (source) return { source, isStated: true };
      const near = assess(
        byWords(rule),
        alike.filter(({ span }) => said.has(span.source)),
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
