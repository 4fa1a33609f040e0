import { diffArrays } from 'diff';
import { textFileIn } from '../../repository/checkout.js';
import type { Tree } from '../../repository/tree.js';

/** A diff with more changed lines than this is taken as a rewrite of the whole file. */
const MAX_EDITS = 4000;

/** One run of changed lines. */
export interface Hunk {
  file: string;
  /** Where it starts in the base and in the head. */
  oldLine: number;
  line: number;
  removed: string[];
  added: string[];
  isNewFile: boolean;
}

export const addsLine = ({ line: first, added }: Hunk, line: number): boolean =>
  first <= line && line < first + added.length;

export const removesLine = ({ oldLine: first, removed }: Hunk, line: number): boolean =>
  first <= line && line < first + removed.length;

export const growthOf = ({ added, removed }: Hunk): number =>
  Buffer.byteLength(added.map((line) => `${line}\n`).join('')) -
  Buffer.byteLength(removed.map((line) => `${line}\n`).join(''));

/** Returns a way to get the changes to any file between two trees. */
export function differ(base: Tree, head: Tree): (file: string) => Hunk[] {
  const known = new Map<string, Hunk[]>();
  return (file) => {
    const hunks = known.get(file) ?? hunksOf(file, linesOf(base, file), linesOf(head, file));
    known.set(file, hunks);
    return hunks;
  };
}

/** The first added line that passes the test, or else the hunk's first. */
export const firstLine = (hunk: Hunk, test: (text: string) => boolean): number =>
  hunk.line + Math.max(0, hunk.added.findIndex(test));

const linesOf = (tree: Tree, file: string): string[] =>
  textFileIn(tree, file)?.text.replace(/\n$/, '').split('\n') ?? [];

function hunksOf(file: string, before: string[], after: string[]): Hunk[] {
  const isNewFile = before.length === 0;
  const parts = diffArrays(before, after, { maxEditLength: MAX_EDITS });
  if (!parts) return [{ file, oldLine: 1, line: 1, removed: before, added: after, isNewFile }];
  const hunks: Hunk[] = [];
  let [oldLine, line] = [1, 1];
  let open: Hunk | undefined;
  for (const { value, added, removed } of parts) {
    if (!added && !removed) open = undefined;
    else {
      if (!open) {
        open = { file, oldLine, line, removed: [], added: [], isNewFile };
        hunks.push(open);
      }
      open[added ? 'added' : 'removed'] = value;
    }
    if (!added) oldLine += value.length;
    if (!removed) line += value.length;
  }
  return hunks;
}
