import { InvertedIndex } from '../../matching/find/inverted-index.js';
import type { Passage } from '../../text/passages.js';
import { lengthOf, textOf } from '../../text/source.js';
import { MAX_SENTENCE_LENGTH } from '../find/order-force.js';
import { topicOf } from './wording.js';

const CANDIDATES = 8;
/** Only the holders of the rarest words are looked at, so a search takes constant time. */
const MAX_LOOKED_AT = 100;

/** Finds the sentences that are about the same as a text, the likeliest first. */
export function sentenceIndex(all: Passage[]): (text: string) => Passage[] {
  const passages = all.filter((one) => lengthOf(one) <= MAX_SENTENCE_LENGTH);
  const topics = passages.map((one) => topicOf(textOf(one)));
  const index = new InvertedIndex();
  for (const topic of topics) index.add([...topic]);

  return (text) => {
    const terms = [...topicOf(text)].sort((a, b) => index.frequencyOf(a) - index.frequencyOf(b));
    const found = new Set<number>();
    for (const term of terms) {
      for (const at of index.documentsWith(term, MAX_LOOKED_AT - found.size)) found.add(at);
    }
    const scored = Array.from(found, (at) => {
      const topic = topics[at] as Set<string>;
      return { at, shared: terms.filter((term) => topic.has(term)).length, size: topic.size };
    });
    return scored
      .sort((a, b) => b.shared - a.shared || a.size - b.size)
      .slice(0, CANDIDATES)
      .map(({ at }) => passages[at] as Passage);
  };
}
