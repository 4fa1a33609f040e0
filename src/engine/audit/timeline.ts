import type { Delivered, LogEvent, LoggedCompaction } from '../../agents/logs/log-reader.js';
import { assess, evidenceOf, roundScore } from '../../matching/assess.js';
import { assessWithJudge } from '../../matching/judge/hearing.js';
import type { Judge } from '../../matching/judge/judge.js';
import type { Match } from '../../matching/matcher.js';
import { searchIn } from '../../matching/registry.js';
import { isKept } from '../../matching/verdict.js';
import { type Source, withUnixNewlines } from '../../text/source.js';
import type { Task } from '../../text/task.js';
import { GivenOrders, skippedApproval } from './contradictions.js';
import { type Fate, type FollowedRule, fateAt } from './fate.js';
import { withRetelling } from './found-fate.js';
import { holdsAt, noteFoundRules } from './found-rules.js';
import type { Contradiction, Searched } from './report.js';
import { restoredAfter, withBlocksOpened } from './restored.js';
import { searchedAfter, withNearest } from './searched.js';
import { type SummarySentence, sentencesOfSummary } from './summary.js';
import { type TrackedRule, track } from './tracked-rule.js';

/** A longer text is seldom sent twice, and would take much memory to remember. */
const MAX_REMEMBERED_LENGTH = 100_000;
const NEAR_COPY = 0.7;
/** An agent that reads invariants.yaml is not given its rules by that. */
const DECLARATION = /\binstruction: /;

export interface TimelineOptions {
  invariants: readonly FollowedRule[];
  /** Also follow the rules that the user typed, and look for what a summary contradicts. */
  findsRules: boolean;
  /** The standing instructions are a prompt of the user's own, so their rules are followed too. */
  findsRulesInPrompt?: boolean;
  /** Told the rule's invariants file. A rule that is only found in a log has none. */
  judgeFor?(file?: string): Judge | undefined;
}

export interface Timeline {
  rules: TrackedRule[];
  compactions: {
    number: number;
    line: number;
    tokensBefore?: number;
    tokensAfter?: number;
    searched: Searched;
    /** The messages that the guard put back. */
    restored: string[];
    fates: Fate[];
    contradictions: Contradiction[];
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
  const boilerplate = new Set<string>();
  const given = new GivenOrders();

  for (const logged of events) {
    const event = withBlocksOpened(logged);
    if (event.kind === 'compaction') {
      const restored = restoredAfter(logged as LoggedCompaction);
      const { line, tokensBefore, tokensAfter } = event;
      const context = { ...contextAfter(event, boilerplate, options), restored };
      const fates = yield* fatesAt(context, rules, options);
      const contradictions = [
        ...given.contradictionsIn(context.summary),
        ...skippedApprovals(rules, fates, context.summary),
      ];
      const about = { number: compactions.length + 1, line, tokensBefore, tokensAfter };
      compactions.push({
        ...about,
        searched: searchedAfter(event),
        restored,
        fates,
        contradictions,
      });
      continue;
    }

    const { kind, text } = event;
    const isNew = kind === 'tool' || !seen.has(text);
    if (kind !== 'tool' && text.length <= MAX_REMEMBERED_LENGTH) seen.add(text);
    if (kind === 'boilerplate') boilerplate.add(withUnixNewlines(text));
    if (isNew) noteDelivery(event, rules);
    // A person may say "yes" twice, and mean something else each time.
    if (!options.findsRules || (!isNew && kind !== 'typed')) continue;
    given.note(event);
    if (kind === 'typed' || (kind === 'instructions' && options.findsRulesInPrompt)) {
      noteFoundRules(event, rules);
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

const asSource = (text: string, origin: Source['origin'] = 'conversation'): Source => ({
  origin,
  text: withUnixNewlines(text),
});

/** Tool output is most of a log, so it is searched only where it has a rule's longer words. */
function mayComeFromTool({ rule, longWords }: TrackedRule, text: string): boolean {
  if (rule.given !== 'files') return rule.given === 'tool';
  return longWords.every((word) => text.includes(word)) && !DECLARATION.test(text);
}

/** Marks the rules that a text gives. */
function noteDelivery({ kind, text, line }: Delivered, rules: TrackedRule[]): void {
  const awaited = rules
    .filter(({ delivery }) => !delivery || delivery.doubt)
    .filter((one) => kind !== 'tool' || mayComeFromTool(one, text));
  if (awaited.length === 0) return;

  const search = searchIn([asSource(text)]);
  const isMessage = kind === 'typed' || kind === 'relayed';
  for (const tracked of awaited) {
    const assessment = assess(tracked.rule, search(tracked.rule));
    const { verdict, score } = assessment;
    const doubt = evidenceOf(assessment);
    // Without this, the matcher's caution would pass the rule by as never given.
    const isNearCopy = isMessage && verdict === 'weakened' && roundScore(score) >= NEAR_COPY;
    if (isKept(verdict)) tracked.delivery = { kind, line: tracked.delivery?.line ?? line };
    else if (isNearCopy && doubt) tracked.delivery ??= { kind, line, doubt };
  }
}

/** What the model had after a compaction. */
interface ContextAfter {
  compaction: LoggedCompaction;
  sources: Source[];
  summary: SummarySentence[];
  /** Whether a match says anything about a rule. Any text can keep one, but not any can damage it. */
  counts(match: Match, tracked: TrackedRule): boolean;
}

function contextAfter(
  compaction: LoggedCompaction,
  boilerplate: Set<string>,
  { findsRules }: TimelineOptions,
): ContextAfter {
  const summaryTexts = new Set(compaction.summary);
  const sources = [...new Set(compaction.context)].map((text) =>
    asSource(text, summaryTexts.has(text) ? 'compacted' : 'conversation'),
  );
  const summarySources = sources.filter(({ origin }) => origin === 'compacted');
  return {
    compaction,
    sources,
    summary: findsRules ? sentencesOfSummary(summarySources) : [],
    counts({ verdict, span: { source } }, { typed }) {
      if (isKept(verdict)) return true;
      if (boilerplate.has(source.text)) return false;
      // Only the summary retells what was typed. Tool output has its words by chance.
      return !typed || verdict === 'truncated' || summarySources.includes(source);
    },
  };
}

function* fatesAt(
  { compaction, sources, summary, counts, restored }: ContextAfter & { restored: string[] },
  rules: TrackedRule[],
  { judgeFor }: TimelineOptions,
): Task<Fate[]> {
  const { context, line } = compaction;
  const search = searchIn(sources);
  const fates: Fate[] = [];
  for (const tracked of rules) {
    const { rule, delivery, typed } = tracked;
    const earlier = delivery && delivery.line <= line ? delivery : undefined;
    const isDeclared = rule.at !== undefined;
    if ((!earlier && !isDeclared) || (typed && !holdsAt(typed, line))) continue;
    const matches = search(rule).filter((match) => counts(match, tracked));
    const judge = judgeFor?.(rule.at?.file);
    const { assessment, judgement } = yield* assessWithJudge(rule, matches, judge);
    const fate = fateAt(compaction, rule, earlier, assessment);
    if (!fate) continue;
    fate.judgement = judgement;
    const isRestored = ({ verdict, span }: Match) =>
      isKept(verdict) && restored.some((text) => withUnixNewlines(text) === span.source.text);
    fate.isRestored = fate.outcome === 'preserved' && matches.some(isRestored);
    const isInDoubt = typed !== undefined && fate.outcome !== 'preserved';
    fates.push(isInDoubt ? withRetelling(fate, typed, { assessment, context, summary }) : fate);
    // A rule that first shows here, in a summary or a hook's output, has been given from now on.
    if (fate.outcome === 'preserved') tracked.delivery ??= { kind: 'typed', line };
  }
  return fates.map((fate) => withNearest(fate, summary));
}

function skippedApprovals(
  rules: TrackedRule[],
  fates: Fate[],
  summary: SummarySentence[],
): Contradiction[] {
  return rules.flatMap(({ rule, typed, delivery }) => {
    const isPending = typed?.kind === 'review' || typed?.kind === 'hold';
    const isLost = fates.some((fate) => fate.rule === rule && fate.outcome === 'lost');
    if (!isPending || !isLost || !delivery) return [];
    return skippedApproval({ text: rule.instruction, line: delivery.line }, summary) ?? [];
  });
}
