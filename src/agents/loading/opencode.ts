// What OpenCode 1 and 2 share: their configuration files, and how they build the system prompt.

import { posix } from 'node:path';
import picomatch from 'picomatch';
import { explanation } from '../../compaction/explanation.js';
import { filesNamedBy } from '../../config/discover.js';
import { names } from '../../config/options.js';
import { textFileIn } from '../../repository/checkout.js';
import { foldersDownTo, resolvePath } from '../../repository/globs.js';
import type { Tree } from '../../repository/tree.js';
import { coded } from '../../text/coded.js';
import { quote } from '../../text/phrases.js';
import { locate } from '../../text/source.js';
import { unlessUserError } from '../../text/user-error.js';
import { adviceOf, type Loader } from './loader.js';
import { settingsFile } from './settings-file.js';

export const CONFIG_NAMES = [
  'opencode.json',
  'opencode.jsonc',
  '.opencode/opencode.json',
  '.opencode/opencode.jsonc',
];

const OUTSIDE_REPOSITORY = /^(?:https?:|~|\/)/;

/** Each version reads most keys of the other. These are the ones that the other drops or refuses. */
const KEYS_OF_VERSION = {
  1: [
    'logLevel',
    'server',
    'subagent_depth',
    'layout',
    'compaction.tail_turns',
    'compaction.prune',
  ],
  2: ['permissions', 'plugins', 'providers', 'websearch', 'warming'],
};

export const foundByName = coded(
  'found-by-name',
  ({ agent, file }: { agent: string; file: string }) =>
    `${agent} puts ${file} in its system prompt.`,
);

const listedInInstructions = coded(
  'listed-in-instructions',
  ({ agent, pattern, file }: { agent: string; pattern: string; file: string }) =>
    `${quote(pattern)} under \`instructions\` puts ${file} in ${agent}'s system prompt.`,
);

export const LISTS_NOTHING = 'lists-nothing';

export interface MissingInstructions {
  pattern: string;
  target: string;
}

export const listsNothing = explanation(LISTS_NOTHING, ({ pattern }: MissingInstructions) => ({
  reason: `${quote(pattern)} under \`instructions\` names a file that does not exist.`,
  fix: 'Correct the path, or remove it from the list.',
}));

export const configsIn = (folders: string[], configNames = CONFIG_NAMES): string[] =>
  folders.flatMap((folder) => configNames.map((name) => posix.join(folder, name)));

/** Each pattern of `instructions` is tried in every folder from `cwd` up. */
export function loadInstructions(loader: Loader, agent: string, given?: string[]): void {
  const patterns = given ?? loader.settings.gather(configsIn(loader.chain), 'instructions', names);
  // A leading `!` excludes nothing, and must not be taken to mean every other file.
  const isLocal = (pattern: string) => !OUTSIDE_REPOSITORY.test(pattern) && pattern[0] !== '!';
  for (const pattern of patterns.filter(isLocal)) {
    const paths = loader.chain.flatMap((folder) => pathsFor(loader, folder, pattern));
    const sources = paths.flatMap((path) => loader.file(path) ?? []);
    if (sources.length === 0 && !given) warnOfMissing(loader, pattern);
    for (const source of sources) {
      if (loader.has(source)) continue;
      loader.pin(source, listedInInstructions({ agent, pattern, file: source.file }));
    }
  }
}

/** A glob may wait for files, and a path may be meant for a start in another folder. */
function warnOfMissing(loader: Loader, pattern: string): void {
  const path = posix.normalize(pattern);
  const isPlainPath = !picomatch.scan(pattern).isGlob && !pattern.includes('{');
  if (!isPlainPath || loader.tree.list().some((other) => other.endsWith(`/${path}`))) return;

  for (const source of configsIn(loader.chain).flatMap((config) => loader.file(config) ?? [])) {
    const listed = loader.settings.peek(source.file, 'instructions');
    const start = source.text.indexOf(JSON.stringify(pattern));
    if (!Array.isArray(listed) || !listed.includes(pattern) || start < 0) continue;
    const mention = { source, start: start + 1, end: start + 1 + pattern.length };
    const target = posix.join(posix.dirname(source.file).replace(/\.opencode$/, ''), path);
    const why = listsNothing({ pattern, target });
    loader.warn({ ...adviceOf(why), spans: [mention] }, locate(mention));
  }
}

/** A glob also reaches into a folder that is a link, where git lists nothing. */
function pathsFor(loader: Loader, folder: string, pattern: string): string[] {
  const { base, glob } = picomatch.scan(pattern);
  const throughLinks = base && glob ? loader.paths(resolvePath(folder, base), glob) : [];
  return [...filesNamedBy(loader.tree, folder, pattern), ...throughLinks];
}

/** The first key, from the root down to `folder`, that only this version of OpenCode acts on. */
export function signOfVersion(
  tree: Tree,
  folder: string,
  version: keyof typeof KEYS_OF_VERSION,
): { key: string; file: string; line: number } | undefined {
  for (const file of configsIn(foldersDownTo(folder))) {
    for (const key of KEYS_OF_VERSION[version]) {
      const line = lineOfKey(tree, file, key);
      if (line) return { key, file, line };
    }
  }
  return undefined;
}

function lineOfKey(tree: Tree, file: string, key: string): number | undefined {
  // A broken file shows no version. It is reported when a loader asks for its settings.
  const source = textFileIn(tree, file);
  return source && unlessUserError(() => settingsFile(source).find(key.split('.'))?.line);
}
