import { lineAt, lineStarts, withUnixNewlines } from '../text/source.js';
import type { FileSource, Tree } from './tree.js';

// A source's text has no BOM and no carriage returns. Agents count both, so their limits are measured on the file as saved.

export const savedText = ({ bytes }: Pick<FileSource, 'bytes'>): string =>
  new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);

export function savedTextAt(tree: Tree, path: string): string | undefined {
  const entry = tree.read(path);
  return entry.kind === 'file' ? savedText(entry) : undefined;
}

/** The offset in the source's text at which a saved prefix ends. */
export const lengthInText = (savedPrefix: string): number =>
  withUnixNewlines(savedPrefix.replace(/^\ufeff|\r$|\ufffd+$/g, '')).length;

/** Returns a way to measure how much of the saved file lies before an offset of its text. */
export function savedOffsets(
  source: FileSource,
  measure: (text: string) => number,
): (offset: number) => number {
  let starts: number[] | undefined;
  return (offset) => {
    if (!starts) {
      const saved = savedText(source);
      const mark = saved.startsWith('\ufeff') ? '\ufeff' : '';
      starts = [measure(mark)];
      for (const line of saved.slice(mark.length).split(/(?<=\n|\r(?!\n))/))
        starts.push((starts.at(-1) ?? 0) + measure(line));
    }
    const line = lineAt(source, offset) - 1;
    return (starts[line] ?? 0) + measure(source.text.slice(lineStarts(source)[line], offset));
  };
}
