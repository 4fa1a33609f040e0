// Ranks the sentences that a demand may have become.
import type { Passage } from '../../text/passages.js';
import { textOf } from '../../text/source.js';
import { isRule } from '../find/find.js';
import { labelOf } from '../find/lead-ins.js';
import { isStatement } from '../find/order-force.js';
import { shareOf } from '../follow/wording.js';
import { plainText } from '../plain-text.js';
import { readingsOf } from './clauses.js';
import { bans } from './signs.js';

/** A sentence that may be what has become of a demand. */
export interface Candidate {
  passage: Passage;
  /** Its part that is nearest to the demand. */
  clause: string;
  /** How much of the demand it has, with its heading. */
  share: number;
}

/**
 * How much of a demand's topic a sentence must have. A new sentence in the rule's own place needs
 * least, and one that was there all along may well be a rule of its own.
 */
const MIN_SHARE = { toReplace: 0.3, written: 0.6, old: 0.85 };
/** A long sentence has the words of many a short rule by chance. */
const MIN_SHARE_OF_ITSELF = { written: 0.25, old: 0.6 };
const NAMES_PAGE = /\w\.mdc?\b/;
const LIKENESS = { ofItself: 0.25, ofTwoBans: 0.3 };

export function likeliestFirst<Item>(
  items: Item[],
  demand: string,
  wordsOf: (item: Item) => string,
): Item[] {
  const isBan = bans(demand);
  // A rewording often says more than the rule did, and a ban is likelier to become a ban.
  const likenessOf = (text: string) =>
    shareOf(demand, text) +
    LIKENESS.ofItself * shareOf(text, demand) +
    (isBan && bans(text) ? LIKENESS.ofTwoBans : 0);
  return items
    .map((item) => ({ item, likeness: likenessOf(wordsOf(item)) }))
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ item }) => item);
}

export function candidatesAmong(passages: Passage[], demand: string): Candidate[] {
  const candidates = [...new Set(passages)].map((passage) => {
    const [clause = ''] = likeliestFirst(readingsOf(passage), demand, (reading) => reading);
    const hasOwnShare = shareOf(demand, clause) >= MIN_SHARE.toReplace;
    const share = hasOwnShare ? shareOf(demand, `${clause}\n${headingsOf(passage)}`) : 0;
    return { passage, clause, share };
  });
  return likeliestFirst(candidates, demand, ({ clause }) => clause);
}

const headingsOf = (passage: Passage): string =>
  passage.ancestors.slice(-2).map(labelOf).join('\n');

export const isRelated = ({ share }: Candidate): boolean => share >= MIN_SHARE.toReplace;

/** A description of the same things, or a pointer to a page about them, asks for nothing. */
export function isRewording(
  { passage, clause, share }: Candidate,
  demand: string,
  rule: Passage,
): boolean {
  const isDescription =
    passage.block.kind === 'paragraph' && isStatement(plainText(passage)) && !isRule(passage);
  const isPointer = NAMES_PAGE.test(textOf(passage)) && !NAMES_PAGE.test(textOf(rule));
  return (
    !isPointer &&
    share >= MIN_SHARE.written &&
    shareOf(clause, `${demand}\n${headingsOf(rule)}`) >= MIN_SHARE_OF_ITSELF.written &&
    !isDescription
  );
}

/** A rule about all that the demand is about, and little else. */
export const isTwin = ({ passage, clause, share }: Candidate, demand: string): boolean =>
  share >= MIN_SHARE.old && shareOf(clause, demand) >= MIN_SHARE_OF_ITSELF.old && isRule(passage);
