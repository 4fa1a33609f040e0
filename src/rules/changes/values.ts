import { isGone } from '../../matching/checks/difference.js';
import { type Word, wordsOf } from '../../matching/find/words.js';
import { altered, type Difference, type Rewording } from './difference.js';

const CODE = /`[^`]+`/g;
/** Outside code, `read/write` is two words. */
const PLAINLY_A_NAME = /^-|[._\d]/;

const partsOf = (name: string): string[] =>
  name
    .toLowerCase()
    .split(/[/.:_`]+/)
    .filter(Boolean);

/** A file that moves into a folder, or gains or loses its extension, is the same file. */
export function isMovedPath(before: string, after: string): boolean {
  const isPath = /^\S*(?:\/\S*|\.[a-z]{1,4}(?::\d+)?)$/.test(before) && !/\s/.test(after);
  const parts = new Set(partsOf(after));
  const own = partsOf(before.replace(/\.[a-z]{1,4}(?::\d+)?$/, ''));
  return isPath && own.every((part) => parts.has(part));
}

/** A command, a name or a number that the rule had, and that is nowhere near it any more. */
export function valueGone({ before, aroundAfter }: Rewording): Difference | undefined {
  const codes = Array.from(before.matchAll(CODE), ({ 0: code, index }) => ({
    start: index,
    end: index + code.length,
  }));
  const isValue = ({ kind, text, start }: Word) =>
    kind !== 'symbol' &&
    (codes.some((code) => code.start < start && start < code.end) ||
      kind === 'number' ||
      (kind === 'name' && PLAINLY_A_NAME.test(text)));
  const present = wordsOf(aroundAfter).map(({ text }) => text);
  const isPresent = ({ text }: Word) =>
    present.some(
      (other) => other === text || partsOf(other).includes(text) || isMovedPath(text, other),
    );
  const gone = wordsOf(before).find((word) => isValue(word) && !isPresent(word));
  return gone && altered(isGone({ text: before.slice(gone.start, gone.end) }));
}
