import { isBoilerplate } from './boilerplate.js';
import { taggedLinesOf } from './line-breaks.js';
import { type Block, blocksOf } from './markdown.js';
import { remembered } from './remembered.js';
import { sentencesOf, trimmed } from './sentences.js';
import { type Range, type Source, type Span, textOf } from './source.js';
import { splitAtStrings } from './strings.js';

/** A sentence, or a line of a table cell. */
export interface Passage extends Span {
  block: Block;
  /** Its place among the passages of its source. */
  index: number;
  /**
   * What it is read under, outermost first: headings, lead-ins, parent items and a column header.
   */
  ancestors: Passage[];
}

const ENDS_IN_COLON = /[:：][*_~\s]*$/;
const POINTS_AHEAD = /^(\*\*|__)[^*]+\1$|\b(?:following|below|these)\b/i;

export const passagesOf = remembered(readPassages);

export const isProse = ({ block }: Passage): boolean => !['code', 'heading'].includes(block.kind);

export const introduces = (passage: Span): boolean => ENDS_IN_COLON.test(textOf(passage));

/** For two passages, the first of which is in a table. */
export const shareCell = (first: Passage, second: Passage): boolean =>
  first.block === second.block && !first.source.text.slice(first.end, second.start).includes('|');

function readPassages(source: Source): Passage[] {
  const passages: Passage[] = [];
  let headings: Passage[] = [];
  let columns: (Passage | undefined)[] = [];
  /** For each list depth, the sentence that the deeper blocks hang from. */
  let leadIns: (Passage | undefined)[] = [];

  const add = (range: Range, block: Block, ancestors: Passage[]): Passage => {
    const passage = {
      source,
      start: range.start,
      end: range.end,
      block,
      index: passages.length,
      ancestors,
    };
    passages.push(passage);
    return passage;
  };

  /** One that ends in a colon introduces those after it. Returns the last. */
  const addRun = (ranges: Range[], block: Block, ancestors: Passage[]): Passage | undefined => {
    let label: Passage | undefined;
    let last: Passage | undefined;
    for (const range of ranges) {
      last = add(range, block, label ? [...ancestors, label] : ancestors);
      if (introduces(last)) label = last;
    }
    return last;
  };

  for (const block of splitAtStrings(source, blocksOf(source))) {
    if (block.kind === 'heading') {
      headings = headings.filter((heading) => heading.block.depth < block.depth);
      headings.push(add(block, block, [...headings]));
      leadIns = [];
      continue;
    }
    const previous = passages.at(-1);
    const followsColon =
      block.kind === 'paragraph' && previous?.block.kind === 'paragraph' && introduces(previous);
    const reach = block.kind === 'item' || (block.kind === 'paragraph' && !followsColon) ? 0 : 1;
    const ancestors = [
      ...headings,
      ...leadIns.slice(0, block.depth + reach).filter((one) => one !== undefined),
    ];

    if (block.kind === 'header-row') {
      columns = cellsOf(source.text, block).map((cell) => cell && add(cell, block, ancestors));
      continue;
    }
    if (block.kind === 'row') {
      for (const [column, cell] of cellsOf(source.text, block).entries()) {
        const header = columns[column];
        const lines = cell ? taggedLinesOf(source.text, cell) : [];
        const ranges = lines.flatMap((line) => trimmed(source.text, line) ?? []);
        addRun(ranges, block, header ? [...ancestors, header] : ancestors);
      }
      continue;
    }

    const last = addRun(ownSentencesOf(source, block), block, ancestors);
    if (block.kind === 'code') continue;
    leadIns = leadIns.slice(0, block.depth);
    if (last && (block.kind === 'item' || introduces(last) || POINTS_AHEAD.test(textOf(last)))) {
      leadIns[block.depth] = last;
    }
  }
  return passages;
}

/** In a file, an agent's fixed wording is the author's own choice, and is read like the rest. */
function ownSentencesOf({ text, origin }: Source, block: Block): Range[] {
  const sentences = sentencesOf(text, block);
  if (origin !== 'conversation' && origin !== 'compacted') return sentences;
  return sentences.filter(({ start, end }) => !isBoilerplate(text.slice(start, end)));
}

function cellsOf(text: string, row: Range): (Range | undefined)[] {
  const cells = text.slice(row.start, row.end).matchAll(/(?:\\.|[^|\\])+/g);
  return Array.from(cells, ({ 0: cell, index }) =>
    trimmed(text, { start: row.start + index, end: row.start + index + cell.length }),
  );
}
