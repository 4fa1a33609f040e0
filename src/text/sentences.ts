import { OPEN_ENDING, taggedLinesOf } from './line-breaks.js';
import type { Range } from './source.js';
import { wrappedPattern } from './wrapped-pattern.js';

const BOUNDARY =
  /[.!?…][)"'”’*_~\]]{0,4}(?:(?:<\/[\w.:-]{1,60}>){1,4}|\[\^\w{1,20}\])?(?=\s)|[。！？]|\n/g;
const ABBREVIATION = /(?:^|[\s(])(?:e\.g|i\.e|vs|cf|approx|incl|mr|mrs|ms|dr|fig|\d{1,2})\.$/i;
const LINE_OPENER = wrappedPattern('u')`
  ^[\s>*_]*(?:[・•◦▪‣❌✅⛔🚫⚠✓✔✗✘<#]|\/\/|[-*+] |\d+[.)] |\p{Lu}[\p{L} ]{0,24}[*_]*:\s|(?:Never|
  Always|Do|Don['’]t|Only|Use|Avoid|Prefer|You|The|All|No|If|When|Keep|Make|Run|Ask)\b)`;
const MIN_WRAP_COLUMN = 60;
const LOOK_AROUND = 80;

/**
 * Splits a block into sentences. A line break ends one only where it does not look like a hard
 * wrap.
 */
export const sentencesOf = (text: string, block: Range): Range[] =>
  taggedLinesOf(text, block).flatMap((line) => splitAtMarks(text, line));

function splitAtMarks(text: string, block: Range): Range[] {
  const body = text.slice(block.start, block.end);
  const sentences: Range[] = [];
  let start = 0;
  const endAt = (end: number) => {
    const sentence = trimmed(text, { start: block.start + start, end: block.start + end });
    if (sentence) sentences.push(sentence);
    start = end;
  };
  for (const { 0: mark, index } of body.matchAll(BOUNDARY)) {
    const end = index + mark.length;
    const before = body.slice(Math.max(0, index - LOOK_AROUND), index);
    const after = body.slice(end, end + LOOK_AROUND);
    if (mark === '\n' ? endsLine(before, after) : endsSentence(before + mark, mark, after)) {
      endAt(end);
    }
  }
  endAt(body.length);
  return sentences;
}

function endsSentence(upToMark: string, mark: string, after: string): boolean {
  if (!/^\s*\p{Ll}/u.test(after)) return !ABBREVIATION.test(upToMark) || /\d\.$/.test(upToMark);
  // People type sentences in lower case, but `git add . and` or `etc. and` goes on.
  return (
    !mark.startsWith('…') &&
    /[\p{L}\d`)]\\?[.!?]$/u.test(upToMark) &&
    !/(?:etc|\.\w|vs|cf)\.$/i.test(upToMark)
  );
}

function endsLine(before: string, after: string): boolean {
  const line = before.slice(before.lastIndexOf('\n') + 1).trimEnd();
  if (
    /^[\s>]*$/.test(line) ||
    /^[ \t>]*\n/.test(after) ||
    /(?:[:：][*_]*|^\s*<[^<>]+>|-->)$/.test(line)
  ) {
    return true;
  }
  if (OPEN_ENDING.test(line)) return false;
  return (
    LINE_OPENER.test(after) ||
    (line.length < MIN_WRAP_COLUMN && /^[\s>*_]*\p{Lu}\p{Ll}+ \p{Ll}/u.test(after))
  );
}

/** The range without white space at its ends, or nothing if it has no word in it. */
export function trimmed(text: string, { start, end }: Range): Range | undefined {
  const raw = text.slice(start, end);
  if (!/[\p{L}\p{N}\p{So}]/u.test(raw)) return undefined;
  return { start: start + raw.search(/[^\s>]/), end: start + raw.trimEnd().length };
}
