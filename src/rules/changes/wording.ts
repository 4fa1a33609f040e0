import { termsOf } from '../../matching/find/terms.js';
import { wordsOf } from '../../matching/find/words.js';
import { groupBy } from '../../text/groups.js';
import { type Passage, passagesOf } from '../../text/passages.js';
import type { Source, Span } from '../../text/source.js';

const keys = new WeakMap<Passage, string>();

/** The same for two sentences that differ only in wrapping, emphasis, case or a link's target. */
export function keyOf(passage: Passage): string {
  const key =
    keys.get(passage) ??
    wordsOf(passage.source.text, passage)
      .map(({ text }) => text)
      .join(' ');
  keys.set(passage, key);
  return key;
}

export const termsIn = (span: Span): Set<string> =>
  new Set(termsOf(wordsOf(span.source.text, span)));

export function passagesByKey(sources: Source[]): Map<string, Passage[]> {
  const groups = groupBy(sources.flatMap(passagesOf), keyOf);
  return new Map(groups.map((group) => [keyOf(group[0]), group]));
}
