import type { Rule } from '../config/invariant.js';
import { coded } from '../text/coded.js';
import { isProse, type Passage } from '../text/passages.js';
import { remembered } from '../text/remembered.js';
import { overlaps, type Source, spanOver } from '../text/source.js';
import { compareRewording } from './align/rewording.js';
import { firstDifference } from './checks/checks.js';
import { REWORDED, unsure } from './checks/difference.js';
import { possibleExceptionsIn } from './checks/elsewhere/exceptions.js';
import { otherWords } from './checks/wording/scope.js';
import { type Copy, Corpus } from './find/corpus.js';
import { termsOf } from './find/terms.js';
import { wordsOf } from './find/words.js';
import type { Match, Matcher } from './matcher.js';
import { hasValuesOf, type RuleReading, readRule, shareIn } from './parse/rule-reading.js';
import { isTooLongToRead } from './parse/statement.js';
import { MIN_SIMILARITY, resembles } from './resemblance.js';
import { isKept } from './verdict.js';

const belowThreshold = coded<{ threshold: number }>(
  'below-threshold',
  ({ threshold }) => `it is reworded, and its similarity is below the threshold of ${threshold}`,
);

const DEFAULT_THRESHOLD = 0.15;
const CANDIDATES = 8;

/**
 * A passage with less of the rule's terms is not read. Beside an intact copy, only a whole
 * rewording or reversal matters.
 */
const MIN_SHARE = { alone: 0.25, besideCopy: 0.75 };

const thresholdOf = (rule: Rule): number => rule.threshold ?? DEFAULT_THRESHOLD;

/** Similarity finds the passages. Only a comparison of their parts approves one. */
export const semantic: Matcher = {
  thresholdOf,
  index(sources) {
    const corpus = new Corpus(sources);
    return (rule, expectsCopy) => {
      const reading = readRule(rule.instruction);
      return matchesOf({ corpus, reading, threshold: thresholdOf(rule), expectsCopy });
    };
  },
};

/** One rule, with all that it takes to look for it. */
interface Query {
  corpus: Corpus;
  reading: RuleReading;
  threshold: number;
  expectsCopy?: boolean;
  /** Whether a passage is one that may state the rule. */
  isInReach?: (passage: Passage) => boolean;
}

const corpusOf = remembered((source: Source) => new Corpus([source]));

/** What a search of one text would find at some of its passages. */
export function matchesAt(
  instruction: string,
  source: Source,
  isInReach: Query['isInReach'],
): Match[] {
  const corpus = corpusOf(source);
  const reading = readRule(instruction);
  return matchesOf({ corpus, reading, threshold: DEFAULT_THRESHOLD, isInReach });
}

function matchesOf(query: Query): Match[] {
  const { corpus, reading, isInReach = () => true } = query;
  const copies = corpus
    .copiesOf(reading.instruction, reading.words)
    .filter(({ passages }) => passages.some(isInReach));
  const copied = new Set(copies.flatMap((copy) => copy.passages));
  const matches = copies.map((copy) => matchOfCopy(reading, copy));
  const hasCopy = matches.some(({ verdict }) => isKept(verdict));

  const lookalikes = corpus
    .mostLike(reading.terms, CANDIDATES + copied.size)
    .filter(({ passage }) => !copied.has(passage) && isInReach(passage));

  const objections: Match[] = [];
  for (const { passage, score } of lookalikes) {
    const share = shareIn(reading, [passage, ...passage.ancestors.slice(-1)]);
    // An agent reads a file together with others, one of which may have the copy.
    const mayMeetCopy = hasCopy || passage.source.origin === 'file';
    if (mayMeetCopy && share >= MIN_SHARE.alone) {
      const objection = objectionIn(passage, reading, matches);
      if (objection) objections.push({ ...objection, score });
      if (objection && hasCopy) continue;
    }
    const hasEnoughOfRule =
      hasCopy || query.expectsCopy
        ? share >= MIN_SHARE.besideCopy && hasValuesOf(reading, passage)
        : share >= MIN_SHARE.alone || score >= MIN_SIMILARITY;
    if (reading.isEnglish && !hasEnoughOfRule) {
      matches.push({ verdict: 'missing', score, span: passage });
      continue;
    }
    const match = matchOfRewording(query, passage, score);
    // A neighbour can be read together with a copy, and must not speak for one that its
    // surroundings have damaged.
    const speaksForCopy =
      match.verdict === 'paraphrased' && copies.some((copy) => overlaps(copy.span, match.span));
    const hasAllTerms = share === 1 && match.verdict !== 'missing';
    if (!speaksForCopy) matches.push({ ...match, hasAllTerms });
  }
  const exceptions = corpus.sources
    .flatMap(possibleExceptionsIn)
    .flatMap((passage) => objectionIn(passage, reading, matches) ?? []);
  return [...objections, ...matches, ...exceptions];
}

/** What a passage says against the rule, as the text states it in other places. */
function objectionIn(passage: Passage, rule: RuleReading, matches: Match[]): Match | undefined {
  if (!rule.isEnglish || isTooLongToRead(passage)) return undefined;
  const statements = matches.filter(({ verdict }) => isKept(verdict)).map(({ span }) => span);
  const finding = firstDifference({ role: 'bystander', rule, passage, statements });
  return finding && { ...finding, score: 0, span: passage, opposes: true, isRemark: true };
}

function matchOfCopy(reading: RuleReading, copy: Copy): Match {
  const { span, passages } = copy;
  const damage = firstDifference({ role: 'copy', rule: reading, site: { passages, range: span } });
  // "Never:" above "- push to main" has the rule's words, and not its sentence.
  const isPiecedTogether = new Set(passages.map(({ block }) => block)).size > reading.sentences;
  if (!damage) return { verdict: isPiecedTogether ? 'paraphrased' : 'verbatim', score: 1, span };

  const { verdict, isExample, isUnsure } = damage;
  const opposes =
    verdict === 'contradicted' &&
    !isExample &&
    !isUnsure &&
    passages.every(isProse) &&
    reading.terms.length > 2 &&
    !isNarrowerBan(reading, passages);
  return { ...damage, score: 1, span: spanOver(passages) ?? span, opposes, hasAllTerms: true };
}

function matchOfRewording(
  { corpus, reading, threshold }: Query,
  passage: Passage,
  similarity: number,
): Match {
  const found = { score: similarity, span: passage };
  const missing = { ...found, verdict: 'missing' } as const;
  const unpaired = firstDifference({ role: 'lookalike', rule: reading, passage });
  if (unpaired?.isUnsure && similarity < MIN_SIMILARITY) return missing;
  if (unpaired) return { ...found, ...unpaired };

  const rewording = compareRewording(reading, passage);
  const { difference, span, needs, opposes } = rewording;
  if (difference?.verdict === 'missing') {
    return resembles(reading, passage, similarity)
      ? { ...found, ...REWORDED, check: otherWords.id }
      : missing;
  }
  const texts = [...needs, span];
  const score = corpus.similarity.cosine(
    reading.terms,
    texts.flatMap((one) => termsOf(wordsOf(one.source.text, one))),
  );
  if (difference) return { ...difference, score, span, needs, opposes };
  if (score >= threshold) return { verdict: 'paraphrased', score, span, needs };
  return { ...unsure(belowThreshold({ threshold })), score, span };
}

/**
 * "Do not run the tests on the server" has the words of "Run the tests", and does not oppose it.
 */
function isNarrowerBan(reading: RuleReading, [passage]: Passage[]): boolean {
  return (
    passage !== undefined &&
    reading.clauses.length === 1 &&
    !compareRewording(reading, passage).opposes
  );
}
