import type { Rule } from '../../config/invariant.js';
import type { Passage } from '../../text/passages.js';
import { quote } from '../../text/phrases.js';
import type { Finding, Matcher } from '../matcher.js';
import { Corpus, wordsIn } from './corpus.js';
import { termsOf } from './terms.js';
import { type Word, wordsOf } from './words.js';

const DEFAULT_THRESHOLD = 0.85;
const CANDIDATES = 5;
const RESEMBLANCE = 0.5;
const NEGATIONS = new Set(['not', 'no', 'never', 'avoid', 'forbidden', 'obsolete']);
const QUALIFIERS = new Set(['unless', 'except', 'if', 'may', 'try', 'should']);

const thresholdOf = (rule: Rule) => rule.threshold ?? DEFAULT_THRESHOLD;
const negations = (words: Word[]) => words.filter((word) => NEGATIONS.has(word.text)).length;

/** Similarity finds a passage. Only the same terms in the same order, with nothing that qualifies them, approve it. */
function compare(rule: Word[], passages: Passage[], isCopy: boolean): Pick<Finding, 'verdict' | 'difference'> {
  const found = passages.flatMap(wordsIn);
  if (negations(found) !== negations(rule)) return { verdict: 'contradicted', difference: 'the negation changed' };
  const added = found.find(({ text }) => QUALIFIERS.has(text) && !rule.some((word) => word.text === text));
  if (added) return { verdict: 'weakened', difference: `${quote(added.text)} was added` };
  if (isCopy) return { verdict: 'verbatim' };
  const [wanted, seen] = [termsOf(rule).join(' '), termsOf(found).join(' ')];
  if (wanted === seen) return { verdict: 'paraphrased' };
  return { verdict: wanted.includes(seen) ? 'truncated' : 'altered', difference: 'the words differ' };
}

export const semantic: Matcher = {
  thresholdOf,
  index(sources) {
    const corpus = new Corpus(sources);
    return (rule) => {
      const words = wordsOf(rule.instruction);
      const copies = corpus.copiesOf(rule.instruction, words);
      const copied = new Set(copies.flatMap((copy) => copy.passages));
      const similar = corpus.similarity.search(termsOf(words), CANDIDATES).flatMap(({ index, score }): Finding[] => {
        const span = corpus.passages[index] as Passage;
        if (copied.has(span)) return [];
        const { verdict, difference } = compare(words, [span], false);
        const floor = verdict === 'paraphrased' ? thresholdOf(rule) : RESEMBLANCE;
        return [score < floor ? { verdict: 'missing', score, span } : { verdict, score, span, difference }];
      });
      return [
        ...copies.map(({ span, passages }) => ({ ...compare(words, passages, true), score: 1, span })),
        ...similar,
      ];
    };
  },
};
