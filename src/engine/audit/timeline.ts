import type { Delivered, LogEvent, LoggedCompaction } from '../../agents/logs/log-reader.js';
import type { Invariant, Rule } from '../../config/invariant.js';
import { assess, preservationOf } from '../../matching/assess.js';
import type { Embeddings } from '../../matching/embedding/embeddings.js';
import type { Search } from '../../matching/matcher.js';
import { searchIn } from '../../matching/registry.js';
import { isKept } from '../../matching/verdict.js';
import { findRules, STANDING_WEIGHT } from '../../rules/find-rules.js';
import { named } from '../../rules/ids.js';
import { quote, shorten } from '../../text/phrases.js';
import { type Source, withUnixNewlines } from '../../text/source.js';
import type { AuditedLog, AuditResult } from './report.js';

const MAX_QUOTE_LENGTH = 160;
/** A longer message is a paste, and its orders are seldom the user's own. */
const MAX_TYPED_LENGTH = 20_000;
const MAX_FOUND_RULES = 200;
const NEAR_COPY = 0.7;
/** An agent that reads invariants.yaml is not given its rules by that. */
const DECLARATION = /\binstruction: /;

export type Followed = Invariant & { isWaived?: boolean };

interface Tracked {
  rule: Rule & Partial<Followed>;
  longWords: string[];
  /** `doubt` is the text, if it has the rule's words and the matcher finds it weaker. */
  given?: Pick<Delivered, 'kind' | 'line'> & { doubt?: string };
}

export interface TimelineOptions {
  invariants: readonly Followed[];
  /** Also follow the standing rules that the user typed. */
  findsRules: boolean;
  embeddings?: Embeddings;
}

const sourceOf = (text: string): Source => ({
  origin: 'conversation',
  text: withUnixNewlines(text),
});

const track = (rule: Tracked['rule'], given?: Tracked['given']): Tracked => ({
  rule,
  longWords: rule.instruction.match(/\p{L}{4,}/gu) ?? [rule.instruction],
  given,
});

/** Tool output is most of a log, so it is read for a rule from a file only where it has all the rule's longer words. */
const mayComeFromTool = ({ rule, longWords }: Tracked, text: string): boolean =>
  rule.given === 'tool' ||
  (rule.given === 'files' &&
    longWords.every((word) => text.includes(word)) &&
    !DECLARATION.test(text));

/** Follows each rule from where it was given through every later compaction. Only one context is in memory at a time. */
export function timelineOf(
  events: Iterable<LogEvent>,
  { invariants, findsRules, embeddings }: TimelineOptions,
): Pick<AuditedLog, 'rules' | 'compactions'> {
  const tracked = invariants.map((rule) => track(rule));
  const compactions: AuditedLog['compactions'] = [];
  const seen = new Set<string>();
  const states = (rule: Rule, search: Search) => isKept(assess(rule, search(rule)).verdict);

  function take({ kind, text, line }: Delivered): void {
    const awaited = tracked.filter(
      (one) => (!one.given || one.given.doubt) && (kind !== 'tool' || mayComeFromTool(one, text)),
    );
    const mayHoldRules =
      findsRules &&
      kind === 'typed' &&
      text.length <= MAX_TYPED_LENGTH &&
      tracked.length < invariants.length + MAX_FOUND_RULES;
    if ((awaited.length === 0 && !mayHoldRules) || seen.has(text)) return;
    if (kind !== 'tool' && text.length <= MAX_TYPED_LENGTH) seen.add(text);
    const source = sourceOf(text);
    const search = searchIn([source], embeddings);
    for (const one of awaited) {
      const { preserved, verdict, score, evidence } = preservationOf(
        assess(one.rule, search(one.rule)),
      );
      if (preserved) one.given = { kind, line: one.given?.line ?? line };
      // Here the matcher's caution would pass the rule by, as never given.
      else if (verdict === 'weakened' && score >= NEAR_COPY && kind === 'typed' && evidence)
        one.given ??= { kind, line, doubt: evidence };
    }
    if (!mayHoldRules) return;
    const isNew = ({ instruction }: Pick<Rule, 'instruction'>) => {
      const itself = searchIn([sourceOf(instruction)], embeddings);
      return !tracked.some(({ rule }) => states(rule, itself));
    };
    const found = findRules([source], STANDING_WEIGHT).filter(isNew);
    for (const { id, instruction } of named(
      found,
      tracked.map(({ rule }) => rule.id),
    ))
      tracked.push(track({ id, instruction }, { kind, line }));
  }

  for (const event of events) {
    if (event.kind !== 'compaction') {
      take(event);
      continue;
    }
    const search = searchIn([...new Set(event.context)].map(sourceOf), embeddings);
    const results = tracked.flatMap((one) => resultAt(event, one, search) ?? []);
    // A rule that first shows here, in a summary or a hook's output, has been given from now on.
    for (const one of tracked)
      if (results.some(({ id, outcome }) => id === one.rule.id && outcome === 'preserved'))
        one.given ??= { kind: 'typed', line: event.line };
    compactions.push({
      number: compactions.length + 1,
      line: event.line,
      tokensBefore: event.tokensBefore ?? null,
      tokensAfter: event.tokensAfter ?? null,
      results,
    });
  }

  // What turned out to be typed later was not in the unseen instructions, as far as anyone can tell.
  const givenLines = new Map(tracked.map(({ rule, given }) => [rule.id, given?.line ?? 0]));
  return {
    rules: tracked.map(({ rule, given }) => ({
      id: rule.id,
      instruction: rule.instruction,
      severity: rule.severity ?? 'warning',
      waived: rule.isWaived ?? false,
      declaredAt: rule.at ?? null,
      givenAt: given?.line ?? null,
    })),
    compactions: compactions.map((one) => ({
      ...one,
      results: one.results.filter(
        ({ id, outcome }) => outcome === 'preserved' || (givenLines.get(id) ?? 0) <= one.line,
      ),
    })),
  };
}

function resultAt(
  { isOpaque, showsInstructions, line }: LoggedCompaction,
  { rule, given }: Tracked,
  search: Search,
): AuditResult | undefined {
  const isGiven = given !== undefined && given.line <= line;
  if (!isGiven && rule.at === undefined) return undefined;
  const { preserved, verdict, evidence, difference } = preservationOf(assess(rule, search(rule)));
  const about = { id: rule.id, instruction: rule.instruction };
  const shown = { verdict, evidence: evidence && shorten(evidence, MAX_QUOTE_LENGTH) };
  if (preserved) return { ...about, outcome: 'preserved', ...shown, reason: null };

  const unknown = (reason: string): AuditResult => ({
    ...about,
    outcome: 'unknown',
    verdict: 'missing',
    evidence: null,
    reason,
  });
  const mayBeStanding =
    !isGiven || given.kind === 'instructions' || rule.given === 'files' || rule.given === 'system';
  if (mayBeStanding && !showsInstructions)
    return unknown('the log does not show the standing instructions');
  const lost: AuditResult = { ...about, outcome: 'lost', ...shown, reason: difference };
  if (!isGiven) return verdict === 'truncated' && rule.given === 'files' ? lost : undefined;
  if (isOpaque) return unknown('the summary cannot be read');
  if (given.doubt && verdict === 'weakened')
    return unknown(
      `it was given as ${quote(shorten(given.doubt, MAX_QUOTE_LENGTH))}, which may be weaker already`,
    );
  return rule.require === 'on-demand' && rule.given === 'files' && verdict === 'missing'
    ? unknown('it is needed only on demand, and returns if the agent reads its file again')
    : lost;
}
