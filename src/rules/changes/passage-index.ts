import type { Passage } from '../../text/passages.js';
import { textOf } from '../../text/source.js';
import { topicOf } from './wording.js';

const CANDIDATES = 12;
/** In a small text every word is rare, so it is weighed as if in one of this many sentences. */
const MIN_PASSAGES = 20;

export interface Candidate {
  passage: Passage;
  /** How much of the topic it has, with its heading, and how much of itself is that topic. */
  shareOfTopic: number;
  shareOfItself: number;
}

/** Finds the sentences that are about a topic. Rare words count more. */
export class PassageIndex {
  readonly #topics = new Map<Passage, Set<string>>();
  readonly #holders = new Map<string, Passage[]>();

  constructor(passages: Passage[]) {
    for (const passage of passages) {
      for (const term of this.#topicOf(passage)) {
        const known = this.#holders.get(term);
        if (known) known.push(passage);
        else this.#holders.set(term, [passage]);
      }
    }
  }

  /** The likeliest first. */
  about(topic: Set<string>): Candidate[] {
    const scores = new Map<Passage, number>();
    for (const term of topic) {
      const weight = this.#weightOf([term]);
      for (const one of this.#holders.get(term) ?? [])
        scores.set(one, (scores.get(one) ?? 0) + weight);
    }
    return [...scores]
      .sort((a, b) => b[1] - a[1])
      .slice(0, CANDIDATES)
      .map(([passage, shared]) => {
        const parent = passage.ancestors.at(-1);
        const own = this.#topicOf(passage);
        const inherited = [...(parent ? this.#topicOf(parent) : [])].filter(
          (term) => topic.has(term) && !own.has(term),
        );
        return {
          passage,
          shareOfTopic: (shared + this.#weightOf(inherited)) / this.#weightOf(topic),
          shareOfItself: shared / this.#weightOf(own),
        };
      })
      .sort((a, b) => likenessOf(b) - likenessOf(a));
  }

  #topicOf(passage: Passage): Set<string> {
    const topic = this.#topics.get(passage) ?? topicOf(textOf(passage));
    this.#topics.set(passage, topic);
    return topic;
  }

  #weightOf(terms: Iterable<string>): number {
    const passages = Math.max(this.#topics.size, MIN_PASSAGES);
    let sum = 0;
    // A word that is nowhere must not outweigh all those that are found.
    for (const term of terms)
      sum += Math.log(2 + passages / (2 + (this.#holders.get(term)?.length ?? 2)));
    return sum;
  }
}

/** A rewording often says more than the rule did, so having the rule counts most. */
const likenessOf = ({ shareOfTopic, shareOfItself }: Candidate): number =>
  0.8 * shareOfTopic + 0.2 * shareOfItself;
