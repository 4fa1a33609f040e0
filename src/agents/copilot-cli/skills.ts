import { posix } from 'node:path';
import * as v from 'valibot';
import type { Explanation } from '../../compaction/explanation.js';
import { pathsUnder } from '../../repository/listing.js';
import type { FileSource } from '../../repository/tree.js';
import { frontMatterOf } from '../loading/front-matter.js';
import type { Loader } from '../loading/loader.js';
import { onePerName } from '../loading/named-skills.js';
import { deferSkills, formatFault, TEXT_FIELD } from '../loading/skills.js';
import { strictFields } from '../loading/strict-yaml.js';
import { HOME } from './options.js';

/** Of two skills with one name, that of the earlier folder wins, and then the nearer one. */
const FOLDERS = ['.github/skills', '.agents/skills', '.claude/skills'];

const textUpTo = (length: number, inWords: string) => ({
  schema: v.nullish(v.pipe(v.string(), v.maxLength(length))),
  expected: `text of at most ${inWords} characters`,
});

const FORMAT = {
  agent: HOME.agent,
  parse: strictFields,
  fields: { name: textUpTo(64, '64'), description: textUpTo(1024, '1,024') },
};

export function subagentFault(source: FileSource): Explanation | undefined {
  return formatFault(source, { ...FORMAT, fields: { description: TEXT_FIELD } }, 'subagent');
}

const nameOf = (source: FileSource, folderName: string): string =>
  String(strictFields(frontMatterOf(source) ?? '')?.name ?? folderName);

/** Skills may be sorted into subfolders, but one inside another skill is not found. */
function withSubfolders({ tree }: Loader, folder: string): string[] {
  const skills = pathsUnder(tree, folder)
    .filter((path) => path.endsWith('/SKILL.md'))
    .map((path) => posix.dirname(path));
  const outermost = skills.filter((one) => !skills.some((other) => one.startsWith(`${other}/`)));
  const groups = outermost.filter((one) => one !== folder).map((one) => posix.dirname(one));
  return [...new Set([folder, ...groups])];
}

export function loadSkills(loader: Loader): void {
  const parents = loader.chain.toReversed();
  const folders = FOLDERS.flatMap((folder) =>
    parents.map((parent) => posix.join(parent, folder)),
  ).flatMap((folder) => withSubfolders(loader, folder));
  const skills = { ...HOME, folders, refusal: (source: FileSource) => formatFault(source, FORMAT) };
  deferSkills(loader, onePerName(skills, nameOf), ['.']);
}
