import type { Rule } from '../config/invariant.js';
import { coded } from '../text/coded.js';
import type { Passage } from '../text/passages.js';
import { overlaps, type Source, type Span, textOf } from '../text/source.js';
import { compareCopy } from './checks/copy.js';
import { cutShortTo } from './checks/difference.js';
import type { Bridge } from './checks/lexical.js';
import { oppositionIn } from './checks/opposition.js';
import { compareRewording } from './checks/rewording.js';
import { Corpus, termsIn, wordsIn } from './find/corpus.js';
import { termsOf } from './find/terms.js';
import { wordsOf } from './find/words.js';
import type { Match, Matcher, Search } from './matcher.js';
import { hasValuesOf, type RuleReading, readRule, shareIn } from './parse/rule-reading.js';
import { isTooLongToRead } from './parse/statement.js';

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
const MAY_OPPOSE =
  /\b(?:may|can|fine|ok|okay|allowed|permitted|acceptable|free|without|not|never|no|skip|optional|instead)\b|n['’]t/i;
/** A passage with less of the rule's terms is not read. Beside an intact copy, only a whole rewording or reversal matters. */
const MIN_SHARE = { alone: 0.25, besideCopy: 0.75 };
/** In a language that is not read, a passage this similar is reported as a changed rule. */
const RESEMBLANCE = 0.6;

/** How similar a passage is to a rule, and which other words may stand for the rule's. */
export interface Measure {
  similarity(passage: string): number;
  bridge: Bridge;
}

export const semantic: Matcher = {
  thresholdOf: (rule) => rule.threshold ?? DEFAULT_THRESHOLD,
  index: (sources) => searchByMeaning(sources, semantic),
};

const readings = new WeakMap<Rule, RuleReading>();

/** Similarity finds the passages. Only a comparison of their parts approves one. */
export function searchByMeaning(
  sources: readonly Source[],
  { thresholdOf }: Matcher,
  measureFor?: (rule: Rule) => Measure,
): Search {
  const corpus = new Corpus(sources);

  function rewording(
    rule: Rule,
    reading: RuleReading,
    passage: Passage,
    similarity: number,
  ): Match {
    const measure = measureFor?.(rule);
    const cut = cutShort(reading, passage);
    if (cut) return { ...cut, score: similarity, span: passage };
    if (!reading.isEnglish || isTooLongToRead(passage)) {
      const difference = unreadLanguage({});
      return similarity < RESEMBLANCE
        ? { verdict: 'missing', score: similarity, span: passage }
        : { verdict: 'altered', score: similarity, span: passage, difference };
    }
    const { difference, span, terms, needs, opposes } = compareRewording(
      reading,
      passage,
      measure?.bridge,
    );
    if (difference?.verdict === 'missing') return { verdict: 'missing', score: similarity, span };
    const texts = [...needs, span];
    const score = measure
      ? measure.similarity(texts.map(textOf).join(' '))
      : corpus.similarity.cosine(
          terms,
          texts.flatMap((one) => termsOf(wordsOf(one.source.text, one))),
        );
    if (difference) return { ...difference, score, span, needs, opposes };
    if (score >= thresholdOf(rule)) return { verdict: 'paraphrased', score, span, needs };
    return {
      verdict: 'altered',
      score,
      span,
      difference: belowThreshold({ threshold: thresholdOf(rule) }),
    };
  }

  return (rule) => {
    // Asked for at once, so that a missing model shows even while the rule is there word for word.
    measureFor?.(rule);
    const reading = readings.get(rule) ?? readRule(rule.instruction);
    readings.set(rule, reading);
    const copies = corpus.copiesOf(rule.instruction, reading.words);
    const copied = new Set(copies.flatMap((copy) => copy.passages));
    const ofCopies = copies.map((copy): Match => {
      const { span, passages } = copy;
      const { verdict = 'verbatim', difference, isExample } = compareCopy(reading, copy) ?? {};
      if (verdict === 'verbatim') return { verdict, score: 1, span };
      const sentences: Span = {
        source: span.source,
        start: passages[0]?.start ?? span.start,
        end: passages.at(-1)?.end ?? span.end,
      };
      const opposes =
        verdict === 'contradicted' &&
        !isExample &&
        passages.every(({ block }) => block.kind !== 'code' && block.kind !== 'heading') &&
        reading.terms.length > 2;
      return {
        verdict,
        difference,
        score: 1,
        span: sentences,
        opposes: opposes && !isNarrowerBan(reading, passages),
      };
    });
    const hasCopy = ofCopies.some(({ verdict }) => verdict === 'verbatim');
    const similar = corpus.similarity
      .search(reading.terms, CANDIDATES + copied.size)
      .flatMap(({ index, score }) => {
        const passage = corpus.passages[index] as Passage;
        if (copied.has(passage)) return [];
        const share = shareIn(reading, [passage, ...passage.ancestors.slice(-1)]);
        const mayOppose =
          hasCopy &&
          reading.isEnglish &&
          hasValuesOf(reading, passage) &&
          !isTooLongToRead(passage) &&
          share >= MIN_SHARE.alone &&
          (share === 1 ||
            MAY_OPPOSE.test(textOf(passage)) ||
            termsIn(passage).every((term) => reading.terms.includes(term)));
        const opposition = mayOppose ? oppositionIn(reading.clauses, passage) : undefined;
        if (opposition) return { ...opposition, score, span: passage, opposes: true };
        const isWorthReading =
          !reading.isEnglish ||
          (hasCopy
            ? share >= MIN_SHARE.besideCopy && hasValuesOf(reading, passage)
            : share >= MIN_SHARE.alone);
        return isWorthReading
          ? rewording(rule, reading, passage, score)
          : ({ verdict: 'missing', score, span: passage } as const);
      });
    // A neighbour can be read together with a copy, and must not speak for one that its surroundings have damaged.
    const isOwnWording = ({ verdict, span }: Match) =>
      verdict !== 'paraphrased' || !copies.some((copy) => overlaps(copy.span, span));
    return [...ofCopies, ...similar.filter(isOwnWording)];
  };
}

/** "Do not run the tests on the server" has the words of "Run the tests", and does not oppose it. */
function isNarrowerBan(reading: RuleReading, [passage]: Passage[]): boolean {
  return (
    passage !== undefined &&
    reading.clauses.length === 1 &&
    !compareRewording(reading, passage).opposes
  );
}

/** A passage that is the start of the rule and then just stops. */
function cutShort(
  { words }: RuleReading,
  passage: Passage,
): Pick<Match, 'verdict' | 'difference'> | undefined {
  const found = wordsIn(passage);
  const isStart =
    found.length > 1 &&
    found.length < words.length &&
    found.every(
      ({ text }, index) =>
        text === words[index]?.text ||
        (index === found.length - 1 && words[index]?.text.startsWith(text)),
    );
  const stops =
    !/[.!?。！？:][\W_]*$/.test(textOf(passage)) || /(?:…|\.\.\.)\W*$/.test(textOf(passage));
  const endsText =
    !/\S/.test(passage.source.text.slice(passage.end, passage.end + 50)) ||
    /…|\.\.\./.test(textOf(passage));
  const breaksOff = /\b(?:even|if|when|because|so|that|the|to)$/i.test(textOf(passage));
  return isStart && stops && (endsText || breaksOff)
    ? { verdict: 'truncated', difference: cutShortTo({ text: textOf(passage) }) }
    : undefined;
}
