import { countWhile } from '../../text/source.js';

const NOWHERE = new Uint32Array(0);

/**
 * Documents of words, held as numbers in flat arrays: 8 bytes a word, where an object for each
 * takes about 100. A position counts words from the start of the first document.
 */
export class InvertedIndex {
  readonly #ids = new Map<string, number>();
  readonly #vocabulary: string[] = [];
  /** For each id, the number of documents that have it. */
  readonly #frequencies: number[] = [];
  readonly #lastDocuments: number[] = [];
  /** The first position of each document, and the end of the last. */
  readonly #starts = [0];
  /** The id at each position. */
  #sequence = new Uint32Array(16);
  #postings?: Postings;

  /** The number of documents. */
  get size(): number {
    return this.#starts.length - 1;
  }

  add(words: readonly string[]): void {
    const document = this.size;
    let position = this.startOf(document);
    this.#makeRoom(position + words.length);
    for (const word of words) {
      const id = this.#ids.get(word) ?? this.#newId(word);
      this.#sequence[position++] = id;
      if (this.#lastDocuments[id] === document) continue;
      this.#lastDocuments[id] = document;
      this.#frequencies[id] = (this.#frequencies[id] as number) + 1;
    }
    this.#starts.push(position);
    this.#postings = undefined;
  }

  startOf(document: number): number {
    return this.#starts[document] as number;
  }

  documentAt(position: number): number {
    return countWhile(this.#starts, (start) => start <= position) - 1;
  }

  wordAt(position: number): string | undefined {
    if (position < 0 || position >= this.startOf(this.size)) return undefined;
    return this.#vocabulary[this.#sequence[position] as number];
  }

  wordsOf(document: number): string[] {
    const words: string[] = [];
    for (let at = this.startOf(document); at < this.startOf(document + 1); at++) {
      words.push(this.wordAt(at) as string);
    }
    return words;
  }

  /** The number of documents that have a word. */
  frequencyOf(word: string): number {
    const id = this.#ids.get(word);
    return id === undefined ? 0 : (this.#frequencies[id] as number);
  }

  positionsOf(word: string): Uint32Array {
    const id = this.#ids.get(word);
    if (id === undefined) return NOWHERE;
    this.#postings ??= postingsOf(
      this.#sequence.subarray(0, this.startOf(this.size)),
      this.#ids.size,
    );
    const { positions, offsets } = this.#postings;
    return positions.subarray(offsets[id], offsets[id + 1]);
  }

  /** The first documents that have a word, in order. */
  documentsWith(word: string, limit: number): number[] {
    const documents: number[] = [];
    let end = 0;
    for (const position of this.positionsOf(word)) {
      if (documents.length === limit) break;
      if (position < end) continue;
      const document = this.documentAt(position);
      documents.push(document);
      end = this.startOf(document + 1);
    }
    return documents;
  }

  #newId(word: string): number {
    const id = this.#vocabulary.length;
    this.#ids.set(word, id);
    this.#vocabulary.push(word);
    this.#frequencies.push(0);
    this.#lastDocuments.push(-1);
    return id;
  }

  #makeRoom(length: number): void {
    if (length <= this.#sequence.length) return;
    const larger = new Uint32Array(Math.ceil(length * 1.5));
    larger.set(this.#sequence);
    this.#sequence = larger;
  }
}

/** All positions, grouped by id. Those of one id run from its offset to the next. */
interface Postings {
  positions: Uint32Array;
  offsets: Uint32Array;
}

/** A counting sort. */
function postingsOf(sequence: Uint32Array, ids: number): Postings {
  const offsets = new Uint32Array(ids + 1);
  for (let at = 0; at < sequence.length; at++) (offsets[sequence[at] as number] as number)++;
  for (let id = 1; id <= ids; id++) (offsets[id] as number) += offsets[id - 1] as number;
  // Each offset is now the end of its group, and filling from the back moves it to the start.
  const positions = new Uint32Array(sequence.length);
  for (let at = sequence.length - 1; at >= 0; at--) {
    positions[--(offsets[sequence[at] as number] as number)] = at;
  }
  return { positions, offsets };
}
