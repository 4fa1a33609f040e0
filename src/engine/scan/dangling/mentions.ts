// The paths that a text names: in links, in code and in prose.
import { posix } from 'node:path';
import { foldersDownTo } from '../../../repository/globs.js';
import { countWhile, type Source, type Span } from '../../../text/source.js';
import { wrappedPattern } from '../../../text/wrapped-pattern.js';

export interface Mention extends Span {
  /** As written, without an anchor or a line number. */
  path: string;
  isLink: boolean;
  /** It stands in a code block, where most paths are examples. */
  isInBlock: boolean;
}

/** A link's target, or a word with a slash or an extension. */
const PATH = wrappedPattern('gmu')`
  (?:\]\(<?|^\[[^\]\n]{1,80}\]: )(?:mdc:)?(?<target>[^\s()<>#?]{1,200})|
  (?<=^|[\s\x60"'(@=,|:;\[]|(?<![/\w])\*\*)(?<word>[\p{L}\p{N}_.~@/-]{0,200}[/.][\p{L}\p{N}_/-]{1,80})(?=[\s\x60"')\],;:#!?|]|\*\*(?![/.\w])|\.(?!\S)|$)`;
const FENCE = /^[ \t>]*(?:```|~~~)/gm;
const NOT_OURS = /^(?:[a-z][a-z\d+.-]*:|\/\/|~|www\.)/i;

const cache = new WeakMap<Source, Mention[]>();

export function mentionsIn(source: Source): Mention[] {
  const mentions = cache.get(source) ?? findMentions(source);
  cache.set(source, mentions);
  return mentions;
}

function findMentions(source: Source): Mention[] {
  const { text } = source;
  const fences = Array.from(text.matchAll(FENCE), ({ index }) => index);
  return [...text.matchAll(PATH)].flatMap(({ 0: all, index, groups = {} }) => {
    const written = (groups.target ?? groups.word ?? '').replace(/^@/, '');
    const end = index + all.length;
    // "/docs" is as often a route or a command.
    const isRoute = !groups.target && /^\/[^.]*$/.test(written);
    if (isRoute || NOT_OURS.test(written) || !/[\p{L}\p{N}]/u.test(written)) return [];
    return {
      source,
      start: end - written.length,
      end,
      path: written.replaceAll('%20', ' '),
      isLink: groups.target !== undefined,
      isInBlock: countWhile(fences, (at) => at < index) % 2 === 1,
    };
  });
}

/** People write a path from the file that it is in, from its package or skill, or from the root. */
export const foldersToTry = (file: string): string[] =>
  foldersDownTo(posix.dirname(file)).reverse();

/** Where a path leads from a folder, if that is inside the repository. */
export function targetFrom(folder: string, path: string): string | undefined {
  const target = posix.join(path.startsWith('/') ? '.' : folder, path).replace(/\/$/, '');
  return target === '.' || target === '..' || target.startsWith('../') ? undefined : target;
}

/** The line of a mention, up to it and after it. */
export function lineAround({ source: { text }, start, end }: Span): [string, string] {
  const before = text.slice(Math.max(0, start - 300), start);
  return [
    before.slice(before.lastIndexOf('\n') + 1),
    text.slice(end, end + 300).split('\n', 1)[0] ?? '',
  ];
}
