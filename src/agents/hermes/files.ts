// Which files Hermes chooses, and which part of each it takes.
import { posix } from 'node:path';
import type { FileSource } from '../../repository/tree.js';
import { lengthOf, type Span, textOf, whole } from '../../text/source.js';
import type { Loader } from '../loading/loader.js';
import { trimEnd, trimStart } from './python-text.js';

export const OWN_NAMES = ['.hermes.md', 'HERMES.md'];
export const SHARED_NAMES = ['AGENTS.md', 'agents.md', 'CLAUDE.md', 'claude.md'];
export const CURSOR_FILE = '.cursorrules';
const CURSOR_FOLDER = '.cursor/rules';

export interface ContextFile {
  source: FileSource;
  /** As the heading above it in the prompt has it. */
  name: string;
  content: Span;
}

const hasByteOrderMark = ({ bytes }: FileSource): boolean =>
  bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;

/** Nothing for an empty file. Hermes trims before it removes a byte order mark. */
export function contextFile(source: FileSource | undefined, name: string): ContextFile | undefined {
  if (!source) return undefined;
  const text = trimEnd(whole(source));
  if (hasByteOrderMark(source)) return { source, name, content: text };
  return lengthOf(text) > 0 ? { source, name, content: trimStart(text) } : undefined;
}

/** The first name in a folder that has a file with some text. */
export function firstWithText(
  names: string[],
  read: (name: string) => FileSource | undefined,
): ContextFile | undefined {
  for (const name of names) {
    const file = contextFile(read(name), name);
    if (file) return file;
  }
  return undefined;
}

/** The nearest one from `cwd` up. The search ends there even if it is empty. */
export function nearestOwnFile(loader: Loader): { path: string; source: FileSource } | undefined {
  for (const path of ownPaths(loader)) {
    const source = loader.file(path);
    if (source) return { path, source };
  }
  return undefined;
}

export const ownPaths = ({ chain }: Loader): string[] =>
  chain.toReversed().flatMap((folder) => OWN_NAMES.map((name) => posix.join(folder, name)));

/** Hermes does not parse it, so any text between the two rules is front matter. */
export function withoutFrontMatter(file: ContextFile): ContextFile {
  const { content } = file;
  const length = /^---.*?\n---\n*/s.exec(textOf(content))?.[0].length ?? 0;
  if (length === lengthOf(content)) return file;
  return { ...file, content: { ...content, start: content.start + length } };
}

/** Hermes takes them all, whatever their front matter says. */
export function cursorFiles(loader: Loader): ContextFile[] {
  const rules = loader.paths(posix.join(loader.cwd, CURSOR_FOLDER), '*.mdc');
  const names = rules.map((path) => `${CURSOR_FOLDER}/${posix.basename(path)}`).sort();
  return [CURSOR_FILE, ...names].flatMap(
    (name) => contextFile(loader.file(loader.cwd, name), name) ?? [],
  );
}
