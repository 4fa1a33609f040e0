// Where a sentence went, by its place and its words alone. Whether it means the same is not asked.
import { type Passage, passagesOf } from '../../text/passages.js';
import { setAsideIn } from '../../text/set-aside.js';
import { textOf } from '../../text/source.js';
import { labelOf } from '../find/lead-ins.js';
import { forbids, MAX_SENTENCE_LENGTH } from '../find/order-force.js';
import type { Revision } from './revision.js';
import { keyOf, shareOf } from './wording.js';

/**
 * How much of a sentence's topic another must have. A new one in its own place needs least, and
 * one that was there all along may well be a rule of its own.
 */
const MIN_SHARE = { inPlace: 0.3, written: 0.5, old: 0.85 };
/** A long sentence has the words of many a short one by chance. */
const MIN_SHARE_OF_ITSELF = { written: 0.25, old: 0.6 };
/** A ban is likelier to become a ban. */
const BONUS = { inPlace: 0.2, ofTwoBans: 0.3 };
const MAX_SUCCESSORS = 3;
/** A reason can stand between a rule and its exception. */
const REACH = 2;

function wordsOf(passage: Passage): string {
  const text = textOf(passage).slice(0, MAX_SENTENCE_LENGTH);
  return isCode(passage) ? `\`${text}\`` : text;
}

const underHeadings = (passage: Passage): string =>
  [wordsOf(passage), ...passage.ancestors.slice(-2).map(labelOf)].join('\n');

const isCode = ({ block }: Passage): boolean => block.kind === 'code';

/** The new sentences that one may have become, the likeliest first. */
export function successorsOf(sentence: Passage, revision: Revision): Passage[] {
  const text = wordsOf(sentence);
  const isBan = forbids(text);
  const inPlace = revision.placeOf(sentence).filter((one) => isCode(one) === isCode(sentence));
  const ranked = [
    ...new Set([...inPlace, ...(isCode(sentence) ? [] : revision.writtenAbout(text))]),
  ].flatMap((passage) => {
    const share = shareOf(text, wordsOf(passage));
    const ofItself = shareOf(wordsOf(passage), underHeadings(sentence));
    const isInPlace = inPlace.includes(passage);
    const isRelated = isInPlace
      ? share >= MIN_SHARE.inPlace || (share > 0 && inPlace.length === 1)
      : share >= MIN_SHARE.inPlace &&
        shareOf(text, underHeadings(passage)) >= MIN_SHARE.written &&
        ofItself >= MIN_SHARE_OF_ITSELF.written;
    const likeness =
      share +
      ofItself / 4 +
      (isInPlace ? BONUS.inPlace : 0) +
      (isBan && forbids(wordsOf(passage)) ? BONUS.ofTwoBans : 0);
    return isRelated ? { passage, likeness } : [];
  });
  return ranked
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, MAX_SUCCESSORS)
    .map(({ passage }) => passage);
}

/** The sentences that were there all along, and are about all that one is about, and little else. */
export function twinsOf(sentence: Passage, revision: Revision): Passage[] {
  const text = wordsOf(sentence);
  return revision
    .oldAbout(text)
    .filter(
      (one) =>
        revision.canStandIn(one, sentence) &&
        shareOf(text, wordsOf(one)) >= MIN_SHARE.old &&
        shareOf(wordsOf(one), text) >= MIN_SHARE_OF_ITSELF.old,
    );
}

/** The headings and neighbours that are new around a sentence which is now at `now`. */
export function newAround(sentence: Passage, now: Passage, revision: Revision): Passage[] {
  const known = new Set(sentence.ancestors.map(keyOf));
  const next = passagesOf(now.source).slice(Math.max(0, now.index - 1), now.index + REACH + 1);
  return [
    ...now.ancestors.filter((one) => !known.has(keyOf(one))),
    ...next.filter((one) => one !== now && revision.isWritten(one)),
  ];
}

export const isAbout = (one: Passage, sentence: Passage): boolean =>
  shareOf(wordsOf(sentence), wordsOf(one)) >= MIN_SHARE.inPlace &&
  shareOf(wordsOf(one), wordsOf(sentence)) >= MIN_SHARE_OF_ITSELF.written;

/** Whether anything is new that could bear on a sentence whose words still stand. */
export function isTouched(sentence: Passage, now: Passage, revision: Revision): boolean {
  const text = wordsOf(sentence);
  return (
    (text !== wordsOf(now) && keyOf(sentence) === keyOf(now)) ||
    setAsideIn(now).length > setAsideIn(sentence).length ||
    newAround(sentence, now, revision).length > 0 ||
    // What is written elsewhere bears on every copy alike, so the first speaks for all.
    (revision.copiesOf(sentence).includes(now) &&
      revision
        .writtenAbout(text)
        .some((one) => one.source === now.source && isAbout(one, sentence)))
  );
}
