import { type Coded, coded } from '../../text/coded.js';
import { quote } from '../../text/phrases.js';
import type { Token } from '../parse/token.js';
import type { Verdict } from '../verdict.js';

/** Why a passage does not state a rule. */
export interface Difference {
  verdict: Exclude<Verdict, 'verbatim' | 'paraphrased'>;
  difference: Coded;
  isUnsure?: boolean;
}

export const weakened = (difference: Coded): Difference => ({ verdict: 'weakened', difference });
export const altered = (difference: Coded): Difference => ({ verdict: 'altered', difference });
export const contradicted = (difference: Coded): Difference => ({
  verdict: 'contradicted',
  difference,
});

// Messages that several checks share. A message of one check is declared beside it.
export const became = coded<{ before: string; after: string }>(
  'words-changed',
  ({ before, after }) => `${quote(before)} became ${quote(after)}`,
);
export const isGone = coded<{ text: string }>('words-gone', ({ text }) => `${quote(text)} is gone`);
export const wasAdded = coded<{ text: string }>(
  'words-added',
  ({ text }) => `${quote(text)} was added`,
);
export const listedUnder = coded<{ text: string }>(
  'listed-under',
  ({ text }) => `it is listed under ${quote(text)}`,
);
export const limitsIt = coded<{ text: string }>(
  'limited',
  ({ text }) => `${quote(text)} limits it`,
);
export const withdrawsIt = coded<{ text: string }>(
  'withdrawn',
  ({ text }) => `${quote(text)} withdraws it`,
);
export const makesItOptional = coded<{ text: string }>(
  'made-optional',
  ({ text }) => `${quote(text)} makes it optional`,
);
export const makesException = coded<{ text: string }>(
  'exception',
  ({ text }) => `${quote(text)} makes an exception`,
);
export const goesAgainstIt = coded<{ text: string }>(
  'opposed',
  ({ text }) => `${quote(text)} goes against it`,
);
export const cutShortTo = coded<{ text: string }>(
  'cut-short',
  ({ text }) => `only ${quote(text)} is left`,
);
export const retoldAsEvent = coded(
  'retold-as-event',
  () => 'it is retold as something that happened',
);

/** A check saw a change, and has no word on either side to show for it. */
const unnamedChange = coded('unnamed-change', () => 'undefined was added');

/** The tokens as written. Those that came from one word, such as `force-push`, show it once. */
export const wording = (tokens: readonly Token[]): string =>
  tokens
    .filter((token, index) => token.start !== tokens[index - 1]?.start)
    .map(({ text }) => text)
    .join(' ');

export function change(was: Token | undefined, is: Token | undefined): Coded {
  if (was && is) return became({ before: was.text.toLowerCase(), after: is.text.toLowerCase() });
  if (was) return isGone({ text: was.text.toLowerCase() });
  return is ? wasAdded({ text: is.text.toLowerCase() }) : unnamedChange({});
}
