import { textOf } from '../../../text/source.js';
import { wordsIn } from '../../find/corpus.js';
import { BREAKS_OFF } from '../../lexicon/surroundings.js';
import { shareIn } from '../../parse/rule-reading.js';
import { type Check, ofLookalike } from '../check.js';
import { cutShortTo } from '../difference.js';

const ELLIPSIS = /(?:…|\.\.\.)\W*$/;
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
    const found = wordsIn(passage);
    const last = found.length - 1;
    const isStart = found.every(({ text }, index) =>
      index === last ? rule.words[index]?.text.startsWith(text) : rule.words[index]?.text === text,
    );
    if (!isStart || found.length < 2) return undefined;

    const text = textOf(passage);
    const isFinished = /[.!?。！？:][\W_]*$/.test(text);
    const endsText = !/\S/.test(passage.source.text.slice(passage.end, passage.end + LOOK_AHEAD));
    // An author who drops a bracket, or what follows a dash, has shortened the rule on purpose.
    const dropsAside = /^[^\p{L}\p{N}]*[—–(-]/u.test(rule.instruction.slice(rule.words[last]?.end));
    const justStops = endsText && !dropsAside && shareIn(rule, [passage]) < 1;
    const isCut = ELLIPSIS.test(text) || (!isFinished && (justStops || BREAKS_OFF.test(text)));
    return isCut ? { verdict: 'truncated', difference: cutShortTo({ text }) } : undefined;
  }),
};
