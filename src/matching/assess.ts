import type { Rule } from '../config/invariant.js';
import type { Coverage } from '../text/coverage.js';
import { quote, shorten } from '../text/phrases.js';
import { lengthOf, type Span, textOf } from '../text/source.js';
import type { Match } from './matcher.js';
import { matcherOf } from './registry.js';
import { isKept, type Preservation } from './verdict.js';

const MAX_EVIDENCE_LENGTH = 300;

/** The match that decides a rule's fate. It has no span when nothing in the text resembles the rule. */
export type Assessment = Omit<Match, 'span'> & {
  span?: Span;
  /** The heading or lead-in that was cut from over it. */
  cutNeed?: Span;
};

const NOTHING: Assessment = { verdict: 'missing', score: 0 };

const rankOf = ({ verdict }: Assessment): number =>
  isKept(verdict) ? 2 : verdict === 'missing' ? 0 : 1;

/** Weighs the matches that `held` still covers, or all of them. One good copy is enough, unless another opposes it. */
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
    if ((rankOf(next) - rankOf(best) || next.score - best.score) > 0) best = next;
  }
  if (!opposition || !isKept(best.verdict)) return best;
  return {
    ...opposition,
    difference: `${opposition.difference}, against another copy that is intact`,
  };
}

function afterCut(rule: Rule, match: Match, held: Coverage): Assessment {
  if (!isKept(match.verdict))
    return held.holds(match.span) && (match.needs ?? []).every((need) => held.holds(need))
      ? match
      : NOTHING;
  const parts = held.partsOf(match.span);
  const [part] = parts;
  if (!part) return NOTHING;
  const share = lengthOf(part) / lengthOf(match.span);
  const cutNeed = match.needs?.find((need) => !held.holds(need));
  if (share === 1 && !cutNeed) return match;
  if (parts.some((rest) => matcherOf(rule).acceptsRemainder?.(rule, textOf(rest)))) return match;
  const difference =
    cutNeed && share === 1
      ? `${quote(textOf(cutNeed))}, which gives it its meaning, is cut`
      : `only ${quote(textOf(part))} is left`;
  return {
    verdict: 'truncated',
    score: match.score * share,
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
