import { posix } from 'node:path';
import type { FileSource } from '../../repository/tree.js';
import { Coverage } from '../../text/coverage.js';
import { blocksOf } from '../../text/markdown.js';
import { quote } from '../../text/phrases.js';
import { lineAt, type Span, whole } from '../../text/source.js';
import type { Loader } from '../session/loader.js';

const MENTION = /@((?:\\ |[^\s`])+)/g;
const CODE_SPAN = /(?<!`)(`+)(?!`)[^`]{1,2000}\1/g;

export interface Importer {
  agent: string;
  maxHops: number;
  /** The parts of a file that the agent sends. */
  visible(source: FileSource): Span[];
  /** Takes in a file that an import reaches. */
  accept(source: FileSource, route: string, spans: Span[]): void;
}

/** Takes in a file and, depth first, all that its `@path` lines import. */
export function loadWithImports(
  loader: Loader,
  importer: Importer,
  source: FileSource,
  route: string,
  parents: FileSource[] = [],
): void {
  if (loader.has(source)) return;
  const spans = importer.visible(source);
  importer.accept(source, route, spans);
  const visible = new Coverage(spans);
  const code = new Coverage(codeIn(source));

  for (const { 0: mention, 1: written = '', index } of source.text.matchAll(MENTION)) {
    const span = { source, start: index, end: index + mention.length };
    const at = { file: source.file, line: lineAt(source, index) };
    const where = `${at.file}:${at.line}`;
    const path = written.replace(/#.*/, '').replaceAll('\\ ', ' ');
    const isImport =
      visible.holds(span) && code.partsOf(span).length === 0 && !/[^\s*_[]/.test(source.text.charAt(index - 1));
    const target = isImport ? open(loader, source, path) : undefined;

    if (target && [...parents, source].includes(target)) {
      loader.warn(
        `Import cycle: ${[...parents, source, target].map(({ file }) => file).join(' → ')}. Each file is read once.`,
        at,
      );
    } else if (target && parents.length < importer.maxHops) {
      loadWithImports(loader, importer, target, `${route} ${where} imports ${target.file}.`, [...parents, source]);
    } else if (target) {
      leave(
        loader,
        target,
        `${where} imports ${target.file}, but ${importer.agent} follows at most ${importer.maxHops} imports in a row.`,
        `Import ${target.file} from ${(parents[0] ?? source).file}.`,
      );
    } else {
      const meant = peek(loader, source, path.replace(/[.,;:!?)\]*_"']+$/, ''));
      const why = isImport
        ? 'the punctuation after it counts as part of the path'
        : 'it is in code, in a comment or joined to the text before it';
      if (meant)
        leave(
          loader,
          meant,
          `${quote(mention)} at ${where} is not an import for ${importer.agent}: ${why}.`,
          `Write ${quote(`@${posix.relative(posix.dirname(source.file), meant.file)}`)} on a line of its own.`,
        );
      // `@scope/package` and `@decorator.name` are prose.
      else if (isImport && /\.(?:mdx?|txt)\W*$/i.test(path))
        loader.warn(`The import ${quote(mention)} names no file of the repository.`, at);
    }
  }
}

function leave(loader: Loader, source: FileSource, reason: string, fix: string): void {
  if (!loader.has(source)) loader.leave(whole(source), { reason, fix });
}

function open(loader: Loader, from: FileSource, path: string): FileSource | undefined {
  if (/^[~/]/.test(path) || /\.(?:png|jpe?g|gif|webp|ico|pdf|zip|gz)$/i.test(path)) return undefined;
  return loader.file(posix.dirname(from.file), path);
}

/** Opens what only looks like an import, if it is an instruction file. */
const peek = (loader: Loader, from: FileSource, path: string) =>
  /\.(?:mdx?|txt)$/i.test(path) ? open(loader, from, path) : undefined;

export function codeIn(source: FileSource): Span[] {
  return blocksOf(source).flatMap(({ kind, start, end }): Span[] => {
    if (kind === 'code') return [{ source, start, end }];
    const spans = source.text.slice(start, end).matchAll(CODE_SPAN);
    return Array.from(spans, ({ 0: span, index }) => ({
      source,
      start: start + index,
      end: start + index + span.length,
    }));
  });
}
