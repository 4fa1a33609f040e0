import type { Rule } from '../config/invariant.js';
import { coded } from '../text/coded.js';
import type { Passage } from '../text/passages.js';
import { overlaps, type Source, type Span, textOf } from '../text/source.js';
import { runSync, type Task } from '../text/task.js';
import { wrappedPattern } from '../text/wrapped-pattern.js';
import { bannedCommandIn } from './checks/commands.js';
import { compareCopy } from './checks/copy.js';
import { cutShortTo, type Difference } from './checks/difference.js';
import { exceptionsIn } from './checks/exceptions.js';
import type { Bridge } from './checks/lexical.js';
import { oppositionIn } from './checks/opposition.js';
import { compareRewording } from './checks/rewording.js';
import { type Copy, Corpus, termsIn, wordsIn } from './find/corpus.js';
import { termsOf } from './find/terms.js';
import { wordsOf } from './find/words.js';
import type { Match, Matcher, Search } from './matcher.js';
import { hasValuesOf, type RuleReading, readRule, shareIn } from './parse/rule-reading.js';
import { isTooLongToRead } from './parse/statement.js';
import { isKept } from './verdict.js';

const unreadLanguage = coded(
  'unread-language',
  () => 'the words differ, and only English is read for its meaning',
);
const belowThreshold = coded<{ threshold: number }>(
  'below-threshold',
  ({ threshold }) => `it is reworded, and its similarity is below the threshold of ${threshold}`,
);

const DEFAULT_THRESHOLD = 0.15;
const CANDIDATES = 8;
const MAY_OPPOSE = wrappedPattern('i')`
  \b(?:may|can|fine|ok|okay|allowed|permitted|acceptable|free|without|not|never|no|skip|optional|
  instead)\b|n['’]t`;
/**
 * A passage with less of the rule's terms is not read. Beside an intact copy, only a whole
 * rewording or reversal matters.
 */
const MIN_SHARE = { alone: 0.25, besideCopy: 0.75 };
/** In a language that is not read, a passage this similar is reported as a changed rule. */
const RESEMBLANCE = 0.6;

/** How similar a passage is to a rule, and which other words may stand for the rule's. */
export interface Measure {
  similarity(passage: string): Task<number>;
  bridge: Bridge;
}

export const semantic: Matcher = {
  thresholdOf: (rule) => rule.threshold ?? DEFAULT_THRESHOLD,
  index: (sources) => searchByMeaning(sources, semantic),
};

/** One rule, with all that it takes to look for it. */
interface Query {
  corpus: Corpus;
  reading: RuleReading;
  threshold: number;
  measure?: Measure;
}

/** Similarity finds the passages. Only a comparison of their parts approves one. */
export function searchByMeaning(
  sources: readonly Source[],
  { thresholdOf }: Matcher,
  measureFor?: (rule: Rule) => Task<Measure>,
): Search {
  const corpus = new Corpus(sources);
  return function* (rule) {
    // Asked for at once, so that a missing model shows even while the rule is there word for word.
    const measure = measureFor && (yield* measureFor(rule));
    const reading = readRule(rule.instruction);
    return yield* matchesOf({ corpus, reading, threshold: thresholdOf(rule), measure });
  };
}

function* matchesOf(query: Query): Task<Match[]> {
  const { corpus, reading } = query;
  const copies = corpus.copiesOf(reading.instruction, reading.words);
  const copied = new Set(copies.flatMap((copy) => copy.passages));
  const matches = copies.map((copy) => matchOfCopy(reading, copy));
  const hasCopy = matches.some(({ verdict }) => verdict === 'verbatim');

  for (const { passage, score } of corpus.mostLike(reading.terms, CANDIDATES + copied.size)) {
    if (copied.has(passage)) continue;
    const share = shareIn(reading, [passage, ...passage.ancestors.slice(-1)]);
    // An agent reads a file together with others, one of which may have the copy.
    const mayMeetCopy = hasCopy || passage.source.origin === 'file';
    const opposition = mayMeetCopy ? oppositionTo(reading, passage, share) : undefined;
    if (opposition) {
      matches.push({ ...opposition, score, span: passage, opposes: true, isRemark: !hasCopy });
      if (hasCopy) continue;
    }
    const hasEnoughOfRule = hasCopy
      ? share >= MIN_SHARE.besideCopy && hasValuesOf(reading, passage)
      : share >= MIN_SHARE.alone;
    if (reading.isEnglish && !hasEnoughOfRule) {
      matches.push({ verdict: 'missing', score, span: passage });
      continue;
    }
    const match = yield* matchOfRewording(query, passage, score);
    // A neighbour can be read together with a copy, and must not speak for one that its
    // surroundings have damaged.
    const speaksForCopy =
      match.verdict === 'paraphrased' && copies.some((copy) => overlaps(copy.span, match.span));
    const hasAllTerms = share === 1 && match.verdict !== 'missing';
    if (!speaksForCopy) matches.push({ ...match, hasAllTerms });
  }
  return [...matches, ...exceptionsTo(query, matches)];
}

function exceptionsTo({ corpus, reading }: Query, matches: Match[]): Match[] {
  const statements = matches.filter(({ verdict }) => isKept(verdict)).map(({ span }) => span);
  return corpus.sources
    .flatMap((source) => exceptionsIn(source, reading, statements))
    .map(({ passage, ...lift }) => ({
      ...lift,
      score: 0,
      span: passage,
      opposes: true,
      isRemark: true,
    }));
}

function matchOfCopy(reading: RuleReading, copy: Copy): Match {
  const { span, passages } = copy;
  const damage = compareCopy(reading, copy);
  if (!damage) return { verdict: 'verbatim', score: 1, span };

  const { verdict, difference, isExample } = damage;
  const sentences: Span = {
    source: span.source,
    start: passages[0]?.start ?? span.start,
    end: passages.at(-1)?.end ?? span.end,
  };
  const isProse = passages.every(({ block }) => block.kind !== 'code' && block.kind !== 'heading');
  const opposes =
    verdict === 'contradicted' &&
    !isExample &&
    isProse &&
    reading.terms.length > 2 &&
    !isNarrowerBan(reading, passages);
  return { verdict, difference, score: 1, span: sentences, opposes, hasAllTerms: true };
}

function oppositionTo(
  reading: RuleReading,
  passage: Passage,
  share: number,
): Difference | undefined {
  if (!reading.isEnglish || share < MIN_SHARE.alone) return undefined;
  if (!hasValuesOf(reading, passage) || isTooLongToRead(passage)) return undefined;
  const inWords = mayOppose(reading, passage, share) && oppositionIn(reading.clauses, passage);
  return inWords || bannedCommandIn(reading.clauses, passage);
}

/** A cheap test, which spares most passages beside an intact copy a reading. */
function mayOppose(reading: RuleReading, passage: Passage, share: number): boolean {
  return (
    share === 1 ||
    MAY_OPPOSE.test(textOf(passage)) ||
    termsIn(passage).every((term) => reading.terms.includes(term))
  );
}

function* matchOfRewording(
  { corpus, reading, threshold, measure }: Query,
  passage: Passage,
  similarity: number,
): Task<Match> {
  const found = { score: similarity, span: passage };
  if (isCutShort(reading, passage)) {
    return { ...found, verdict: 'truncated', difference: cutShortTo({ text: textOf(passage) }) };
  }
  if (!reading.isEnglish || isTooLongToRead(passage)) {
    if (similarity < RESEMBLANCE) return { ...found, verdict: 'missing' };
    return { ...found, verdict: 'altered', difference: unreadLanguage({}), isUnsure: true };
  }

  const rewording = yield* compareRewording(reading, passage, measure?.bridge);
  const { difference, span, terms, needs, opposes } = rewording;
  if (difference?.verdict === 'missing') return { verdict: 'missing', score: similarity, span };
  const texts = [...needs, span];
  const score = measure
    ? yield* measure.similarity(texts.map(textOf).join(' '))
    : corpus.similarity.cosine(
        terms,
        texts.flatMap((one) => termsOf(wordsOf(one.source.text, one))),
      );
  if (difference) return { ...difference, score, span, needs, opposes };
  if (score >= threshold) return { verdict: 'paraphrased', score, span, needs };
  return { verdict: 'altered', score, span, difference: belowThreshold({ threshold }) };
}

/**
 * "Do not run the tests on the server" has the words of "Run the tests", and does not oppose it.
 */
function isNarrowerBan(reading: RuleReading, [passage]: Passage[]): boolean {
  return (
    passage !== undefined &&
    reading.clauses.length === 1 &&
    !runSync(compareRewording(reading, passage)).opposes
  );
}

/** A passage that is the start of the rule and then just stops. */
function isCutShort({ words }: RuleReading, passage: Passage): boolean {
  const found = wordsIn(passage);
  const isStart =
    found.length > 1 &&
    found.length < words.length &&
    found.every(
      ({ text }, index) =>
        text === words[index]?.text ||
        (index === found.length - 1 && words[index]?.text.startsWith(text)),
    );
  if (!isStart) return false;
  const stops =
    !/[.!?。！？:][\W_]*$/.test(textOf(passage)) || /(?:…|\.\.\.)\W*$/.test(textOf(passage));
  const endsText =
    !/\S/.test(passage.source.text.slice(passage.end, passage.end + 50)) ||
    /…|\.\.\./.test(textOf(passage));
  const breaksOff = /\b(?:even|if|when|because|so|that|the|to)$/i.test(textOf(passage));
  return stops && (endsText || breaksOff);
}
