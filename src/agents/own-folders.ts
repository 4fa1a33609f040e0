// What an agent takes from its own folders, and so what lies there in vain.
import { posix } from 'node:path';
import picomatch from 'picomatch';
import { type Explanation, explanation } from '../compaction/explanation.js';
import { foldersDownTo } from '../repository/globs.js';
import { isListed, pathsUnder } from '../repository/listing.js';
import { type FileSource, isInTheWay, type Tree } from '../repository/tree.js';
import type { Agent, OwnFolder } from './agent.js';
import { frontMatterOf } from './loading/front-matter.js';
import { NEAR_EXTENSION } from './misnamed.js';

/** A declared folder in one repository. `at` is where its files lie, and `home` where they belong. */
export interface FoundFolder extends OwnFolder {
  at: string;
  home: string;
}

/** About the folder, a draft, or another agent's instructions for work in it. */
const ASIDE =
  /(?:^|\/)(?:[_.]|(?:readme|index|changelog|contributing|licen[cs]e|notice|template|requirements)\b[^/]*$)/i;
const NESTED_INSTRUCTIONS = /(?:^|\/)(?:AGENTS|CLAUDE|GEMINI)\.md$/;
const MAKES_A_WHOLE = /^(.*)\/(?:skills?\.md|\.claude-plugin\/plugin\.json)$/i;

interface Misplaced {
  agent: string;
  file: string;
  holds: string;
  taken: string;
  proper: string;
}

const misplaced = explanation('misplaced', ({ agent, file, holds, taken, proper }: Misplaced) => ({
  reason: `${agent} looks for ${holds} only as ${taken}, so it never finds ${file}.`,
  fix: proper.endsWith('.toml')
    ? `Move the text to ${proper}, as the value of \`prompt\`.`
    : `Move it to ${proper}.`,
}));

const neverRead = explanation(
  'folder-never-read',
  ({ agent, file, instead }: { agent: string; file: string; instead: string }) => ({
    reason: `${agent} does not look for ${file}, and nothing that it reads names the file.`,
    fix: instead,
  }),
);

const matches = (path: string, glob?: string): boolean =>
  glob !== undefined && picomatch.isMatch(path, glob, { dot: true });

/** The agent's folders in each of `parents`, and those whose name lacks only the final `s`. */
export function foldersIn(tree: Tree, { files }: Agent, parents: string[]): FoundFolder[] {
  const declared = files?.folders ?? [];
  return parents.flatMap((parent) =>
    declared
      .filter(({ manifest }) => !manifest || isListed(tree, posix.join(parent, manifest)))
      .flatMap((folder) => {
        const singular = folder.path.replace(/s$/, '');
        const isSlip = folder.takes && !folder.manifest;
        const names = isSlip && !declared.some(({ path }) => path === singular) ? [singular] : [];
        const named = posix.join(parent, folder.path);
        const home = tree.folder(named) ?? named;
        return [folder.path, ...names]
          .flatMap((name) => tree.folder(posix.join(parent, name)) ?? [])
          .map((at) => ({ ...folder, at, home }));
      }),
  );
}

const innerPath = ({ at }: FoundFolder, file: string): string => posix.relative(at, file);

const isTaken = (folder: FoundFolder, file: string): boolean =>
  folder.at === folder.home &&
  file.startsWith(`${folder.at}/`) &&
  matches(innerPath(folder, file), folder.takes);

/** Whether a file is a valid subagent or saved prompt, which reaches a model when it is called. */
export const isCalled = (folders: FoundFolder[], source: FileSource): boolean =>
  folders.some(
    (folder) =>
      (folder.holds === 'subagents' || folder.holds === 'prompts') &&
      isTaken(folder, source.file) &&
      !folder.fault?.(source),
  );

/** The texts in a folder, without those that only support another. */
export function textsIn(tree: Tree, folder: FoundFolder): string[] {
  const paths = pathsUnder(tree, folder.at);
  const wholes = new Set(paths.flatMap((path) => MAKES_A_WHOLE.exec(path)?.[1] ?? []));
  wholes.delete(folder.at);
  const supportsSkill = (path: string) =>
    foldersDownTo(posix.dirname(path)).some((one) => wholes.has(one) && path !== `${one}/SKILL.md`);
  return paths.filter((path) => {
    const inner = innerPath(folder, path);
    if (folder.only) return folder.only.includes(inner);
    const isAside = ASIDE.test(inner) || NESTED_INSTRUCTIONS.test(inner);
    return NEAR_EXTENSION.test(path) && !isAside && !supportsSkill(path);
  });
}

/** Why the agent gets nothing of a text in one of its folders, if that text is meant for it. */
export function whyUnread(
  tree: Tree,
  agent: string,
  folder: FoundFolder,
  source: FileSource,
): Explanation | undefined {
  const { file } = source;
  const { holds, takes, home, instead = '' } = folder;
  if (!takes) return neverRead({ agent, file, instead });

  // Below the top, or where other tools keep texts too, only front matter shows what a file is meant as.
  const inner = innerPath(folder, file);
  const isPlain = frontMatterOf(source) === undefined && !inner.endsWith('SKILL.md');
  if (isPlain && holds !== 'rules' && (inner.includes('/') || folder.isShared)) return undefined;
  if (isTaken(folder, file)) return folder.fault?.(source);

  const proper = posix.join(home, properPath(folder, inner));
  if (holds === 'skills' && !isPlain && !isLikeSkill(source, inner)) return undefined;
  const isSure = !isPlain && !proper.endsWith('.toml') && !isInTheWay(tree, file, proper);
  // A skill's other files would have to move with it.
  const isAlone =
    !inner.includes('/') ||
    posix.dirname(file) === posix.dirname(proper) ||
    pathsUnder(tree, posix.dirname(file)).length === 1;
  return {
    ...misplaced({ agent, file, holds, taken: `${home}/${takes}`, proper }),
    edit: isSure && isAlone ? { kind: 'rename', file, to: proper } : undefined,
  };
}

/** Pages that several skills share may have front matter too. */
const isLikeSkill = (source: FileSource, inner: string): boolean =>
  !inner.includes('/') ||
  inner.endsWith('/SKILL.md') ||
  (inner.split('/').length === 2 &&
    ['name', 'description'].every((key) => `\n${frontMatterOf(source)}`.includes(`\n${key}:`)));

function properPath({ holds, takes = '' }: FoundFolder, inner: string): string {
  const { dir, base } = posix.parse(inner);
  const stem = base.replace(NEAR_EXTENSION, '');
  if (holds === 'skills') return `${posix.basename(dir) || stem.toLowerCase()}/SKILL.md`;
  const ending = takes.slice(takes.lastIndexOf('*') + 1);
  const name = [base, `${stem}.md`].find((one) => one.endsWith(ending)) ?? stem + ending;
  return takes.startsWith('**') ? posix.join(dir, name) : name;
}
