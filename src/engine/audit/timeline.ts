import type { Delivered, LogEvent, LoggedCompaction } from '../../agents/logs/log-reader.js';
import { assess, evidenceOf, roundScore } from '../../matching/assess.js';
import type { Embeddings } from '../../matching/embedding/embeddings.js';
import { assessWithJudge } from '../../matching/judge/hearing.js';
import type { Judge } from '../../matching/judge/judge.js';
import { searchIn } from '../../matching/registry.js';
import { isKept } from '../../matching/verdict.js';
import { type FoundRule, findRules, STANDING_WEIGHT } from '../../rules/find-rules.js';
import { named } from '../../rules/ids.js';
import { type Source, withUnixNewlines } from '../../text/source.js';
import { each, type Task } from '../../text/task.js';
import { type Delivery, type Fate, type FollowedRule, fateAt } from './fate.js';

/** A longer message is a paste, and its orders are seldom the user's own. */
const MAX_TYPED_LENGTH = 20_000;
const MAX_FOUND_RULES = 200;
const NEAR_COPY = 0.7;
/** An agent that reads invariants.yaml is not given its rules by that. */
const DECLARATION = /\binstruction: /;

export interface TimelineOptions {
  invariants: readonly FollowedRule[];
  /** Also follow the standing rules that the user typed. */
  findsRules: boolean;
  embeddings?: Embeddings;
  /** By invariants file. A rule that is only found in a log has none. */
  judges?: Map<string, Judge | undefined>;
}

interface TrackedRule {
  rule: FollowedRule;
  longWords: string[];
  delivery?: Delivery;
}

export interface Timeline {
  rules: TrackedRule[];
  compactions: {
    number: number;
    line: number;
    tokensBefore?: number;
    tokensAfter?: number;
    fates: Fate[];
  }[];
}

/**
 * Follows each rule from where it was given through every later compaction. Only one context is in
 * memory at a time.
 */
export function* followRules(events: Iterable<LogEvent>, options: TimelineOptions): Task<Timeline> {
  const rules = options.invariants.map((rule) => track(rule));
  const compactions: Timeline['compactions'] = [];
  const seen = new Set<string>();

  for (const event of events) {
    if (event.kind === 'compaction') {
      const { line, tokensBefore, tokensAfter } = event;
      const fates = yield* fatesAt(event, rules, options);
      compactions.push({ number: compactions.length + 1, line, tokensBefore, tokensAfter, fates });
    } else if (!seen.has(event.text)) {
      const wasRead = yield* noteDelivery(event, rules, options);
      const mayRecur = event.kind !== 'tool' && event.text.length <= MAX_TYPED_LENGTH;
      if (wasRead && mayRecur) seen.add(event.text);
    }
  }

  // What was typed later was not in the unseen instructions, as far as anyone can tell.
  const givenLines = new Map(rules.map(({ rule, delivery }) => [rule, delivery?.line ?? 0]));
  for (const compaction of compactions) {
    compaction.fates = compaction.fates.filter(
      ({ rule, outcome }) =>
        outcome === 'preserved' || (givenLines.get(rule) ?? 0) <= compaction.line,
    );
  }
  return { rules, compactions };
}

const asSource = (text: string): Source => ({
  origin: 'conversation',
  text: withUnixNewlines(text),
});

const track = (rule: FollowedRule, delivery?: Delivery): TrackedRule => ({
  rule,
  longWords: rule.instruction.match(/\p{L}{4,}/gu) ?? [rule.instruction],
  delivery,
});

/** Tool output is most of a log, so it is searched only where it has a rule's longer words. */
function mayComeFromTool({ rule, longWords }: TrackedRule, text: string): boolean {
  if (rule.given !== 'files') return rule.given === 'tool';
  return longWords.every((word) => text.includes(word)) && !DECLARATION.test(text);
}

/** Marks the rules that a text gives, and adds those that it states anew. False if it was skipped. */
function* noteDelivery(
  { kind, text, line }: Delivered,
  rules: TrackedRule[],
  { invariants, findsRules, embeddings }: TimelineOptions,
): Task<boolean> {
  const awaited = rules
    .filter(({ delivery }) => !delivery || delivery.doubt)
    .filter((one) => kind !== 'tool' || mayComeFromTool(one, text));
  const hasRoom = rules.length < invariants.length + MAX_FOUND_RULES;
  const mayHoldRules = findsRules && hasRoom && kind === 'typed' && text.length <= MAX_TYPED_LENGTH;
  if (awaited.length === 0 && !mayHoldRules) return false;

  const source = asSource(text);
  const search = searchIn([source], embeddings);
  for (const tracked of awaited) {
    const assessment = assess(tracked.rule, yield* search(tracked.rule));
    const { verdict, score } = assessment;
    const doubt = evidenceOf(assessment);
    // Without this, the matcher's caution would pass the rule by as never given.
    const isNearCopy = kind === 'typed' && verdict === 'weakened' && roundScore(score) >= NEAR_COPY;
    if (isKept(verdict)) tracked.delivery = { kind, line: tracked.delivery?.line ?? line };
    else if (isNearCopy && doubt) tracked.delivery ??= { kind, line, doubt };
  }
  if (!mayHoldRules) return true;

  const taken = rules.map(({ rule }) => rule.id);
  for (const { id, instruction } of named(yield* newRulesIn(source, rules, embeddings), taken)) {
    rules.push(track({ id, instruction }, { kind, line }));
  }
  return true;
}

function* newRulesIn(
  source: Source,
  known: TrackedRule[],
  embeddings?: Embeddings,
): Task<FoundRule[]> {
  const fresh: FoundRule[] = [];
  for (const found of findRules([source], STANDING_WEIGHT)) {
    const search = searchIn([asSource(found.instruction)], embeddings);
    const assessments = yield* each(known, function* ({ rule }) {
      return assess(rule, yield* search(rule));
    });
    if (!assessments.some(({ verdict }) => isKept(verdict))) fresh.push(found);
  }
  return fresh;
}

function* fatesAt(
  compaction: LoggedCompaction,
  rules: TrackedRule[],
  { embeddings, judges }: TimelineOptions,
): Task<Fate[]> {
  const { context, line } = compaction;
  const search = searchIn([...new Set(context)].map(asSource), embeddings);
  const fates: Fate[] = [];
  for (const tracked of rules) {
    const { rule, delivery } = tracked;
    const earlier = delivery && delivery.line <= line ? delivery : undefined;
    const isDeclared = rule.at !== undefined;
    if (!earlier && !isDeclared) continue;
    const judge = rule.at && judges?.get(rule.at.file);
    const { assessment, judgement } = yield* assessWithJudge(rule, yield* search(rule), judge);
    const fate = fateAt(compaction, rule, earlier, assessment);
    if (fate) fates.push({ ...fate, judgement });
    // A rule that first shows here, in a summary or a hook's output, has been given from now on.
    if (fate?.outcome === 'preserved') tracked.delivery ??= { kind: 'typed', line };
  }
  return fates;
}
