import type { Rule } from '../config/invariant.js';
import type { Coded } from '../text/coded.js';
import type { Source, Span } from '../text/source.js';
import type { Verdict } from './verdict.js';

/** One place in a text that states a rule, or resembles it. */
export interface Match {
  verdict: Verdict;
  score: number;
  span: Span;
  /** Other text that the verdict rests on, such as the heading "Never" above a list item. */
  needs?: Span[];
  difference?: Coded;
  /** The id of the check that found the difference. */
  check?: string;
  /** The words differ, and nothing shows that the meaning does. */
  isUnsure?: boolean;
  /**
   * It says the opposite of the rule, so that not even an intact copy elsewhere can be relied on.
   */
  opposes?: boolean;
  /** It only speaks of the rule, so it counts against a copy and never stands for one. */
  isRemark?: boolean;
  /** It has every term of the rule, and so is surely about the same matter. */
  hasAllTerms?: boolean;
}

/** With `expectsCopy`, it may leave out what would not matter beside an intact copy. */
export type Search = (rule: Rule, expectsCopy?: boolean) => Match[];

export interface Matcher {
  thresholdOf(rule: Rule): number;
  /** Reads the sources once, for any number of rules. */
  index(sources: readonly Source[]): Search;
  /** Whether what a cut left of a match still counts. Without this, it never does. */
  acceptsRemainder?(rule: Rule, remainder: string): boolean;
}
