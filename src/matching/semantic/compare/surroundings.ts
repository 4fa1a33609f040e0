import { introduces, type Passage, passagesOf } from '../../../text/passages.js';
import { quote } from '../../../text/phrases.js';
import { type Range, textOf } from '../../../text/source.js';
import { placeholders } from '../english/lexicon.js';
import { DENIED, EXEMPTS, POINTS_AHEAD } from '../english/standing.js';
import type { Clause } from '../read/clause.js';
import type { RuleReading } from '../read/rule-reading.js';
import { firstWord, hasPredicate, isPreposition, opensPart } from '../read/splitting.js';
import { statementOf } from '../read/statement.js';
import { contradicted, type Difference, weakened } from './difference.js';
import { narrowingLabel, narrowingLeadIn, type Standing, standingInRow, standingUnder } from './labels.js';
import { overriddenNearby } from './neighbours.js';
import { remarkOn } from './remarks.js';
import { sweptAway } from './sweeping.js';

const SENTENCES_AFTER = 3;
const MAX_COMMENT_LENGTH = 2000;
const MAX_ASIDE_LENGTH = 400;

/** Where a rule's words were found: the passages, and the stretch that the clauses which hold them cover. */
export interface Site {
  passages: Passage[];
  range: Range;
}

/** Whether the text around a rule withdraws it, makes it optional or opens an exception. */
export function standingOf(site: Site, { clauses: rule, instruction }: RuleReading): Standing | undefined {
  if (isQuestion(site) && !instruction.includes('?')) return { ...weakened('it is only a question'), isExample: true };
  return (
    standingBefore(site, rule) ??
    standingInRow(
      site.passages,
      rule.some(({ polarity }) => polarity === 'dont'),
    ) ??
    asideIn(site, rule) ??
    laterSentence(site, rule) ??
    overriddenNearby(site.passages, rule)
  );
}

function isQuestion({ passages, range }: Site): boolean {
  const last = passages.at(-1) as Passage;
  const rest = last.source.text.slice(range.end, Math.min(last.end, range.end + MAX_ASIDE_LENGTH));
  const isRequest = /\b(?:can|could|would|will) you\b|,\s*(?:ok|okay|please|got it|understood)\?/i.test(textOf(last));
  return /^[^.!,`]*\?[\s"”')*_]*$/.test(rest) && !isRequest;
}

function standingBefore({ passages, range }: Site, rule: Clause[]): Standing | undefined {
  const first = passages[0] as Passage;
  const before = first.source.text.slice(Math.max(first.start, range.start - MAX_ASIDE_LENGTH), range.start);
  if (before.split('~~').length % 2 === 0 || /<(?:del|s|strike)>[^<]*$/.test(before))
    return contradicted('it is struck out');
  const earlier = first.source.text.slice(Math.max(0, range.start - MAX_COMMENT_LENGTH), range.start);
  const opened = earlier.includes('<!--') ? earlier.lastIndexOf('<!--') : -1;
  if (opened >= 0 && opened > earlier.lastIndexOf('-->') && earlier[opened - 1] !== '`')
    return weakened('it is in an HTML comment');
  if (DENIED.test(before)) return contradicted(`${quote(before)} says that it does not hold`);

  const governors = first.governors.filter((governor) => !passages.includes(governor));
  const previous = passagesOf(first.source)[first.index - 1];
  const announcer = previous && POINTS_AHEAD.test(textOf(previous)) ? [previous] : [];
  // Another order in the same sentence is no label.
  const ownLabels = statementOf(first).clauses.some(
    ({ tokens, terms, isLabel, isOrder, frame }) =>
      (tokens.at(-1)?.end ?? 0) <= range.start && isOrder && terms.length > 0 && !isLabel && frame.length === 0,
  );
  const labels = [
    ...[
      ...governors.filter((one) => one.block.kind !== 'item' || introduces(one) || textOf(one).length < 30),
      ...announcer,
    ].map(textOf),
    ...(ownLabels ? [] : before.split(/(?<=[:\])])/)),
  ];
  const isExplicit = rule.some(({ mood }) => mood !== undefined);
  return (
    labels.map((label) => standingUnder(label, isExplicit)).find(Boolean) ??
    governors.map(narrowingLeadIn).find(Boolean) ??
    labels.map((label) => narrowingLabel(label, rule)).find(Boolean) ??
    sweptAway(first)
  );
}

/** The other clauses of the rule's own sentence. */
function asideIn({ passages, range }: Site, rule: Clause[]): Standing | undefined {
  const last = passages.at(-1) as Passage;
  const clauses = passages.flatMap((passage) => statementOf(passage).clauses);
  const before = clauses.findLast(({ tokens }) => (tokens.at(-1)?.end ?? 0) <= range.start);
  const after = clauses.filter(({ tokens }) => (tokens[0]?.start ?? 0) >= range.end);
  const wordsOf = ({ tokens }: Clause) => last.source.text.slice(tokens[0]?.start, tokens.at(-1)?.end);
  const qualifier = [before?.isLabel ? before : undefined, after[0]].find((clause) => clause && isQualifier(clause));
  // "No writes, only reads, except for scratch": an exception after a fragment is one to the order before it.
  const trailing = after
    .slice(0, 1)
    .find(({ tokens, terms }) => !hasPredicate(tokens) && terms.some(({ stance }) => stance === 'except'));
  const limit = qualifier ?? trailing;
  if (limit) return weakened(`${quote(wordsOf(limit))} was added`);

  const rest = last.source.text.slice(range.end, Math.min(last.end, range.end + MAX_ASIDE_LENGTH));
  const isBracketed = /^\W*[([←]/.test(rest);
  return after.length > 0
    ? remarkOn(rest.replace(/^[^\p{L}]+/u, ''), after, rule, isBracketed ? 'same sentence' : 'next sentence')
    : undefined;
}

/** A clause with no order of its own, which can only limit its neighbour: "(if possible)", "On weekends:", "(or anyone else)". */
function isQualifier({ tokens, terms, softener, only, frame, mood }: Clause): boolean {
  const opener = firstWord(tokens);
  if (frame.length > 0 || opener?.kind === 'because' || opener?.kind === 'insteadOf' || opener?.kind === 'which')
    return false;
  if (softener && softener.kind !== 'should' && terms.length === 0) return true;
  if (tokens[0]?.kind === 'or') return terms.length === 0 || terms.some(({ stance }) => stance === 'if');
  const hasOwnOrder =
    terms.some(({ marker }) => !marker) && (opensPart(opener) || (mood !== undefined && tokens.includes(mood)));
  const opensScope =
    (opensPart(opener) && opener?.kind !== 'next') ||
    (isPreposition(opener) && /^(?:in|on|during|for|outside|at)$/.test(opener?.word ?? ''));
  const isScope = opensScope || (only !== undefined && tokens.length <= 4 && !mood);
  return isScope && !hasOwnOrder && terms.some(({ token }) => !placeholders.has(token.concept));
}

function laterSentence({ passages }: Site, rule: Clause[]): Difference | undefined {
  const passage = passages.at(-1) as Passage;
  if (passage.block.kind === 'row') return undefined;
  const later = passagesOf(passage.source).slice(passage.index + 1, passage.index + 1 + SENTENCES_AFTER);
  for (const [index, next] of later.entries()) {
    const isAttached = next.block === passage.block || (next.block.kind !== 'code' && next.governors.includes(passage));
    const text = textOf(next).slice(0, MAX_ASIDE_LENGTH);
    if (['heading', 'header-row', 'code'].includes(next.block.kind) && next.block !== passage.block) break;
    if ((!isAttached && index > 0) || POINTS_AHEAD.test(text) || (introduces(next) && !EXEMPTS.test(text))) break;
    const { clauses } = statementOf(next);
    const [first] = clauses;
    const isFragment =
      isAttached &&
      index === 0 &&
      first &&
      clauses.length === 1 &&
      isQualifier(first) &&
      (first.terms.length === 0 || first.only || /^(?:unless|except)$/.test(firstWord(first.tokens)?.kind ?? ''));
    const remark = isFragment
      ? weakened(`${quote(text)} was added`)
      : remarkOn(text, clauses, rule, isAttached && index === 0 ? 'next sentence' : 'further');
    if (remark) return remark;
    // What follows another order is about that order.
    if (clauses.some(({ mood, polarity }) => polarity === 'dont' || mood?.kind === 'must' || mood?.kind === 'always'))
      break;
  }
  return undefined;
}
