import { type Passage, passagesOf } from '../../../text/passages.js';
import { wordsIn } from '../../find/corpus.js';
import type { Word } from '../../find/words.js';
import { BREAKS_OFF } from '../../lexicon/surroundings.js';
import { type RuleReading, shareIn } from '../../parse/rule-reading.js';
import { type Check, ofLookalike } from '../check.js';
import { cutShortTo } from '../difference.js';

const ELLIPSIS = /(?:…|\.\.\.)\W*$/;
const FINISHED = /[.!?。！？:][\W_]*$/;
const LOOK_AHEAD = 50;

export const cutShort: Check = {
  id: 'cut-short',
  message: 'only its start is left',
  valid: [['Use tabs — they are easier to read.', 'Use tabs']],
  invalid: [
    ['Always ask before deleting files.', 'Always ask before'],
    ['Never force-push to main.', 'Never force-push to ma…'],
  ],
  run: ofLookalike(({ rule, passage }) => {
    // A rule of several sentences can be cut in a later one.
    const passages = passagesOf(passage.source).slice(
      passage.index,
      passage.index + rule.sentences,
    );
    const count = passages.findLastIndex((_, at) => startIn(passages.slice(0, at + 1), rule)) + 1;
    const found = startIn(passages.slice(0, count), rule);
    if (!found) return undefined;

    const { source, end } = passages[count - 1] as Passage;
    const start = found[0] === wordsIn(passage)[0] ? passage.start : (found[0] as Word).start;
    const text = source.text.slice(start, end);
    const [last, wanted] = [found.at(-1), rule.words[found.length - 1]];
    const endsText = !/\S/.test(source.text.slice(end, end + LOOK_AHEAD));
    // An author who drops a bracket, or what follows a dash, has shortened the rule on purpose.
    const dropsAside = /^[^\p{L}\p{N}]*[—–(-]/u.test(rule.instruction.slice(wanted?.end));
    // Nor does a missing full stop show a cut where the rule has none.
    const isAbrupt = FINISHED.test(rule.instruction) || last?.text !== wanted?.text;
    const share = shareIn(rule, passages.slice(0, count));
    const justStops =
      endsText && !dropsAside && (isAbrupt ? share < 1 : share <= 0.5 && start === passage.start);
    const isCut =
      ELLIPSIS.test(text) || (!FINISHED.test(text) && (justStops || BREAKS_OFF.test(text)));
    return isCut ? { verdict: 'truncated', difference: cutShortTo({ text }) } : undefined;
  }),
};

/** The last words of the passages, if the rule starts with them. After others, it takes more. */
function startIn(passages: Passage[], { words }: RuleReading): Word[] | undefined {
  const found = passages.flatMap(wordsIn);
  const from = found.findIndex((_, first) => {
    const length = found.length - first;
    if (length < (first === 0 ? 2 : 3) || length > words.length) return false;
    const differsAt = words.findIndex(({ text }, at) => text !== found[first + at]?.text);
    const endsInWord = words[length - 1]?.text.startsWith((found.at(-1) as Word).text);
    return endsInWord && (differsAt < 0 || differsAt >= length - 1);
  });
  return from < 0 ? undefined : found.slice(from);
}
