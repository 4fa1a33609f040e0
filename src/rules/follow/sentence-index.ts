import type { Passage } from '../../text/passages.js';
import { lengthOf, textOf } from '../../text/source.js';
import { MAX_SENTENCE_LENGTH } from '../find/order-force.js';
import { topicOf } from './wording.js';

const CANDIDATES = 8;
/** Only the holders of the rarest words are looked at, so a search takes constant time. */
const MAX_LOOKED_AT = 100;

/** Finds the sentences that are about the same as a text. */
export class SentenceIndex {
  readonly #topics = new Map<Passage, Set<string>>();
  readonly #holders = new Map<string, Passage[]>();

  constructor(passages: Passage[]) {
    for (const passage of passages.filter((one) => lengthOf(one) <= MAX_SENTENCE_LENGTH)) {
      const topic = topicOf(textOf(passage));
      this.#topics.set(passage, topic);
      for (const term of topic) {
        const known = this.#holders.get(term);
        if (known) known.push(passage);
        else this.#holders.set(term, [passage]);
      }
    }
  }

  /** The likeliest first. */
  about(text: string): Passage[] {
    const terms = [...topicOf(text)];
    const holders = terms.map((term) => this.#holders.get(term) ?? []);
    const found = new Set<Passage>();
    for (const passages of holders.sort((a, b) => a.length - b.length)) {
      for (const passage of passages.slice(0, MAX_LOOKED_AT - found.size)) found.add(passage);
    }
    const scored = Array.from(found, (passage) => {
      const topic = this.#topics.get(passage) as Set<string>;
      return { passage, shared: terms.filter((term) => topic.has(term)).length, size: topic.size };
    });
    return scored
      .sort((a, b) => b.shared - a.shared || a.size - b.size)
      .slice(0, CANDIDATES)
      .map(({ passage }) => passage);
  }
}
