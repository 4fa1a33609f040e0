// For an agent that looks in several places, and stops at the first that has instructions.
import { posix } from 'node:path';
import { explanation } from '../../compaction/explanation.js';
import type { FileSource } from '../../repository/tree.js';
import { whole } from '../../text/source.js';
import type { Loader } from './loader.js';

const MAX_POINTER_CHARACTERS = 300;

interface Search {
  agent: string;
  /** True if its docs give the order, and leave open whether it stops. */
  isUnsure?: boolean;
  /** Names that it only falls back on, and that are written for other agents. */
  borrowed?: string[];
}

const hidden = explanation(
  'hidden-by-first-found',
  (data: { agent: string; file: string; chosen: string; isUnsure: boolean }) => ({
    reason: data.isUnsure
      ? `${data.agent} looks at ${data.chosen} before ${data.file}. Users report that it stops there, which is not confirmed.`
      : `${data.agent} stops at the first instructions that it finds, and takes ${data.chosen} instead of ${data.file}.`,
    fix: `Copy the text to ${data.chosen}, or remove that file.`,
  }),
);

export const withText = (sources: FileSource[]): FileSource[] =>
  sources.filter(({ text }) => text.trim() !== '');

/** Returns the files of the first place that has any. The loader learns of the others. */
export function firstFound(loader: Loader, search: Search, places: FileSource[][]): FileSource[] {
  const { agent, isUnsure = false, borrowed = [] } = search;
  const [taken = [], ...others] = places.filter((place) => place.length > 0);
  const [chosen] = taken;
  if (!chosen) return [];
  for (const source of others.flat().filter((one) => !taken.includes(one))) {
    const { file, text } = source;
    const why = {
      ...hidden({ agent, file, chosen: chosen.file, isUnsure }),
      spans: [whole(chosen)],
      ...(isUnsure && { warns: 'always' as const }),
    };
    const onlyPoints =
      text.length <= MAX_POINTER_CHARACTERS &&
      text.includes(posix.relative(loader.cwd, chosen.file));
    if (onlyPoints || borrowed.includes(posix.relative(loader.cwd, file)))
      loader.skip(whole(source), why);
    else loader.refuse(whole(source), why);
  }
  return taken;
}
