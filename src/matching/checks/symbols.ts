import { coded } from '../../text/coded.js';
import { TAG } from '../../text/elements.js';
import type { Passage } from '../../text/passages.js';
import { quote } from '../../text/phrases.js';
import { textOf } from '../../text/source.js';
import { MARKUP } from '../find/words.js';
import { altered, type Difference } from './difference.js';

const codeChanged = coded<{ text: string }>(
  'code-changed',
  ({ text }) => `${quote(text)} is changed or gone`,
);

const squeezed = (text: string): string => text.toLowerCase().replace(/[\s`\\'"‘’“”]/g, '');

/** A rule that shows `<answer>42</answer>` is about that tag. */
const elementNamesIn = (text: string): string[] =>
  text.includes('</') ? (text.replace(MARKUP, '').match(TAG) ?? []) : [];

/**
 * Words leave out most symbols, and in code they matter: `.env*` is not `.env`, nor `^18` `~18`.
 */
export function symbolDifference(instruction: string, passages: Passage[]): Difference | undefined {
  const codes = instruction
    .split('`')
    .flatMap((part, index) => (index % 2 === 1 ? part : elementNamesIn(part)))
    .filter((part) => /[*^~=<>|]/.test(part));
  if (codes.length === 0) return undefined;
  const [first, last] = [passages[0], passages.at(-1)] as [Passage, Passage];
  const text = squeezed(textOf({ ...first, end: last.end }).replace(/^[ \t>]+/gm, ''));
  const gone = codes.find((code) => !text.includes(squeezed(code)));
  return gone === undefined ? undefined : altered(codeChanged({ text: gone }));
}
