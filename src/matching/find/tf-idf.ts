import { Recent } from '../../text/recent.js';
import { countWhile } from '../../text/source.js';
import type { InvertedIndex } from './inverted-index.js';

/**
 * How many documents a query looks at. Its rarest terms choose them, so a query's cost does not
 * grow with the text.
 */
const SHORTLIST = 60;
/**
 * Empty documents counted in. Without them, a one-sentence text makes its own words look common and
 * scores low.
 */
export const BACKGROUND = 20;
const REMEMBERED_VECTORS = 4096;

type Vector = Map<string, number>;

/** A document, by the number of its index and its own number there. */
interface Hit {
  part: number;
  document: number;
  score: number;
}

/**
 * TF-IDF cosine over some inverted indexes, taken as one. The weights are those of natural's TfIdf,
 * which scans every document per term.
 */
export class TfIdf {
  /** Documents are numbered through all parts. These are the numbers that the parts start at. */
  readonly #starts: number[] = [];
  readonly #size: number = 0;
  readonly #frequencies = new Map<string, number>();
  readonly #vectors = new Recent<number, Vector>(REMEMBERED_VECTORS);

  constructor(private readonly parts: readonly InvertedIndex[]) {
    for (const { size } of parts) {
      this.#starts.push(this.#size);
      this.#size += size;
    }
  }

  idf(term: string): number {
    return 1 + Math.log((this.#size + BACKGROUND) / (1 + this.#frequencyOf(term)));
  }

  /** The documents most like `terms`, best first. */
  search(terms: readonly string[], limit: number): Hit[] {
    const rarestFirst = [...new Set(terms)]
      .filter((term) => this.#frequencyOf(term) > 0)
      .sort((a, b) => this.#frequencyOf(a) - this.#frequencyOf(b));
    if (rarestFirst.length === 0) return [];
    const shortlist = new Set<number>();
    for (const term of rarestFirst) {
      for (const number of this.#documentsWith(term, SHORTLIST - shortlist.size)) {
        shortlist.add(number);
      }
    }
    const query = this.#vector(terms);
    return Array.from(shortlist, (number) => this.#hit(number, query))
      .sort((a, b) => b.score - a.score || a.part - b.part || a.document - b.document)
      .slice(0, limit);
  }

  cosine(a: readonly string[], b: readonly string[]): number {
    return dot(this.#vector(a), this.#vector(b));
  }

  #frequencyOf(term: string): number {
    const known = this.#frequencies.get(term);
    if (known !== undefined) return known;
    let frequency = 0;
    for (const part of this.parts) frequency += part.frequencyOf(term);
    // Only the text's own terms are kept, so that queries cannot grow the map for ever.
    if (frequency > 0) this.#frequencies.set(term, frequency);
    return frequency;
  }

  #documentsWith(term: string, limit: number): number[] {
    const numbers: number[] = [];
    for (const [at, part] of this.parts.entries()) {
      if (numbers.length === limit) break;
      const start = this.#starts[at] as number;
      for (const document of part.documentsWith(term, limit - numbers.length)) {
        numbers.push(start + document);
      }
    }
    return numbers;
  }

  #hit(number: number, query: Vector): Hit {
    const part = countWhile(this.#starts, (start) => start <= number) - 1;
    const document = number - (this.#starts[part] as number);
    const index = this.parts[part] as InvertedIndex;
    const vector =
      this.#vectors.get(number) ?? this.#vectors.set(number, this.#vector(index.wordsOf(document)));
    return { part, document, score: dot(query, vector) };
  }

  #vector(terms: readonly string[]): Vector {
    const vector = new Map<string, number>();
    for (const term of terms) vector.set(term, (vector.get(term) ?? 0) + this.idf(term));
    let squares = 0;
    for (const weight of vector.values()) squares += weight * weight;
    const length = Math.sqrt(squares);
    for (const [term, weight] of vector) vector.set(term, weight / length);
    return vector;
  }
}

function dot(a: Vector, b: Vector): number {
  let total = 0;
  for (const [term, weight] of a) total += weight * (b.get(term) ?? 0);
  return Math.min(1, total);
}
