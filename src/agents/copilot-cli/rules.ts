// The files of `.github/instructions` and `.claude/rules`, whose front matter can tie them to globs.
import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { FileSource } from '../../repository/tree.js';
import { whole } from '../../text/source.js';
import type { Loader } from '../loading/loader.js';
import { deferUntilMatch, globsIn } from '../loading/scoped-rules.js';
import { strictFields } from '../loading/strict-yaml.js';
import { pathsOfRules } from './files.js';
import { excluded, globsNameFolders, wrongSuffix } from './messages.js';
import { HOME } from './options.js';

const INSTRUCTIONS = {
  folder: '.github/instructions',
  name: /\.instructions\.md$/i,
  key: 'applyTo',
};
const KINDS = [INSTRUCTIONS, { folder: '.claude/rules', name: /\.md$/i, key: 'paths' }];

/** The closing line need only start with the dashes. */
const FRONT_MATTER = /^---[ \t]*\n((?:[^\n]*\n)*?)---/;
const EVERY_FILE = ['*', '**', '**/*'];
const OWN_NAMES: unknown[] = ['coding-agent', 'cloud-agent'];

export interface Rule {
  source: FileSource;
  key: string;
  /** Empty for a rule that is for every file. */
  globs: string[];
}

/** In invalid YAML only the first line with the key counts, and its value is plain text. */
function valueOnLine(yaml: string, key: string): string | undefined {
  const value = new RegExp(`^${key}:(.*)`, 'm').exec(yaml)?.[1];
  return value
    ?.split(' #')[0]
    ?.trim()
    .replace(/^(["'])(.*)\1$/, '$2');
}

function headerOf({ text }: FileSource, key: string): { globs: string[]; isExcluded: boolean } {
  const yaml = FRONT_MATTER.exec(text)?.[1];
  if (yaml === undefined) return { globs: [], isExcluded: false };
  const { [key]: value, excludeAgent } = strictFields(yaml) ?? { [key]: valueOnLine(yaml, key) };
  // The items of a list are not split at commas.
  const globs = Array.isArray(value)
    ? value.flatMap((item) => (typeof item === 'string' && item.trim()) || [])
    : globsIn(value);
  return { globs, isExcluded: [excludeAgent].flat().some((name) => OWN_NAMES.includes(name)) };
}

/** The rules of one folder that are for this agent. */
export function rulesOf(loader: Loader, parent: string): Rule[] {
  return KINDS.flatMap(({ folder, name, key }) =>
    pathsOfRules(loader.tree, posix.join(parent, folder)).flatMap((path) => {
      const source = name.test(path) && loader.fileIfText(path);
      if (!source) return [];
      const { globs, isExcluded } = headerOf(source, key);
      if (isExcluded) {
        loader.skip(whole(source), excluded({ file: path }));
        return [];
      }
      return { source, key, globs: globs.every((one) => EVERY_FILE.includes(one)) ? [] : globs };
    }),
  );
}

/** Such a file may be a page that a rule links to. The scan decides whether it is misnamed. */
export function explainWrongSuffixes(loader: Loader, parent: string): void {
  const paths = pathsOfRules(loader.tree, posix.join(parent, INSTRUCTIONS.folder));
  for (const file of paths.filter((path) => /\.md$/i.test(path) && !INSTRUCTIONS.name.test(path))) {
    const source = loader.fileIfText(file);
    if (!source || loader.has(source)) continue;
    const proper = file.replace(/(?:[._-]instructions?)?\.md$/i, '.instructions.md');
    const isFree =
      loader.tree.read(proper).kind === 'missing' && !proper.endsWith('/.instructions.md');
    const edit = isFree ? ({ kind: 'rename', file, to: proper } as const) : undefined;
    loader.skip(whole(source), { ...wrongSuffix({ file, proper }), edit });
  }
}

/** A glob starts at the root, wherever its rule lies. One without a slash is for a file's name. */
function matcherOf(written: string): (path: string) => boolean {
  const glob = written.replace(/^\.\/(?=.)/, '');
  const matches = picomatch(glob, { dot: true, noextglob: true });
  return (path) => matches(glob.includes('/') ? path : posix.basename(path));
}

/** `isFound` is false for a rule that the agent finds only once it works in the rule's folder. */
export function deferRule(loader: Loader, { source, key, globs }: Rule, isFound: boolean): void {
  if (loader.has(source)) return;
  if (globs.every((glob) => glob.endsWith('/'))) {
    loader.refuse(whole(source), globsNameFolders({ file: source.file, key }));
    return;
  }
  const matchers = globs.map(matcherOf);
  deferUntilMatch(loader, source, {
    agent: HOME.agent,
    key,
    trigger: isFound ? 'it opens' : 'it has worked in that folder, and opens',
    toSendAlways: isFound ? `remove \`${key}\`` : `move the rule to ${HOME.home}`,
    folder: '.',
    globs,
    matches: (path) => matchers.some((matches) => matches(path)),
  });
}
