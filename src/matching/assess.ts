import type { Rule } from '../config/invariant.js';
import { type Coded, quoting } from '../text/coded.js';
import type { Coverage } from '../text/coverage.js';
import { shorten } from '../text/phrases.js';
import { lengthOf, type Source, type Span, textOf } from '../text/source.js';
import { cutShortTo } from './checks/difference.js';
import type { Match } from './matcher.js';
import { matcherOf, searchIn } from './registry.js';
import { isKept, type Preservation } from './verdict.js';

const MAX_EVIDENCE_LENGTH = 300;

/**
 * The match that decides a rule's fate. It has no span when nothing in the text resembles the rule.
 */
export type Assessment = Omit<Match, 'span'> & {
  span?: Span;
  /** The heading or lead-in that was cut from over it. */
  cutNeed?: Span;
};

const NOTHING: Assessment = { verdict: 'missing', score: 0 };

const leadInCut = quoting('lead-in-cut', (text) => `${text}, which gives it its meaning, is cut`);

const againstIntactCopy = ({ code, data, toProse }: Coded): Coded => ({
  code: 'against-intact-copy',
  data: { code, data },
  toProse: () => `${toProse()}, though there is another copy that is intact`,
});

function rankOf({ verdict }: Assessment): number {
  if (isKept(verdict)) return 2;
  return verdict === 'missing' ? 0 : 1;
}

const isBetter = (a: Assessment, b: Assessment): boolean =>
  rankOf(a) === rankOf(b) ? a.score > b.score : rankOf(a) > rankOf(b);

/**
 * Weighs the matches that `held` still covers, or all of them. One good copy is enough, unless
 * another opposes it.
 */
export function assess(rule: Rule, matches: readonly Match[], held?: Coverage): Assessment {
  if (held?.isEmpty()) return NOTHING;
  // The usual case, for which the other matches do not matter.
  const [first] = matches;
  const isIntact =
    first?.verdict === 'verbatim' && !first.needs && (!held || held.holds(first.span));
  if (isIntact && !matches.some(({ opposes }) => opposes)) return first;

  let best = NOTHING;
  let opposition: Assessment | undefined;
  for (const match of matches) {
    const next = held ? afterCut(rule, match, held) : match;
    if (next.opposes) opposition ??= next;
    if (!next.isRemark && isBetter(next, best)) best = next;
  }
  if (!opposition || !isKept(best.verdict)) return best;
  const { difference } = opposition;
  return { ...opposition, difference: difference && againstIntactCopy(difference) };
}

export const assessIn = (rule: Rule, sources: readonly Source[]): Assessment =>
  assess(rule, searchIn(sources)(rule));

function afterCut(rule: Rule, match: Match, held: Coverage): Assessment {
  const cutNeed = match.needs?.find((need) => !held.holds(need));
  if (!isKept(match.verdict)) return held.holds(match.span) && !cutNeed ? match : NOTHING;

  const parts = held.partsOf(match.span);
  const [part] = parts;
  if (!part) return NOTHING;
  const share = lengthOf(part) / lengthOf(match.span);
  const isWhole = share === 1;
  if (isWhole && !cutNeed) return match;
  if (parts.some((rest) => matcherOf(rule).acceptsRemainder?.(rule, textOf(rest)))) return match;

  const truncated = { verdict: 'truncated', score: match.score * share, span: part } as const;
  return isWhole && cutNeed
    ? { ...truncated, difference: leadInCut({ text: textOf(cutNeed) }), cutNeed }
    : { ...truncated, difference: cutShortTo({ text: textOf(part) }) };
}

export const roundScore = (score: number): number => Math.round(score * 100) / 100;

/** The passage that the verdict is about. */
export const evidenceOf = ({ verdict, span }: Assessment): string | null =>
  span && verdict !== 'missing' ? shorten(textOf(span), MAX_EVIDENCE_LENGTH) : null;

export function preservationOf(assessment: Assessment): Preservation {
  const { verdict, score, difference } = assessment;
  return {
    preserved: isKept(verdict),
    unsure: assessment.isUnsure ?? false,
    check: assessment.check ?? null,
    score: roundScore(score),
    verdict,
    evidence: evidenceOf(assessment),
    difference: difference?.toProse() ?? null,
  };
}
