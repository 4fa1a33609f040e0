import type { Rule } from '../config/invariant.js';
import type { Coverage } from '../text/coverage.js';
import { quote, shorten } from '../text/phrases.js';
import { lengthOf, type Span, textOf } from '../text/source.js';
import type { Match } from './matcher.js';
import { matcherOf } from './registry.js';
import { isKept, type Preservation } from './verdict.js';

const MAX_EVIDENCE_LENGTH = 300;

/** The finding that decides a rule's fate. It has no span when nothing in the text resembles the rule. */
export type Assessment = Omit<Match, 'span'> & {
  span?: Span;
  /** The heading or lead-in that was cut from over it. */
  cutNeed?: Span;
};

const NOTHING: Assessment = { verdict: 'missing', score: 0 };

const rankOf = ({ verdict }: Assessment): number =>
  isKept(verdict) ? 2 : verdict === 'missing' ? 0 : 1;

/** Weighs the findings that `held` still covers, or all of them. One good copy is enough, unless another opposes it. */
export function assess(rule: Rule, findings: readonly Match[], held?: Coverage): Assessment {
  if (held?.isEmpty()) return NOTHING;
  // The usual case, for which the other findings do not matter.
  const [first] = findings;
  const isIntact =
    first?.verdict === 'verbatim' && !first.needs && (!held || held.holds(first.span));
  if (isIntact && !findings.some(({ opposes }) => opposes)) return first;

  let best = NOTHING;
  let opposition: Assessment | undefined;
  for (const finding of findings) {
    const next = held ? afterCut(rule, finding, held) : finding;
    if (next.opposes) opposition ??= next;
    if ((rankOf(next) - rankOf(best) || next.score - best.score) > 0) best = next;
  }
  if (!opposition || !isKept(best.verdict)) return best;
  return {
    ...opposition,
    difference: `${opposition.difference}, against another copy that is intact`,
  };
}

function afterCut(rule: Rule, finding: Match, held: Coverage): Assessment {
  if (!isKept(finding.verdict))
    return held.holds(finding.span) && (finding.needs ?? []).every((need) => held.holds(need))
      ? finding
      : NOTHING;
  const parts = held.partsOf(finding.span);
  const [part] = parts;
  if (!part) return NOTHING;
  const share = lengthOf(part) / lengthOf(finding.span);
  const cutNeed = finding.needs?.find((need) => !held.holds(need));
  if (share === 1 && !cutNeed) return finding;
  if (parts.some((rest) => matcherOf(rule).acceptsRemainder?.(rule, textOf(rest)))) return finding;
  const difference =
    cutNeed && share === 1
      ? `${quote(textOf(cutNeed))}, which gives it its meaning, is cut`
      : `only ${quote(textOf(part))} is left`;
  return {
    verdict: 'truncated',
    score: finding.score * share,
    span: part,
    difference,
    cutNeed: share === 1 ? cutNeed : undefined,
  };
}

export const roundScore = (score: number): number => Math.round(score * 100) / 100;

export function preservationOf({ verdict, score, span, difference }: Assessment): Preservation {
  return {
    preserved: isKept(verdict),
    score: roundScore(score),
    verdict,
    evidence: span && verdict !== 'missing' ? shorten(textOf(span), MAX_EVIDENCE_LENGTH) : null,
    difference: difference ?? null,
  };
}
