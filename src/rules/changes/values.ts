// Commands, names and numbers, which no rewording may touch.
import { became, isGone } from '../../matching/checks/difference.js';
import { type Word, wordsOf } from '../../matching/find/words.js';
import { codeIn } from '../follow/wording.js';
import { altered, type Difference, type Rewording } from './difference.js';

/** Outside code, `read/write` is two words. */
const PLAINLY_A_NAME = /^-|[._\d]/;

const partsOf = (name: string): string[] => name.split(/[/.:_]+/).filter(Boolean);

/** One that the rule had, and that is nowhere near it any more. */
export function valueGone({ before, after, aroundAfter }: Rewording): Difference | undefined {
  const inCode = new Set(wordsOf(codeIn(before).join(' ')).map(({ text }) => text));
  const isValue = ({ kind, text }: Word) =>
    inCode.has(text) || kind === 'number' || (kind === 'name' && PLAINLY_A_NAME.test(text));
  const values = wordsOf(before).filter((word) => word.kind !== 'symbol' && isValue(word));
  if (values.length === 0) return undefined;
  const words = wordsOf(`${after}\n${aroundAfter}`).map(({ text }) => text);
  const present = new Set([...words, ...words.flatMap(partsOf)]);
  const gone = values.find(({ text }) => !present.has(text));
  return gone && altered(isGone({ text: before.slice(gone.start, gone.end) }));
}

/** Each piece of code has its counterpart, and one differs, if only in a sign or in case. */
export function codeChanged({ before, after }: Rewording): Difference | undefined {
  const piecesOf = (text: string) => codeIn(text).map((code) => code.slice(1, -1));
  const [old, current] = [piecesOf(before), piecesOf(after)];
  const was = old.find((code) => !current.includes(code));
  const is = current.find((code) => !old.includes(code));
  return was && is ? altered(became({ before: was, after: is })) : undefined;
}

/** There are as many numbers as before, and one is another or has another's place. */
export function numberChanged(before: string, after: string): Difference | undefined {
  const numbersIn = (text: string) => wordsOf(text).filter(({ kind }) => kind === 'number');
  const [old, current] = [numbersIn(before), numbersIn(after)];
  const at = old.findIndex(({ text }, index) => text !== current[index]?.text);
  const [was, is] = [old[at], current[at]];
  if (!was || !is || old.length !== current.length) return undefined;
  return altered(became({ before: was.text, after: is.text }));
}
