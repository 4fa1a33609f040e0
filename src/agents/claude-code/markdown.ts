import { posix } from 'node:path';
import MarkdownIt from 'markdown-it';
import type { FileSource } from '../../repository/tree.js';
import { FRONT_MATTER } from '../../text/markdown.js';
import { lineStarts, type Span, textOf } from '../../text/source.js';
import type { Import } from '../loading/imports.js';

// Claude Code reads plain CommonMark, where HTML and indented code are blocks of their own.
const parser = new MarkdownIt('commonmark');
type Token = ReturnType<typeof parser.parse>[number];

// An unclosed comment matches too, so that many of them cost one pass.
const COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
const IMPORT = /(?<!\S)@((?=[\w./~-])(?:\\ |[^\s\\])+)/g;

/** The endings that the real program was seen to import. It skips `.mdx` and `.mdc`. */
const TEXT_EXTENSIONS = new Set(
  `md txt text rst adoc asciidoc org tex latex json yaml yml toml xml csv env ini cfg conf config properties lock log diff
  patch html htm css scss sass less js ts tsx jsx mjs cjs mts cts vue svelte astro ejs hbs pug jade py pyi pyw rb erb rake
  go rs java kt kts scala c cpp cc cxx h hpp hxx cs swift php pl pm lua r dart ex exs erl hrl clj cljs cljc edn hs lhs elm
  ml mli f f90 f95 for sh bash zsh fish ps1 bat cmd sql graphql gql proto cmake make makefile gradle sbt`.split(
    /\s+/,
  ),
);

const hasTextExtension = (path: string): boolean =>
  TEXT_EXTENSIONS.has(posix.extname(path).slice(1).toLowerCase());

export const isImportable = (path: string): boolean =>
  posix.extname(path) === '' || hasTextExtension(path);

interface Leaf {
  token: Token;
  span: Span;
  isInItem: boolean;
}

function leavesOf(source: FileSource): Leaf[] {
  const tokens: Token[] = [];
  const body = source.text.replace(FRONT_MATTER, (matter) => matter.replace(/[^\n]/g, ''));
  parser.block.parse(body, parser, {}, tokens);
  const offsetOf = (line: number) => lineStarts(source)[line] ?? source.text.length;
  const open: string[] = [];
  return tokens.flatMap((token) => {
    if (token.nesting > 0) open.push(token.tag);
    if (token.nesting < 0) open.pop();
    if (token.nesting !== 0 || !token.map) return [];
    const span = { source, start: offsetOf(token.map[0]), end: offsetOf(token.map[1]) };
    return [{ token, span, isInItem: open.at(-2) === 'li' && open.at(-1) === 'p' }];
  });
}

const startsWithComment = ({ type, content }: Token): boolean =>
  type === 'html_block' && content.trimStart().startsWith('<!--') && content.includes('-->');

/** The comments that are stripped: those of a top-level block that starts with one. */
export function commentsIn(source: FileSource): Span[] {
  if (!source.text.includes('<!--')) return [];
  return leavesOf(source)
    .filter(({ token }) => token.level === 0 && startsWithComment(token))
    .flatMap(({ span }) =>
      Array.from(textOf(span).matchAll(COMMENT), ({ 0: comment, index }) => ({
        source,
        start: span.start + index,
        end: span.start + index + comment.length,
      })),
    )
    .filter((comment) => textOf(comment).endsWith('-->'));
}

export function importsIn(source: FileSource): Import[] {
  return leavesOf(source)
    .filter(({ token }) => token.content.includes('@'))
    .flatMap((leaf) =>
      Array.from(searchedText(leaf).matchAll(IMPORT), ({ 0: mention, 1: written = '' }) => ({
        path: pathOf(written),
        index: leaf.span.start + Math.max(0, textOf(leaf.span).indexOf(mention)),
      })),
    );
}

/** A list item is also searched as written, so there an import counts even within a code span. */
function searchedText({ token, isInItem }: Leaf): string {
  if (startsWithComment(token)) return token.content.replace(COMMENT, '');
  if (token.type !== 'inline') return '';
  const parts: Token[] = [];
  parser.inline.parse(token.content, parser, {}, parts);
  const plain = parts
    .map(({ type, content, markup }) => (type === 'text' || markup === '\\' ? content : '\n'))
    .join('');
  return isInItem ? `${plain}\n${token.content}` : plain;
}

/** Punctuation that ends a sentence is forgiven, but only after a known extension. */
function pathOf(written: string): string {
  const path = written.replace(/#.*/, '').replaceAll('\\ ', ' ');
  const trimmed = path.replace(/(?<=\w)[.,;:!?)\]}/]+$/, '');
  return hasTextExtension(trimmed) ? trimmed : path;
}
