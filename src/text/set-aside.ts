// Text that its author has struck out or put in a comment. Either can run over many sentences.

import { type Block, blocksOf } from './markdown.js';
import { remembered } from './remembered.js';
import { countWhile, type Range, type Source, type Span, touchedBy } from './source.js';
import { wrappedPattern } from './wrapped-pattern.js';

export interface SetAside extends Range {
  kind: 'struck' | 'html-comment' | 'comment';
}

const OPENER = wrappedPattern('gim')`
  (?<![~\\])~~(?!~)|(?<!\\)<(?:del|s|strike)(?: [^<>\n]{0,200})?>|(?<!\\)<!--|\{ ?\/\*|
  ^\[[^\]\n]{0,40}\]: (?:#|<>) [("']`;
const CODE_SPAN = /(?<!`)(`{1,3})(?!`)(?:(?!\1)[^\n]|\n(?!\n)){1,500}?\1(?!`)/g;

/** Where a pattern matches in a text that starts at `offset`. */
const rangesOf = (text: string, pattern: RegExp, offset = 0): Range[] =>
  Array.from(text.matchAll(pattern), ({ 0: match, index }) => ({
    start: offset + index,
    end: offset + index + match.length,
  }));

/** With their backticks. */
export const codeSpansIn = (text: string, { start, end }: Range): Range[] =>
  rangesOf(text.slice(start, end), CODE_SPAN, start);

interface Syntax {
  kind: SetAside['kind'];
  closer: RegExp;
}

const TILDES: Syntax = { kind: 'struck', closer: /(?<![~\\])~~(?!~)/g };
const STRIKE_TAG: Syntax = { kind: 'struck', closer: /<\/(?:del|s|strike)>/gi };
const HTML_COMMENT: Syntax = { kind: 'html-comment', closer: /-->/g };
const MDX_COMMENT: Syntax = { kind: 'comment', closer: /\*\/ ?\}/g };
const LINK_COMMENT: Syntax = { kind: 'comment', closer: /$/gm };

function syntaxOf(opener: string): Syntax {
  if (opener === '~~') return TILDES;
  if (opener === '<!--') return HTML_COMMENT;
  if (opener.startsWith('<')) return STRIKE_TAG;
  return opener.startsWith('{') ? MDX_COMMENT : LINK_COMMENT;
}

/** The struck or commented stretches that a span touches, in order. */
export const setAsideIn = (span: Span): SetAside[] => touchedBy(span, findAll(span.source));

const findAll = remembered((source: Source): SetAside[] => {
  if (source.text.search(OPENER) < 0) return [];
  const text = source.text.replace(CODE_SPAN, (code) => code.replace(/[^\n]/g, '`'));
  const blocks = blocksOf(source);
  const nextCloser = closersIn(text);
  const found: SetAside[] = [];
  for (const { 0: mark, index: start } of text.matchAll(OPENER)) {
    const block = blocks[countWhile(blocks, ({ end }) => end <= start)];
    if (!block || start < (found.at(-1)?.end ?? 0)) continue;
    const opener = { start, end: start + mark.length };
    const syntax = syntaxOf(mark);
    const end = endOf({ text, block, syntax, opener, closer: nextCloser(syntax, opener.end) });
    if (end !== undefined) found.push({ kind: syntax.kind, start, end });
  }
  return found;
});

/** Each closer is searched for once, so that many unclosed marks cost one pass. */
function closersIn(text: string): (syntax: Syntax, from: number) => Range | undefined {
  const known = new Map<Syntax, Range[]>();
  return (syntax, from) => {
    const closers = known.get(syntax) ?? rangesOf(text, syntax.closer);
    known.set(syntax, closers);
    return closers[countWhile(closers, ({ start }) => start < from)];
  };
}

interface Opening {
  text: string;
  block: Block;
  syntax: Syntax;
  opener: Range;
  /** The next one of its kind, however far. */
  closer?: Range;
}

/** Nothing for a mark that a sentence only mentions. */
function endOf(opening: Opening): number | undefined {
  const { text, block, syntax, opener, closer } = opening;
  if (closer && closer.end <= block.end) return closer.end;
  if (block.kind === 'code') return undefined;

  const startsLine = opener.start === block.start || /\n[ \t>]*$/.test(justBefore(text, opener));
  if (syntax === HTML_COMMENT && startsLine) return closer?.end ?? text.length;
  if (closer && closesFromAfar(opening, closer, startsLine)) return closer.end;
  return startsLine ? block.end : undefined;
}

const justBefore = (text: string, { start }: Range): string =>
  text.slice(Math.max(0, start - 40), start);

/** Markdown ends a mark with its paragraph, but authors also wrap a list or a section in one. */
function closesFromAfar(
  { text, syntax, opener }: Opening,
  closer: Range,
  startsLine: boolean,
): boolean {
  const endsLine = ({ end }: Range) => /^[ \t]*(?:\n|$)/.test(text.slice(end, end + 40));
  if (syntax === TILDES) {
    const touchesText = ({ end }: Range) => /^[^\s.,;:)]/.test(text.charAt(end));
    return (startsLine || touchesText(opener)) && !touchesText(closer);
  }
  const mark = text.slice(opener.start, opener.end);
  const closesLaterOne = text.lastIndexOf(mark, closer.start) > opener.start;
  return !closesLaterOne && (startsLine || endsLine(opener) || endsLine(closer));
}
