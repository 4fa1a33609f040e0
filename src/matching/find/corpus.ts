import { introduces, type Passage, passagesOf } from '../../text/passages.js';
import { type Source, type Span, textOf } from '../../text/source.js';
import { termsOf } from './terms.js';
import { TfIdf } from './tf-idf.js';
import { type Word, wordsOf } from './words.js';

const MAX_COPIES = 200;

/** A run of words that equals a rule's. */
export interface Copy {
  span: Span;
  passages: Passage[];
}

const wordCache = new WeakMap<Passage, Word[]>();

export function wordsIn(passage: Passage): Word[] {
  const words = wordCache.get(passage) ?? wordsOf(passage.source.text, passage);
  wordCache.set(passage, words);
  return words;
}

const termCache = new WeakMap<Passage, string[]>();

export function termsIn(passage: Passage): string[] {
  const terms = termCache.get(passage) ?? termsOf(wordsIn(passage));
  termCache.set(passage, terms);
  return terms;
}

/** Some texts, indexed by word and by term. */
export class Corpus {
  readonly passages: Passage[];
  readonly similarity: TfIdf;
  readonly #words: Word[] = [];
  readonly #owners: Passage[] = [];
  readonly #positions = new Map<string, number[]>();

  constructor(sources: readonly Source[]) {
    this.passages = sources.flatMap(passagesOf);
    for (const passage of this.passages) {
      for (const word of wordsIn(passage)) {
        const positions = this.#positions.get(word.text);
        if (positions) positions.push(this.#words.length);
        else this.#positions.set(word.text, [this.#words.length]);
        this.#words.push(word);
        this.#owners.push(passage);
      }
    }
    this.similarity = new TfIdf(this.passages.map(termsIn));
  }

  /** The places that have the same words in the same order. */
  copiesOf(instruction: string, wanted: readonly Word[]): Copy[] {
    const positions = wanted.map((word) => this.#positions.get(word.text) ?? []);
    const rarest = positions.reduce(
      (best, next, at) => (next.length < (positions[best]?.length ?? 0) ? at : best),
      0,
    );
    const copies: Copy[] = [];
    for (const position of positions[rarest] ?? []) {
      const copy = this.#copyAt(position - rarest, instruction, wanted);
      if (copy && copies.push(copy) === MAX_COPIES) break;
    }
    return copies;
  }

  #copyAt(first: number, instruction: string, wanted: readonly Word[]): Copy | undefined {
    const passages: Passage[] = [];
    for (const [offset, word] of wanted.entries()) {
      if (this.#words[first + offset]?.text !== word.text) return undefined;
      const passage = this.#owners[first + offset] as Passage;
      const previous = passages.at(-1);
      if (passage === previous) continue;
      const ruleBreaksHere = /[^ ]/.test(instruction.slice(wanted[offset - 1]?.end, word.start));
      if (
        previous &&
        !(previous.source === passage.source && (ruleBreaksHere || runsOn(previous, passage)))
      )
        return undefined;
      passages.push(passage);
    }
    const { source } = passages[0] as Passage;
    const [start, end] = [
      this.#words[first]?.start ?? 0,
      this.#words[first + wanted.length - 1]?.end ?? 0,
    ];
    return { span: { source, start, end }, passages };
  }
}

/** "Never." followed by "Push to main." is not "Never push to main". */
const runsOn = (before: Passage, after: Passage): boolean =>
  introduces(before) ||
  after.ancestors.includes(before) ||
  (before.block === after.block && !/[.!?。！？]\W*$/.test(textOf(before)));
