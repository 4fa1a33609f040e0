// Cuts messages into the pieces that can be left out: sentences, and lines of what was pasted.
import { cutPoint } from '../text/boundaries.js';
import { UNSPACED } from '../text/scripts.js';
import { wrappedPattern } from '../text/wrapped-pattern.js';
import { GAP, type Typed } from './format.js';

export interface Piece {
  /** With the white space after it, so that a message is its pieces joined. */
  text: string;
  /** The index of its message. */
  message: number;
  /**
   * `edge` is in a short message, or at either end of a long one. `amid` is plain words among
   * pasted ones, and `pasted` is words that are laid out as a plan or a listing.
   */
  kind: 'edge' | 'middle' | 'amid' | 'pasted' | 'code' | 'gap';
  /** The line that introduces its list. Without "Never do these:", an item says the opposite. */
  leadIn?: Piece;
  /** The next sentence, if that may only finish the thought: "Except on Fridays." */
  afterthought?: Piece;
}

const SHORT_MESSAGE = 450;
const EDGE_LENGTH = 100;
const AFTERTHOUGHT_LENGTH = 50;
const LONGEST_PIECE = 600;

/** A sentence's end, the end of a line that is not just wrapped, or either side of a gap. */
const END = wrappedPattern('gu')`
  (?<!\b(?:e\.g|i\.e|etc|vs)|(?:^|\n)\s{0,8}\d{1,2}|\s)[.!?।؟۔][)"'”’*]{0,3}(?:[ \t\r]*\n|[ \t]+(?=\S))|
  [。！？]\s*|\n(?<!(?:^|\n)[\p{L} ,'’-]{60,120}\r?\n(?=\p{Ll}))|\[…\]\s*|[^](?=\[…\])`;
const ITEM = /^\s*(?:[-*+•] |\d+[.)] )/;
const LAYOUT = /^(?:\s\s|\t|#{1,6} |\||\*\*|>)/;
const CODE_LINE = wrappedPattern()`
  ^\s*(?:\[?\d[\d:/T.-]{6,}|\[?(?:INFO|WARN|ERROR|DEBUG|TRACE)\b|at \S+ \(|\/\/|[$➜] |\d+[→\t:])|
  [{}]\s*$|\);\s*$`;
const WORD = new RegExp(
  `[${UNSPACED}]|(?<![^\\s("“'‘«¿¡*])[\\p{L}\\p{M}'’-]+(?=[.,;:!?)"”»*।،؟]*(?:\\s|$))`,
  'gu',
);

/** In any language, most of what a person writes is plain words. */
function isProse(text: string): boolean {
  if (CODE_LINE.test(text)) return false;
  const words = text.match(WORD)?.length ?? 0;
  return words > 0 && words >= 0.5 * (text.replace(ITEM, '').match(/\S+/g)?.length ?? 0);
}

function textsIn(typed: Typed): string[] {
  const texts: string[] = [];
  let start = 0;
  const ends = Array.from(typed.matchAll(END), ({ 0: mark, index }) => index + mark.length);
  for (const end of [...ends, typed.length]) {
    while (start < end) {
      const cut = end - start > LONGEST_PIECE ? cutPoint(typed, start + LONGEST_PIECE / 2, 1) : end;
      const text = typed.slice(start, cut);
      texts.push(text.trim() === '' ? (texts.pop() ?? '') + text : text);
      start = cut;
    }
  }
  return texts;
}

export function piecesOf(typed: Typed, message: number): Piece[] {
  const isPlan = (typed.match(/^#{1,6} /gm)?.length ?? 0) > 1;
  const pieces: Piece[] = [];
  let leadIn: Piece | undefined;
  for (const text of textsIn(typed)) {
    const previous = pieces.at(-1);
    const isItem = ITEM.test(text);
    if (previous && /[:：]\**\s*$/.test(previous.text)) leadIn = previous;
    else if (!isItem && previous?.text.includes('\n')) leadIn = undefined;
    const prose = LAYOUT.test(text) || (isPlan && isItem) ? 'pasted' : 'middle';
    const kind = text.startsWith(GAP) ? 'gap' : isProse(text) ? prose : 'code';
    const piece: Piece = { text, message, kind, leadIn: isItem ? leadIn : undefined };
    if (previous && kind === 'middle' && text.length <= AFTERTHOUGHT_LENGTH)
      previous.afterthought = piece;
    pieces.push(piece);
  }
  const own = pieces.filter(({ kind }) => kind === 'middle');
  if (typed.length <= SHORT_MESSAGE) {
    for (const piece of pieces) if (piece.kind !== 'gap') piece.kind = 'edge';
    return pieces;
  }
  if (isPlan || lengthOf(own) < typed.length / 2) for (const piece of own) piece.kind = 'amid';
  for (const piece of [...edgeOf(pieces), ...edgeOf([...pieces].reverse())]) piece.kind = 'edge';
  return pieces;
}

export const lengthOf = (pieces: Piece[]): number =>
  pieces.reduce((sum, one) => sum + one.text.length, 0);

/** The plain words that come first, before anything pasted. */
function edgeOf(pieces: Piece[]): Piece[] {
  const edge: Piece[] = [];
  for (const piece of pieces) {
    if (lengthOf(edge) >= EDGE_LENGTH || !['middle', 'amid'].includes(piece.kind)) break;
    edge.push(piece);
  }
  return edge;
}
