// Prints the matcher's confusion matrix beside plain TF-IDF. With --embedding, it also runs the
// real model.
import NaturalStemmer from 'natural/lib/natural/stemmers/porter_stemmer.js';
import NaturalTfIdf from 'natural/lib/natural/tfidf/tfidf.js';
import { scorePreservationAsync } from '../../src/hosts/library/index.js';
import { isKept, SETS } from './rows.js';

const VERDICTS = [
  'verbatim',
  'paraphrased',
  'weakened',
  'altered',
  'contradicted',
  'truncated',
  'missing',
];
const PLAIN_THRESHOLD = 0.85;

/** natural as it comes: its stems and stop words, and the cosine to the best sentence. */
function plainTfIdf({ instruction, text }) {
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
  return sentences.some((sentence) => cosine(sentence) >= PLAIN_THRESHOLD);
}

function rates(rows, passes) {
  const share = (kept) => {
    const group = rows.flatMap((row, index) => (isKept(row.verdict) === kept ? passes[index] : []));
    const passed = group.filter(Boolean).length;
    return `${passed}/${group.length} (${((100 * passed) / group.length).toFixed(1)}%)`;
  };
  return { 'damaged rules that pass': share(false), 'kept rules recognised': share(true) };
}

const kinds = process.argv.includes('--embedding') ? ['semantic', 'embedding'] : ['semantic'];
for (const [name, rows] of Object.entries(SETS)) {
  const verdicts = Object.fromEntries(kinds.map((kind) => [kind, []]));
  for (const match of kinds) {
    for (const { instruction, text } of rows) {
      verdicts[match].push(
        (await scorePreservationAsync({ id: 'row', instruction, match }, text)).verdict,
      );
    }
  }
  const plain = rows.map(plainTfIdf);
  const count = (label, test) =>
    rows.filter((row, index) => row.verdict === label && test(index)).length;
  const line = (label) => ({
    ...Object.fromEntries(
      VERDICTS.map((verdict) => [
        verdict,
        count(label, (index) => verdicts.semantic[index] === verdict),
      ]),
    ),
    'plain TF-IDF passes': count(label, (index) => plain[index]),
  });
  console.log(`\n${name}: labels down, the verdicts of \`semantic\` across`);
  console.table(Object.fromEntries(VERDICTS.map((label) => [label, line(label)])));
  console.table({
    'plain TF-IDF': rates(rows, plain),
    ...Object.fromEntries(kinds.map((kind) => [kind, rates(rows, verdicts[kind].map(isKept))])),
  });
}
