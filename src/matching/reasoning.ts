// A summarizer thinks before it writes. Agents strip those notes, or pass them on as mere notes.

import { coded } from '../text/coded.js';
import { remembered } from '../text/remembered.js';
import type { Range, Source } from '../text/source.js';
import type { Match } from './matcher.js';
import { isKept } from './verdict.js';

const NAME = 'analysis|thinking|think|scratchpad|reasoning';
/** A sentence can name such a tag too, so it must start a line, or follow another tag. */
const OPENER = new RegExp(`(?<=(?:^|>)[ \\t]{0,8}|[.:!?] )<(${NAME})>(?! (?:tag|block))`, 'gim');

const onlyInNotes = coded<{ tag: string }>(
  'only-in-reasoning',
  ({ tag }) => `it is only in the summarizer's \`<${tag}>\` notes, and not in the summary`,
);

type Notes = Range & { tag: string };

const notesIn = remembered((source: Source) => {
  const notes: Notes[] = [];
  for (const { 1: tag = '', index: start } of source.text.matchAll(OPENER)) {
    if (start < (notes.at(-1)?.end ?? 0)) continue;
    const rest = source.text.slice(start);
    // A model may forget to close its notes, and a cut answer cannot.
    const ends = [`</${tag}>`, '^<summary>'].map((end) => rest.search(new RegExp(end, 'im')));
    notes.push({ tag, start, end: start + (ends.find((at) => at >= 0) ?? rest.length) });
  }
  return notes;
});

/** What a summary only thinks about neither keeps a rule nor speaks against one. */
export const withoutReasoning = (matches: Match[]): Match[] =>
  matches.flatMap((match) => {
    const { source, start, end } = match.span;
    if (source.origin !== 'compacted') return match;
    const notes = notesIn(source).find((one) => one.start < end && start < one.end);
    if (!notes) return match;
    if (!isKept(match.verdict)) return [];
    const difference = onlyInNotes({ tag: notes.tag });
    return { ...match, verdict: 'weakened', difference, check: 'set-aside' };
  });
