// Without a base, nothing shows that a missing path was ever meant to exist. In doubt we keep quiet.
import { posix } from 'node:path';
import { pathsUnder } from '../../../repository/listing.js';
import { memoizeIn } from '../../../repository/memoize.js';
import type { Tree } from '../../../repository/tree.js';
import { passagesOf } from '../../../text/passages.js';
import { countWhile, textOf } from '../../../text/source.js';
import { wrappedPattern } from '../../../text/wrapped-pattern.js';
import { foldersToTry, lineAround, type Mention, targetFrom } from './mentions.js';

const PLACEHOLDER = wrappedPattern()`
  (?:^|[/_.-])(?:[Ff]oo|[Bb]ar|baz|[Mm]y|[Yy]our|[Ss]ome|[Ee]xample|[Nn]ew|path|name|file|x+|X+|NAME|Y{4}|N+|[A-Z]*ID)(?=[/_.A-Z-]|$)|
  \.\.\.|[{}$*%@[\]\\]`;
const OUTPUT = wrappedPattern('i')`
  (?:^|/)\.?(?:dist|build|out|output|target|obj|bin|coverage|node_modules|vendor|te?mp|cache|logs?|
  artifacts|generated|venv|env|git|local|worktrees)(?:/|$)|\.(?:log|local\.\w+|lock)$`;
const IS_GONE = wrappedPattern('i')`
  \b(?:no|not|never|without|removed|deleted|moved|renamed|replaced|formerly|previously|legacy|old|was|were|
  used to)\b|n['’]t\b`;
const IS_YET_TO_COME = wrappedPattern('i')`
  \b(?:e\.g|i\.e|examples?|instance|such as|like|creat\w*|generat\w*|writes?|written|sav\w+|outputs?|produc\w+|
  emit\w*|scaffold\w*|new|if|unless|optional\w*|will|would|instead|cop(?:y|ies)|install\w*|upstream|
  their|other|consumers?|users?'?s?'? (?:project|repo)\w*|good|bad|wrong|correct|templates?|format|pattern)\b|[❌✅→]|->`;
const WITH_EXTENSION = /[^/.]\.[a-z][a-z\d]{0,9}$/;

/** "docs/old.md was removed" sends nobody there. */
export function saysItIsGone(mention: Mention): boolean {
  const [before, after] = lineAround(mention);
  const isAbsent =
    /\b(?:no|no longer|former(?:ly)?|old|removed|deleted|was|used to be) (?:\S+ ){0,2}\W*$/i.test(
      before,
    );
  return (
    isAbsent ||
    /^\S* (?:\S+ ){0,2}(?:gone|removed|deleted|moved|renamed|no longer|not exist)\b/i.test(after)
  );
}

const pathsNamed = memoizeIn((tree: Tree, name) =>
  tree.list().filter((path) => path.includes(name) && `/${path}/`.includes(`/${name}/`)),
);

/** The files and folders of that name, wherever they are. */
export const namesakesOf = (tree: Tree, path: string): string[] => {
  const name = posix.basename(path);
  const ends = pathsNamed(tree, name).map((one) =>
    one.slice(0, `/${one}/`.indexOf(`/${name}/`) + name.length),
  );
  return [...new Set(ends)];
};

/** The path that a mention surely means, although it does not exist. */
export function surelyMeant(tree: Tree, mention: Mention): string | undefined {
  const { path, isLink, isInBlock, source } = mention;
  const isShaped = WITH_EXTENSION.test(path) || path.endsWith('/');
  if (isInBlock || !isShaped || path.startsWith('/') || PLACEHOLDER.test(path) || OUTPUT.test(path))
    return undefined;

  const bare = path.replace(/^(?:\.\.?\/)+|\/$/g, '');
  const folders = foldersToTry(source.file ?? '');
  // Other repositories have paths too, so its first folder must be one of ours.
  const isAnchored = (folder: string) =>
    bare.includes('/') &&
    pathsUnder(
      tree,
      targetFrom(folder, path.slice(0, path.indexOf('/', path.indexOf(bare)))) ?? '\0',
    ).length > 0;
  const isFromRoot = source.text.endsWith('mdc:', mention.start);
  const folder = folders.find(isAnchored) ?? (isLink ? folders.at(isFromRoot ? -1 : 0) : undefined);
  const target = folder && targetFrom(folder, path);
  if (!target || namesakesOf(tree, bare).some((one) => `/${one}`.endsWith(`/${bare}`)))
    return undefined;
  return isHedged(mention) ? undefined : target;
}

/** Its sentence, or the line that introduces it, makes it an example, a ban or a thing to be made. */
function isHedged({ source, start, isLink }: Mention): boolean {
  const passages = passagesOf(source);
  const sentence = passages[countWhile(passages, ({ end }) => end <= start)];
  if (!sentence) return true;
  const parts = textOf({ ...sentence, end: start }).split('`');
  const isInCode = parts.length % 2 === 0;
  // The argument of a command is mostly an example, unless it is the script to run.
  if (isInCode && !/^(?:(?:bash|sh|source|node|tsx|python3?|uv run) )?@?$/.test(parts.at(-1) ?? ''))
    return true;
  const prose = [sentence, ...sentence.ancestors.slice(-1)].map((one) =>
    textOf(one).replace(/`[^`]*`|\]\([^)]*\)|\S*\/\S*/g, ' '),
  );
  if (isLink) return /\b(?:e\.g|example|template)\b/i.test(prose[0] ?? '');
  return IS_GONE.test(prose[0] ?? '') || prose.some((text) => IS_YET_TO_COME.test(text));
}
