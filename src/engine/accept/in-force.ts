// The matcher finds a rule intact once the instruction repeats what withdraws it. So a wording must
// never take in a comment, a strike-through, or a label such as "Deprecated".
import { assessIn } from '../../matching/assess.js';
import { labelDifference } from '../../matching/checks/context/labels.js';
import { denied, onlyAsked } from '../../matching/checks/context/not-asserted.js';
import { wordsIn } from '../../matching/find/corpus.js';
import { shareOf } from '../../rules/follow/wording.js';
import type { Passage } from '../../text/passages.js';
import { setAsideIn } from '../../text/set-aside.js';
import { type Source, whole } from '../../text/source.js';

/** Between sentences, and around a label, a tag or an aside. */
const PART_BOUNDARY = /(?<=[.:;!)\]>]) +| +(?=[([<])| [—–-] |(?<=\w>)|(?=<\/)/;
const CODE_SPAN = /`[^`]*`/g;

const asSource = (text: string): Source => ({ origin: 'file', text });

/** Whether all its words are struck out or in a comment. */
export const isSetAside = (sentence: Passage): boolean =>
  setAsideIn(sentence).length > 0 &&
  wordsIn(sentence).every(
    ({ start, end }) => setAsideIn({ source: sentence.source, start, end }).length > 0,
  );

/** A comment can share a sentence with the rule. */
export const withoutSetAside = (wording: string): string =>
  setAsideIn(whole(asSource(wording)))
    .reduceRight(
      (text, { start, end }) => text.slice(0, start) + text.slice(end).trimStart(),
      wording,
    )
    .trim();

/** Whether a new wording of `rule` holds something that takes the rule out of force. */
export function isWithdrawn(wording: string, rule: string): boolean {
  const { check } = assessIn({ id: '', instruction: rule }, [asSource(wording)]);
  if (check === denied.id || check === onlyAsked.id) return true;
  const parts = wording.replace(CODE_SPAN, 'X').split(PART_BOUNDARY);
  if (setAsideIn(whole(asSource(parts.join('\n')))).length > 0) return true;
  // "Never call deprecated APIs" withdraws nothing, so the rule's own part is not read as a label.
  const [, ...others] = parts.toSorted(
    (a, b) => shareOf(rule, b) - shareOf(rule, a) || b.length - a.length,
  );
  return others.some(
    (part) => !rule.includes(part) && labelDifference(part.replace(/[<>]/g, ''), true),
  );
}
