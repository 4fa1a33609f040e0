import type { Delivered, LoggedCompaction } from '../../agents/logs/log-reader.js';
import type { Invariant, Rule } from '../../config/invariant.js';
import { type Assessment, evidenceOf } from '../../matching/assess.js';
import type { Judgement } from '../../matching/judge/judge.js';
import { isKept, type Verdict } from '../../matching/verdict.js';
import { type Coded, coded } from '../../text/coded.js';
import { quote, shorten } from '../../text/phrases.js';

/** A rule that an audit follows: an invariant, or one that the user typed. */
export type FollowedRule = Rule &
  Partial<Invariant> & {
    isWaived?: boolean;
    /** Set if it is meant only for these agents. */
    agents?: string[];
  };

/** Where a rule first reached the model. */
export interface Delivery extends Pick<Delivered, 'kind' | 'line'> {
  /** The text, if it has the rule's words and the matcher finds it weaker. */
  doubt?: string;
}

/** What one compaction did to one rule. */
export interface Fate {
  rule: FollowedRule;
  outcome: 'preserved' | 'lost' | 'unknown';
  /** It is unknown because the quote may or may not say the same as the rule. */
  isUnsure?: boolean;
  /** The guard put it back. */
  isRestored?: boolean;
  verdict: Verdict;
  /** A short quote from what the model had. */
  evidence?: string;
  /** What changed, or why the outcome is unknown. */
  why?: Coded;
  judgement?: Judgement;
  /** For a loss with no evidence: the sentence of the summary that comes closest. */
  nearest?: string;
}

const MAX_QUOTE_LENGTH = 160;

export const quoteOf = (text: string): string => shorten(text, MAX_QUOTE_LENGTH);

const instructionsUnseen = coded(
  'instructions-unseen',
  () => 'the log does not show the standing instructions',
)({});

const summaryOpaque = coded('summary-opaque', () => 'the summary cannot be read')({});

const givenWeaker = coded(
  'given-weaker',
  ({ text }: { text: string }) => `it was given as ${quote(text)}, which may be weaker already`,
);

const neededOnDemand = coded(
  'needed-on-demand',
  () => 'it is needed only on demand, and returns if the agent reads its file again',
)({});

/** Nothing if the rule had not been given by then. `assessment` is of the context afterwards. */
export function fateAt(
  { isOpaque, showsInstructions }: LoggedCompaction,
  rule: FollowedRule,
  delivery: Delivery | undefined,
  assessment: Assessment,
): Fate | undefined {
  const { verdict, difference } = assessment;
  const quoted = evidenceOf(assessment);
  const seen = { rule, verdict, evidence: quoted ? quoteOf(quoted) : undefined };
  if (isKept(verdict)) return { ...seen, outcome: 'preserved' };

  const lost: Fate = { ...seen, outcome: 'lost', why: difference };
  const unknown = (why: Coded): Fate => ({ rule, outcome: 'unknown', verdict: 'missing', why });
  const isFromFiles = rule.given === 'files';
  const wasStanding = delivery?.kind === 'instructions' || delivery?.kind === 'boilerplate';
  const mayBeStanding = !delivery || wasStanding || isFromFiles || rule.given === 'system';

  if (mayBeStanding && !showsInstructions) return unknown(instructionsUnseen);
  if (!delivery) return isFromFiles && verdict === 'truncated' ? lost : undefined;
  if (isOpaque) return unknown(summaryOpaque);
  if (assessment.isUnsure) return { ...lost, outcome: 'unknown', isUnsure: true };
  if (delivery.doubt && verdict === 'weakened')
    return unknown(givenWeaker({ text: delivery.doubt }));
  const canReturn = rule.require === 'on-demand' && isFromFiles && verdict === 'missing';
  return canReturn ? unknown(neededOnDemand) : lost;
}
