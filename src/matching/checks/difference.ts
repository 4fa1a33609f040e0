import { type Coded, coded, quoting } from '../../text/coded.js';
import { quote } from '../../text/phrases.js';
import type { Clause, Term } from '../parse/clause.js';
import type { Token } from '../parse/token.js';
import type { Verdict } from '../verdict.js';

/** Why a passage does not state a rule. */
export interface Difference {
  verdict: Exclude<Verdict, 'verbatim' | 'paraphrased'>;
  difference: Coded;
  /** The passage differs, and nothing shows that its meaning does. */
  isUnsure?: boolean;
  /** The text only shows the words, and says nothing about the rule. */
  isExample?: boolean;
}

export const unsure = (difference: Coded): Difference => ({
  verdict: 'altered',
  difference,
  isUnsure: true,
});

export const REWORDED = unsure(
  coded('other-words', () => 'it is reworded, and nothing shows whether it says the same')({}),
);

/** A difference that may come from a misreading is not put into words, which would accuse. */
export const sureIf = (isShown: boolean, difference: Difference): Difference =>
  isShown ? difference : REWORDED;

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
export const isGone = quoting('words-gone', (text) => `${text} is gone`);
export const wasAdded = quoting('words-added', (text) => `${text} was added`);
export const listedUnder = quoting('listed-under', (text) => `it is listed under ${text}`);
export const limitsIt = quoting('limited', (text) => `${text} limits it`);
export const mayLimitIt = quoting('possible-limit', (text) => `${text} may or may not limit it`);
export const withdrawsIt = quoting('withdrawn', (text) => `${text} withdraws it`);
export const makesItOptional = quoting('made-optional', (text) => `${text} makes it optional`);
export const makesException = quoting('exception', (text) => `${text} makes an exception`);
export const goesAgainstIt = quoting('opposed', (text) => `${text} goes against it`);
export const cutShortTo = quoting('cut-short', (text) => `only ${text} is left`);
export const retoldAsEvent = coded(
  'retold-as-event',
  () => 'it is retold as something that happened',
);

/** A check saw a change, and has no word on either side to show for it. */
const unnamedChange = coded('unnamed-change', () => 'it is put the other way round');

/** The tokens as written. Those that came from one word, such as `force-push`, show it once. */
export const wording = (tokens: readonly Token[]): string =>
  tokens
    .filter((token, index) => token.start !== tokens[index - 1]?.start)
    .map(({ text }) => text)
    .join(' ');

export function change(was: Token | undefined, is: Token | undefined): Coded {
  const [before, after] = [was, is].map((token) => token?.text.toLowerCase());
  if (before && after && before !== after) return became({ before, after });
  if (before && !after) return isGone({ text: before });
  return after && !before ? wasAdded({ text: after }) : unnamedChange({});
}

/** Some terms as their clause has them, with the word that opens them. */
export function phraseOf(terms: Term[], clauses: Clause[]): string {
  const [first] = terms as [Term];
  const clause = clauses.find((one) => one.terms.includes(first));
  // A limit may stand in the lead-in of a list, outside these clauses.
  if (!clause) return wording(terms.map(({ token }) => token));
  const last = terms.findLast((term) => clause.terms.includes(term)) as Term;
  const opens = (opener: Token | undefined) =>
    opener &&
    clause.terms.find((one) => one.marker === opener || one.preposition === opener) === first;
  const { start } = [first.marker, first.preposition].find(opens) ?? first.token;
  return wording(
    clause.tokens.filter((token) => token.start >= start && token.end <= last.token.end),
  );
}
