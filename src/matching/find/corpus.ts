import { introduces, type Passage, passagesOf } from '../../text/passages.js';
import { remembered } from '../../text/remembered.js';
import { type Source, type Span, textOf } from '../../text/source.js';
import { InvertedIndex } from './inverted-index.js';
import { termsOf } from './terms.js';
import { TfIdf } from './tf-idf.js';
import { type Word, wordsOf } from './words.js';

const MAX_COPIES = 200;

/** A run of words that equals a rule's. */
export interface Copy {
  span: Span;
  passages: Passage[];
}

/** Kept for as long as the passage, so this is for the few that are read, not for all. */
export const wordsIn = remembered((passage: Passage) => wordsOf(passage.source.text, passage));

export const termsIn = remembered((passage: Passage) => termsOf(wordsIn(passage)));

/** In both indexes, a document is the passage with the same number. */
interface SourceIndex {
  passages: Passage[];
  words: InvertedIndex;
  terms: InvertedIndex;
}

const indexOf = remembered((source: Source): SourceIndex => {
  const index = {
    passages: passagesOf(source),
    words: new InvertedIndex(),
    terms: new InvertedIndex(),
  };
  for (const passage of index.passages) {
    const words = wordsOf(source.text, passage);
    index.words.add(words.map(({ text }) => text));
    index.terms.add(termsOf(words));
  }
  return index;
});

/** Some texts, indexed by word and by term. */
export class Corpus {
  readonly similarity: TfIdf;
  readonly #indexes: SourceIndex[];

  constructor(readonly sources: readonly Source[]) {
    this.#indexes = sources.map(indexOf);
    this.similarity = new TfIdf(this.#indexes.map(({ terms }) => terms));
  }

  /** The passages most like `terms`, best first. */
  mostLike(terms: readonly string[], limit: number): { passage: Passage; score: number }[] {
    return this.similarity.search(terms, limit).map(({ part, document, score }) => ({
      passage: this.#indexes[part]?.passages[document] as Passage,
      score,
    }));
  }

  /** The places that have the same words in the same order. */
  copiesOf(instruction: string, wanted: readonly Word[]): Copy[] {
    const copies: Copy[] = [];
    for (const index of this.#indexes) {
      for (const first of runsOf(wanted, index.words)) {
        const copy = copyAt(index, first, instruction, wanted);
        if (copy) copies.push(copy);
        if (copies.length === MAX_COPIES) return copies;
      }
    }
    return copies;
  }
}

/** The positions at which these words start, in this order. */
function* runsOf(wanted: readonly Word[], words: InvertedIndex): Generator<number> {
  if (wanted.length === 0 || wanted.some(({ text }) => words.frequencyOf(text) === 0)) return;
  const rarest = wanted.reduce((best, next) =>
    words.frequencyOf(next.text) < words.frequencyOf(best.text) ? next : best,
  );
  const offset = wanted.indexOf(rarest);
  for (const position of words.positionsOf(rarest.text)) {
    const first = position - offset;
    if (wanted.every(({ text }, at) => words.wordAt(first + at) === text)) yield first;
  }
}

/** Nothing if the run crosses the end of a sentence where the rule has none. */
function copyAt(
  { passages: all, words }: SourceIndex,
  first: number,
  instruction: string,
  wanted: readonly Word[],
): Copy | undefined {
  const passageAt = (position: number) => all[words.documentAt(position)] as Passage;
  const passages: Passage[] = [];
  for (const [offset, word] of wanted.entries()) {
    const passage = passageAt(first + offset);
    const previous = passages.at(-1);
    if (passage === previous) continue;
    const ruleBreaksHere = /[^ ]/.test(instruction.slice(wanted[offset - 1]?.end, word.start));
    if (previous && !ruleBreaksHere && !runsOn(previous, passage)) return undefined;
    passages.push(passage);
  }

  // The index has no offsets, so the passages at both ends are split into words again.
  const wordAt = (position: number) => {
    const passage = passageAt(position);
    return wordsIn(passage)[position - words.startOf(passage.index)] as Word;
  };
  const { source } = passageAt(first);
  const span = { source, start: wordAt(first).start, end: wordAt(first + wanted.length - 1).end };
  return { span, passages };
}

/** "Never." followed by "Push to main." is not "Never push to main". */
const runsOn = (before: Passage, after: Passage): boolean =>
  introduces(before) ||
  after.ancestors.includes(before) ||
  (before.block === after.block && !/[.!?。！？]\W*$/.test(textOf(before)));
