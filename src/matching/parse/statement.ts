import { introduces, type Passage, passagesOf } from '../../text/passages.js';
import { remembered } from '../../text/remembered.js';
import { textOf } from '../../text/source.js';
import { wordsIn } from '../find/corpus.js';
import { BAD_EXAMPLE, GOOD_EXAMPLE } from '../lexicon/surroundings.js';
import type { Clause, Mood } from './clause.js';
import { moodPassedBy } from './mood.js';
import { readSentence } from './reading.js';
import type { Token } from './token.js';
import { tokensOf } from './tokens.js';

/** A passage as it reads under its heading, lead-in or column header. */
export interface Statement {
  passages: Passage[];
  /** Ancestors that were read as part of it. */
  needs: Passage[];
  clauses: Clause[];
  /** The ancestor that gives it a polarity or a verb, with that ancestor's own clause. */
  ancestor?: { passage: Passage; clause: Clause };
}

/** Reading is quadratic in places, and no rule is stated in a longer sentence. */
const MAX_WORDS = 400;

const tokensIn = (passage: Passage): Token[] =>
  tokensOf(passage.source.text, wordsIn(passage).slice(0, MAX_WORDS));

export const isTooLongToRead = (passage: Passage): boolean => wordsIn(passage).length > MAX_WORDS;

export const statementOf = remembered((passage: Passage): Statement => {
  const ancestor = inheritedMood(passage);
  const clauses = readSentence(tokensIn(passage), ancestor?.mood);
  return { passages: [passage], needs: [], clauses, ancestor };
});

const MAX_RUN = 20;

/** It comes first, or in a list without bullets: after paragraphs of one sentence under a heading. */
function isInRunUnder(ancestor: Passage, { source, index }: Passage): boolean {
  if (index === ancestor.index + 1) return true;
  if (ancestor.block.kind !== 'heading' || index - ancestor.index > MAX_RUN) return false;
  const run = passagesOf(source).slice(ancestor.index + 1, index + 1);
  const isItem = (one: Passage) => one.block.kind === 'paragraph' && one.block.start === one.start;
  return wordsIn(ancestor).length === 1 && run.every(isItem);
}

function inheritedMood(
  passage: Passage,
): (NonNullable<Statement['ancestor']> & { mood: Mood }) | undefined {
  const { block, ancestors, source, start } = passage;
  const opensBlock =
    block.kind === 'code' ||
    !/[\p{L}\p{N}]/u.test(source.text.slice(block.start, Math.min(start, block.start + 200)));
  for (const ancestor of ancestors.toReversed()) {
    // A heading's "Don't" covers its items, not the sentences that comment on them.
    const isInReach =
      ancestor.block === block ||
      ancestor.block.kind === 'header-row' ||
      (opensBlock && (block.kind !== 'paragraph' || isInRunUnder(ancestor, passage)));
    const clause = statementOf(ancestor).clauses.at(-1);
    if (!isInReach || !clause || (BAD_EXAMPLE.test(textOf(ancestor)) && !clause.mood)) {
      return undefined;
    }
    // "Do" and "Instead:" end the reach of an outer "Don't".
    if (GOOD_EXAMPLE.test(textOf(ancestor))) {
      return undefined;
    }
    const ownsMood = [clause.mood, clause.softener].some(
      (token) => token && clause.tokens.includes(token),
    );
    const mood = ownsMood ? moodPassedBy(clause, introduces(ancestor)) : undefined;
    if (mood) return { passage: ancestor, clause, mood };
    if (ancestor.block.kind === 'item' && !introduces(ancestor)) return undefined;
  }
  return undefined;
}
