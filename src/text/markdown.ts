import MarkdownIt from 'markdown-it';
import { lineStarts, type Range, type Source } from './source.js';

export interface Block extends Range {
  kind: 'heading' | 'paragraph' | 'item' | 'header-row' | 'row' | 'code';
  /** A heading's level, or the number of lists around any other block. */
  depth: number;
}

// Block structure only. Indented text is prose and HTML is text, because prompts use both for layout.
const parser = new MarkdownIt({ html: false, maxNesting: 100 }).disable(['code', 'reference']);

export const FRONT_MATTER = /^---[ \t]*\n((?:[^\n]*\n)*?)---[ \t]*(?:\n|$)/;
const LINE_PREFIX = /^(?:[ \t>]|[-*+•][ \t]|\d{1,9}[.)][ \t]|\[[ xX]\][ \t]|#{1,6}[ \t])*/;

/** The leaf blocks of a text, in order, without their list, quote and heading markers. */
export function blocksOf(source: Source): Block[] {
  const { text } = source;
  const starts = lineStarts(source);
  const tokens: ReturnType<typeof parser.parse> = [];
  // The closing line of front matter would otherwise turn its keys into a heading over the whole file.
  const body = text.replace(FRONT_MATTER, (matter) => matter.replace(/^---/gm, '   '));
  parser.block.parse(body, parser, {}, tokens);

  const blocks: Block[] = [];
  const add = (kind: Block['kind'], depth: number, firstLine: number, endLine: number) => {
    const from = starts[firstLine] ?? text.length;
    const raw = text.slice(from, starts[endLine] ?? text.length).trimEnd();
    const start = from + (kind === 'code' ? 0 : (LINE_PREFIX.exec(raw)?.[0].length ?? 0));
    if (start < from + raw.length) blocks.push({ kind, depth, start, end: from + raw.length });
  };

  let lists = 0;
  tokens.forEach((token, index) => {
    if (token.type.startsWith('list_item')) lists += token.nesting;
    if (!token.map) return;
    const [first, end] = token.map;
    const before = tokens[index - 1]?.type;
    if (token.type === 'heading_open')
      add('heading', Number(token.tag[1]), first, Math.max(first + 1, end - 1));
    if (token.type === 'paragraph_open')
      add(before === 'list_item_open' ? 'item' : 'paragraph', lists, first, end);
    if (token.type === 'tr_open')
      add(before === 'thead_open' ? 'header-row' : 'row', lists, first, end);
    if (token.type === 'fence')
      add('code', lists, first + 1, first + token.content.split('\n').length + openEnd(token));
  });
  return blocks;
}

/** An unclosed fence that ends the text has no newline after its last line. */
const openEnd = ({ content }: { content: string }): number =>
  content === '' || content.endsWith('\n') ? 0 : 1;
