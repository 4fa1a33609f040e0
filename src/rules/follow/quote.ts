import type { EditVerdict } from '../../matching/edit.js';
import type { Passage } from '../../text/passages.js';
import { setAsideIn } from '../../text/set-aside.js';
import { textOf } from '../../text/source.js';
import { leadInOf, wordingOf } from '../find/find.js';
import { inOrder, joined, sentencesAt } from '../whole-sentences.js';
import type { Revision } from './revision.js';
import { newAround } from './successors.js';
import { keyOf, shareOf } from './wording.js';

/** The sentence that a rule has become, and what the matcher says of it. */
export type Edit = EditVerdict & { now: Passage };

const CLOSE_SHARE = 0.7;

/** The new text, with as much around it as shows the difference. */
export function quoteOfEdit(sentence: Passage, edit: Edit, revision: Revision): string {
  const { now } = edit;
  const [aside] = setAsideIn(now);
  if (aside && aside.start <= now.start && aside.end >= now.end) {
    const words = wordingOf(now).replace(/^(?:<!--|~~)\s*|\s*(?:-->|~~)$/g, '');
    return aside.kind === 'struck' ? `~~${words}~~` : `<!-- ${words} -->`;
  }
  const shown = inOrder([now, ...quotedWith(sentence, edit, revision)]);
  return shown.length > 1 ? joined(shown) : wordingOf(now);
}

function quotedWith(
  sentence: Passage,
  { now, verdict, span }: Edit,
  revision: Revision,
): Passage[] {
  const cited = (span ? sentencesAt(span) : []).filter(
    (one) => one !== now && revision.isWritten(one),
  );
  if (keyOf(now) === keyOf(sentence)) {
    if (leadInOf(now) !== leadInOf(sentence)) return leadInOf(now) ? [] : now.ancestors.slice(-1);
    return cited.length > 0 ? cited : newAround(sentence, now, revision);
  }
  // Which sentence of a rewritten paragraph took the rule's place is a guess, so it is quoted from
  // its first new one.
  const isGuess = verdict !== 'damaged' && shareOf(textOf(sentence), textOf(now)) < CLOSE_SHARE;
  const earlier = revision
    .placeOf(sentence)
    .filter(({ block, index }) => isGuess && block === now.block && index < now.index);
  return [...cited, ...earlier];
}
