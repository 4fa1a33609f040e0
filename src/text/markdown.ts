import MarkdownIt from 'markdown-it';
import { lineStarts, type Range, type Source } from './source.js';

export interface Block extends Range {
  kind: 'heading' | 'paragraph' | 'item' | 'header-row' | 'row' | 'code';
  /** A heading's level, or the number of lists around any other block. */
  depth: number;
}

/** What the block rules write on a token, of all that markdown-it's own class has. */
interface BlockToken {
  type: string;
  tag: string;
  map?: [first: number, end: number];
  content?: string;
}

interface LeafToken {
  kind: Block['kind'];
  lists: number;
  token: BlockToken;
}

/**
 * Keeps only the tokens that open a leaf block. All of them would take many times the memory of the
 * text.
 */
class LeafCollector extends MarkdownIt.StateBlock {
  #lists = 0;
  #previous = '';

  override push(type: string, tag: string, nesting: -1 | 0 | 1) {
    const token: BlockToken = { type, tag };
    this.level += nesting;
    if (type === 'list_item_open' || type === 'list_item_close') this.#lists += nesting;
    const kind = kindOf(type, this.#previous);
    if (kind) (this.env.leaves as LeafToken[]).push({ kind, lists: this.#lists, token });
    this.#previous = type;
    return token as InstanceType<typeof MarkdownIt.Token>;
  }
}

function kindOf(type: string, previous: string): Block['kind'] | undefined {
  if (type === 'heading_open') return 'heading';
  if (type === 'paragraph_open') return previous === 'list_item_open' ? 'item' : 'paragraph';
  if (type === 'tr_open') return previous === 'thead_open' ? 'header-row' : 'row';
  return type === 'fence' ? 'code' : undefined;
}

// Block structure only. Indented text is prose and HTML is text, because prompts use both for
// layout.
const parser = new MarkdownIt({ html: false, maxNesting: 100 }).disable(['code', 'reference']);
parser.block.State = LeafCollector;

export const FRONT_MATTER = /^---[ \t]*\n((?:[^\n]*\n)*?)---[ \t]*(?:\n|$)/;
const LINE_PREFIX = /^(?:[ \t>]|[-*+•][ \t]|\d{1,9}[.)][ \t]|\[[ xX]\][ \t]|#{1,6}[ \t])*/;

/** The leaf blocks of a text, in order, without their list, quote and heading markers. */
export function blocksOf(source: Source): Block[] {
  const { text } = source;
  const starts = lineStarts(source);
  const leaves: LeafToken[] = [];
  // The closing line of front matter would otherwise turn its keys into a heading over the whole
  // file.
  const body = text.replace(FRONT_MATTER, (matter) => matter.replace(/^---/gm, '   '));
  parser.block.parse(body, parser, { leaves }, []);

  const blocks: Block[] = [];
  const add = (kind: Block['kind'], depth: number, firstLine: number, endLine: number) => {
    const from = starts[firstLine] ?? text.length;
    const raw = text.slice(from, starts[endLine] ?? text.length).trimEnd();
    const start = from + (kind === 'code' ? 0 : (LINE_PREFIX.exec(raw)?.[0].length ?? 0));
    if (start < from + raw.length) blocks.push({ kind, depth, start, end: from + raw.length });
  };

  for (const { kind, lists, token } of leaves) {
    if (!token.map) continue;
    const [first, end] = token.map;
    if (kind === 'heading') add(kind, Number(token.tag[1]), first, Math.max(first + 1, end - 1));
    else if (kind === 'code') add(kind, lists, first + 1, first + 1 + linesIn(token.content ?? ''));
    else add(kind, lists, first, end);
  }
  return blocks;
}

/** An unclosed fence that ends the text has no newline after its last line. */
function linesIn(code: string): number {
  const breaks = code.split('\n').length - 1;
  return code === '' || code.endsWith('\n') ? breaks : breaks + 1;
}
