import type { Location } from '../text/source.js';

export const SEVERITIES = ['critical', 'warning'] as const;
export const MATCH_KINDS = ['semantic', 'exact', 'regex', 'embedding'] as const;
export const GIVENS = ['files', 'system', 'chat', 'tool'] as const;
/** Best first. */
export const OUTCOMES = ['preserved', 'on-demand', 'summarized', 'lost'] as const;

export type Severity = (typeof SEVERITIES)[number];
export type MatchKind = (typeof MATCH_KINDS)[number];
export type Given = (typeof GIVENS)[number];
export type Outcome = (typeof OUTCOMES)[number];

export const isWorse = (a: Outcome, b: Outcome): boolean =>
  OUTCOMES.indexOf(a) > OUTCOMES.indexOf(b);

/** An instruction, and how to recognise it in a text. */
export interface Rule {
  id: string;
  instruction: string;
  /** Default: `semantic`. `embedding` is read as that too. */
  match?: MatchKind;
  /** The least similarity that counts, from 0 to 1. */
  threshold?: number;
  /** For `match: regex`. */
  pattern?: string;
  /** For `match: regex`. Default: `i`. */
  flags?: string;
  /** Goes with `match: embedding`, and has no effect. */
  model?: string;
}

export interface Invariant extends Rule {
  match: Exclude<MatchKind, 'embedding'>;
  severity: Severity;
  given: Given;
  /** For `chat`: how much of the generated work comes before it, in percent. */
  typedAt?: number;
  require: Exclude<Outcome, 'lost'>;
  /** The names of the only strategies that test it. Default: all. */
  strategies?: string[];
  at: Location;
}

export const isTestedUnder = ({ strategies }: Invariant, strategy: string): boolean =>
  strategies?.includes(strategy) ?? true;
