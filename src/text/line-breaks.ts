import type { Range } from './source.js';
import { wrappedPattern } from './wrapped-pattern.js';

/** A line that stops here goes on in the next. */
export const OPEN_ENDING = wrappedPattern('i')`
  (?:[,;(—–-]|\b(?:a|an|the|and|or|nor|but|to|of|in|on|at|by|for|from|with|without|into|is|are|be|
  use|run|not|no|never|always|only|don't|must|should|unless|except|if|when|before|after|than|that|
  via))[*_]*$`;

/** A `<br>`, or the place between two elements, as in `</li><li>`. */
const BREAK = wrappedPattern('gi')`
  (?<!\x60)(?:<br ?\/?>[ \t]*)+|
  (?<=<\/(?!(?:a|b|i|u|s|em|del|strong|code|kbd|span|mark)>)[\w.:-]{1,60}>)[ \t]*(?=<[a-z])`;
const CONJUNCTION = /^[\s*_(]*(?:unless|except|but|and|or|nor|until|without|provided)\b/i;
const LOWER_CASE = /^[\s*_(]*(?!never\b|always\b|do not\b|don['’]t\b)\p{Ll}/u;
const CONDITION = /^[\s*_(]*(?:if|when|while|only|before|after|on|in|for|to|from|with|during)\b/;
const LOOK_AROUND = 200;

/** The lines that tags make of a range, as in a table cell. A sentence that goes on stays whole. */
export function taggedLinesOf(text: string, range: Range): Range[] {
  const body = text.slice(range.start, range.end);
  if (!body.includes('<')) return [range];
  const lines: Range[] = [];
  let start = 0;
  for (const { 0: mark, index } of body.matchAll(BREAK)) {
    const line = body.slice(start, index);
    const next = index + mark.length;
    if (goesOn(line, body.slice(next, next + LOOK_AROUND))) continue;
    lines.push({ start: range.start + start, end: range.start + index });
    start = next;
  }
  return [...lines, { start: range.start + start, end: range.end }];
}

const withoutTags = (text: string): string => text.replace(/<[^<>]*>/g, '');

function goesOn(line: string, following: string): boolean {
  const ending = withoutTags(line.slice(-LOOK_AROUND)).trimEnd();
  const next = withoutTags(following);
  if (/[.!?:。！？：][*_]*$/.test(ending)) return false;
  if (OPEN_ENDING.test(ending) || CONJUNCTION.test(next) || CONDITION.test(next)) return true;
  return LOWER_CASE.test(next) && /^\W*\p{Lu}/u.test(withoutTags(line.slice(0, LOOK_AROUND)));
}
