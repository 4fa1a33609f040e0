import { coded } from '../../text/coded.js';
import { introduces, type Passage, passagesOf } from '../../text/passages.js';
import { quote } from '../../text/phrases.js';
import { type Range, textOf } from '../../text/source.js';
import { DENIED, POINTS_AHEAD } from '../lexicon/surroundings.js';
import type { Clause } from '../parse/clause.js';
import type { RuleReading } from '../parse/rule-reading.js';
import { hasPredicate } from '../parse/splitting.js';
import { statementOf } from '../parse/statement.js';
import { saidAfterwards } from './afterwards.js';
import { contradicted, wasAdded, weakened } from './difference.js';
import {
  type ContextDifference,
  labelDifference,
  narrowingLabel,
  narrowingLeadIn,
  rowDifference,
} from './labels.js';
import { elementDifference, setAside } from './markup.js';
import { overriddenNearby } from './neighbours.js';
import { isQualifier } from './qualifier.js';
import { MAX_REMARK_LENGTH, remarkOn } from './remarks.js';
import { sweptAway } from './sweeping.js';

const onlyAsks = coded('question', () => 'it is only a question');
const denied = coded<{ text: string }>(
  'denied',
  ({ text }) => `${quote(text)} says that it does not hold`,
);

const HTML_HEADING_REACH = 2000;

/**
 * Where a rule's words were found: the passages, and the stretch that the clauses which hold them
 * cover.
 */
export interface Site {
  passages: Passage[];
  range: Range;
}

/** Whether the text around a rule withdraws it, makes it optional or opens an exception. */
export function contextDifference(site: Site, reading: RuleReading): ContextDifference | undefined {
  const { clauses: rule, instruction } = reading;
  const first = site.passages[0] as Passage;
  if (isQuestion(site) && !instruction.includes('?')) {
    return { ...weakened(onlyAsks({})), isExample: true };
  }
  return (
    setAside(first, site.range, instruction) ??
    precedingDifference(site, rule) ??
    elementDifference({ source: first.source, ...site.range }, reading) ??
    rowDifference(
      site.passages,
      rule.some(({ polarity }) => polarity === 'dont'),
    ) ??
    asideIn(site, rule) ??
    saidAfterwards(site.passages.at(-1) as Passage, rule) ??
    overriddenNearby(site.passages, rule)
  );
}

function isQuestion({ passages, range }: Site): boolean {
  const last = passages.at(-1) as Passage;
  const rest = last.source.text.slice(range.end, Math.min(last.end, range.end + MAX_REMARK_LENGTH));
  const isRequest =
    /\b(?:can|could|would|will) you\b|,\s*(?:ok|okay|please|got it|understood)\?/i.test(
      textOf(last),
    );
  return /^[^.!,`]*\?[\s"”')*_]*$/.test(rest) && !isRequest;
}

function precedingDifference(
  { passages, range }: Site,
  rule: Clause[],
): ContextDifference | undefined {
  const first = passages[0] as Passage;
  const before = first.source.text.slice(
    Math.max(first.start, range.start - MAX_REMARK_LENGTH),
    range.start,
  );
  if (DENIED.test(before)) return contradicted(denied({ text: before }));

  const ancestors = first.ancestors.filter((ancestor) => !passages.includes(ancestor));
  const previous = passagesOf(first.source)[first.index - 1];
  const announcer = previous && POINTS_AHEAD.test(textOf(previous)) ? [previous] : [];
  // Another order in the same sentence is no label.
  const ownLabels = statementOf(first).clauses.some(
    ({ tokens, terms, isLabel, isOrder, frame }) =>
      (tokens.at(-1)?.end ?? 0) <= range.start &&
      isOrder &&
      terms.length > 0 &&
      !isLabel &&
      frame.length === 0,
  );
  const earlier = first.source.text.slice(
    Math.max(0, range.start - HTML_HEADING_REACH),
    range.start,
  );
  const labels = [
    ...[
      ...ancestors.filter(
        (one) => one.block.kind !== 'item' || introduces(one) || textOf(one).length < 30,
      ),
      ...announcer,
    ].map(textOf),
    ...htmlHeadingIn(earlier),
    ...(ownLabels ? [] : before.split(/(?<=[:\])])/)),
  ];
  const isExplicit = rule.some(({ mood }) => mood !== undefined);
  return (
    labels.map((label) => labelDifference(label, isExplicit)).find(Boolean) ??
    ancestors.map(narrowingLeadIn).find(Boolean) ??
    labels.map((label) => narrowingLabel(label, rule)).find(Boolean) ??
    sweptAway(first)
  );
}

/** The `<summary>` or `<h2>` that the end of a text stands under. */
function htmlHeadingIn(text: string): string[] {
  const heading = text.includes('</')
    ? [...text.matchAll(/<(?:summary|h\d)>([^<]*)<\//g)].at(-1)
    : undefined;
  return heading && !/<\/details>|^#/m.test(text.slice(heading.index))
    ? [heading[1] as string]
    : [];
}

/** The other clauses of the rule's own sentence. */
function asideIn({ passages, range }: Site, rule: Clause[]): ContextDifference | undefined {
  const last = passages.at(-1) as Passage;
  const clauses = passages.flatMap((passage) => statementOf(passage).clauses);
  const before = clauses.findLast(({ tokens }) => (tokens.at(-1)?.end ?? 0) <= range.start);
  const after = clauses.filter(({ tokens }) => (tokens[0]?.start ?? 0) >= range.end);
  const wordsOf = ({ tokens }: Clause) =>
    last.source.text.slice(tokens[0]?.start, tokens.at(-1)?.end);
  const qualifier = [before?.isLabel ? before : undefined, after[0]].find(
    (clause) => clause && isQualifier(clause),
  );
  // "No writes, only reads, except for scratch": an exception after a fragment is one to the order
  // before it.
  const trailing = after
    .slice(0, 1)
    .find(
      ({ tokens, terms }) =>
        !hasPredicate(tokens) && terms.some(({ stance }) => stance === 'except'),
    );
  const limit = qualifier ?? trailing;
  if (limit) return weakened(wasAdded({ text: wordsOf(limit) }));

  const rest = last.source.text.slice(range.end, Math.min(last.end, range.end + MAX_REMARK_LENGTH));
  const isBracketed = /^\W*[([←]/.test(rest);
  return after.length > 0
    ? remarkOn(
        rest.replace(/^[^\p{L}]+/u, ''),
        after,
        rule,
        isBracketed ? 'same sentence' : 'next sentence',
      )
    : undefined;
}
