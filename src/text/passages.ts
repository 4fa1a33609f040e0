import { isBoilerplate } from './boilerplate.js';
import { type Block, blocksOf } from './markdown.js';
import { sentencesOf, trimmed } from './sentences.js';
import { type Range, type Source, type Span, textOf } from './source.js';

/** A sentence or a table cell. */
export interface Passage extends Span {
  block: Block;
  /** Its place among the passages of its source. */
  index: number;
  /**
   * What it is read under, outermost first: headings, lead-ins, parent items and a column header.
   */
  ancestors: Passage[];
}

const ENDS_IN_COLON = /[:：][*_\s]*$/;
const POINTS_AHEAD = /^(\*\*|__)[^*]+\1$|\b(?:following|below|these)\b/i;

const cache = new WeakMap<Source, Passage[]>();

export function passagesOf(source: Source): Passage[] {
  const passages = cache.get(source) ?? readPassages(source);
  cache.set(source, passages);
  return passages;
}

export const introduces = (passage: Span): boolean => ENDS_IN_COLON.test(textOf(passage));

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

  for (const block of blocksOf(source)) {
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

    if (block.kind === 'header-row' || block.kind === 'row') {
      const cells = cellsOf(source.text, block).map((cell, column) => {
        const header = block.kind === 'row' ? columns[column] : undefined;
        return cell && add(cell, block, header ? [...ancestors, header] : ancestors);
      });
      if (block.kind === 'header-row') columns = cells;
      continue;
    }

    let label: Passage | undefined;
    let last: Passage | undefined;
    for (const sentence of ownSentencesOf(source, block)) {
      last = add(sentence, block, label ? [...ancestors, label] : ancestors);
      if (introduces(last)) label = last;
    }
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
