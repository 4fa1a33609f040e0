import NaturalStemmer from 'natural/lib/natural/stemmers/porter_stemmer.js';
import NaturalTfIdf from 'natural/lib/natural/tfidf/tfidf.js';

const THRESHOLD = 0.85;

/** natural as it comes: its stems and stop words, and the cosine to the best sentence. */
export function plainTfIdf({ instruction, text }) {
  const index = new NaturalTfIdf();
  const documents = [instruction, ...text.split(/(?<=[.!?])\s+|\n/)].map((one) =>
    NaturalStemmer.tokenizeAndStem(one),
  );
  for (const terms of documents) index.addDocument(terms);
  const [rule, ...sentences] = documents.map(
    (terms, at) => new Map(terms.map((term) => [term, index.tfidf([term], at)])),
  );
  const cosine = (other) =>
    [...rule].reduce((sum, [term, weight]) => sum + weight * (other.get(term) ?? 0), 0) /
    (Math.hypot(...rule.values()) * Math.hypot(...other.values()));
  return { preserved: sentences.some((sentence) => cosine(sentence) >= THRESHOLD) };
}
