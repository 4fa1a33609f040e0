import { termsOf } from '../../matching/find/terms.js';
import { wordsOf } from '../../matching/find/words.js';
import { groupBy } from '../../text/groups.js';
import { type Passage, passagesOf } from '../../text/passages.js';
import type { Source } from '../../text/source.js';

/** These say how firm a rule is or join its words, and not what it is about. */
const NO_TOPIC = new Set(
  termsOf(
    wordsOf(`always must should shall never not no only and or for in on at by with from as into this
      these those them they their its any all each every also just then when if use make sure ensure
      need will can / +`),
  ),
);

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

/** What a text is about: its stems, with synonyms as one. */
export const topicOf = (text: string): Set<string> =>
  new Set(termsOf(wordsOf(text)).filter((term) => !NO_TOPIC.has(term)));

/** How much of one topic another has, from 0 to 1. */
export function shareOf(wanted: Set<string>, found: Set<string>): number {
  const shared = [...wanted].filter((term) => found.has(term));
  return wanted.size === 0 ? 1 : shared.length / wanted.size;
}

export function passagesByKey(sources: Source[]): Map<string, Passage[]> {
  const groups = groupBy(sources.flatMap(passagesOf), keyOf);
  return new Map(groups.map((group) => [keyOf(group[0]), group]));
}
