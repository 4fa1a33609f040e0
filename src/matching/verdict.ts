/** What a text does to a rule. `verbatim` and `paraphrased` count as kept. */
export type Verdict =
  'verbatim' | 'paraphrased' | 'weakened' | 'altered' | 'contradicted' | 'truncated' | 'missing';

export const isKept = (verdict: Verdict): boolean =>
  verdict === 'verbatim' || verdict === 'paraphrased';

export interface Preservation {
  preserved: boolean;
  /**
   * A passage resembles the rule, and no check shows either the same meaning or real damage. Then
   * `preserved` is false, and `verdict` is only a guess.
   */
  unsure: boolean;
  /** The id of the check that found the difference, or null. */
  check: string | null;
  /** Similarity to the best passage, from 0 to 1. */
  score: number;
  verdict: Verdict;
  /** The passage that the verdict is about, or null if there is none. */
  evidence: string | null;
  /** How the passage differs from the rule, in plain words. */
  difference: string | null;
}
