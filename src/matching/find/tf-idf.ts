/** How many documents a query looks at. Its rarest terms choose them, so a query's cost does not grow with the text. */
const SHORTLIST = 60;
/** Empty documents counted in. Without them, a one-sentence text makes its own words look common and scores low. */
export const BACKGROUND = 20;

/** TF-IDF cosine over an inverted index. The weights are those of natural's TfIdf, which scans every document per term. */
export class TfIdf {
  readonly #postings = new Map<string, number[]>();
  readonly #documents: readonly string[][];
  readonly #vectors: (Map<string, number> | undefined)[] = [];

  constructor(documents: readonly string[][]) {
    this.#documents = documents;
    documents.forEach((terms, index) => {
      for (const term of terms) {
        const posting = this.#postings.get(term);
        if (!posting) this.#postings.set(term, [index]);
        else if (posting.at(-1) !== index) posting.push(index);
      }
    });
  }

  idf(term: string): number {
    return (
      1 +
      Math.log(
        (this.#documents.length + BACKGROUND) / (1 + (this.#postings.get(term)?.length ?? 0)),
      )
    );
  }

  /** The documents most like `terms`, best first. */
  search(terms: readonly string[], limit: number): { index: number; score: number }[] {
    const query = this.#vector(terms);
    const postings = [...query.keys()]
      .map((term) => this.#postings.get(term) ?? [])
      .sort((a, b) => a.length - b.length);
    const shortlist = new Set<number>();
    for (const posting of postings)
      for (const index of posting.slice(0, SHORTLIST - shortlist.size)) shortlist.add(index);
    return [...shortlist]
      .map((index) => ({ index, score: dot(query, this.#documentVector(index)) }))
      .sort((a, b) => b.score - a.score || a.index - b.index)
      .slice(0, limit);
  }

  cosine(a: readonly string[], b: readonly string[]): number {
    return dot(this.#vector(a), this.#vector(b));
  }

  #documentVector(index: number): Map<string, number> {
    this.#vectors[index] ??= this.#vector(this.#documents[index] ?? []);
    return this.#vectors[index];
  }

  #vector(terms: readonly string[]): Map<string, number> {
    const vector = new Map<string, number>();
    for (const term of terms) vector.set(term, (vector.get(term) ?? 0) + this.idf(term));
    let squares = 0;
    for (const weight of vector.values()) squares += weight * weight;
    const length = Math.sqrt(squares);
    for (const [term, weight] of vector) vector.set(term, weight / length);
    return vector;
  }
}

function dot(a: Map<string, number>, b: Map<string, number>): number {
  let total = 0;
  for (const [term, weight] of a) total += weight * (b.get(term) ?? 0);
  return Math.min(1, total);
}
