import { posix } from 'node:path';
import * as v from 'valibot';
import type { Explanation } from '../../compaction/explanation.js';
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

export function loadSkills(loader: Loader): void {
  const parents = loader.chain.toReversed();
  const folders = FOLDERS.flatMap((folder) => parents.map((parent) => posix.join(parent, folder)));
  const skills = {
    ...HOME,
    folders,
    hasGroups: true,
    refusal: (source: FileSource) => formatFault(source, FORMAT),
  };
  deferSkills(loader, onePerName(skills, nameOf), ['.']);
}
