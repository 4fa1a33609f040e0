import { quote } from '../../text/phrases.js';
import type { Token } from '../parse/token.js';
import type { Verdict } from '../verdict.js';

/** Why a passage does not state a rule. */
export interface Difference {
  verdict: Exclude<Verdict, 'verbatim' | 'paraphrased'>;
  difference: string;
}

export const weakened = (difference: string): Difference => ({ verdict: 'weakened', difference });
export const altered = (difference: string): Difference => ({ verdict: 'altered', difference });
export const contradicted = (difference: string): Difference => ({
  verdict: 'contradicted',
  difference,
});

/** The tokens as written. Those that came from one word, such as `force-push`, show it once. */
export const wording = (tokens: readonly Token[]): string =>
  quote(
    tokens
      .filter((token, index) => token.start !== tokens[index - 1]?.start)
      .map(({ text }) => text)
      .join(' '),
  );

export function change(before: Token | undefined, after: Token | undefined): string {
  const [was, is] = [before, after].map((token) => token && quote(token.text.toLowerCase()));
  if (was && is) return `${was} became ${is}`;
  return was ? `${was} is gone` : `${is} was added`;
}
