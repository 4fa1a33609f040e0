import { posix } from 'node:path';
import * as v from 'valibot';
import { type Explanation, explanation } from '../../compaction/explanation.js';
import type { Home } from '../../compaction/session/explanations.js';
import { pathsUnder } from '../../repository/listing.js';
import type { FileSource } from '../../repository/tree.js';
import { list, quote } from '../../text/phrases.js';
import { whole } from '../../text/source.js';
import { type Fields, frontMatterOf, lineOfFault } from './front-matter.js';
import { isLfsPointer } from './lfs.js';
import type { Loader } from './loader.js';

/** Where one agent finds skills, and which of them it offers to its model. */
export interface Skills extends Home {
  folders: string[];
  /** Set if skills may be sorted into subfolders. */
  hasGroups?: boolean;
  /** Why it does not offer this one. */
  refusal(source: FileSource, name: string): Explanation | undefined;
  /** The setting that switches it off. */
  switchedOffBy?(loader: Loader, source: FileSource, name: string): Switch | undefined;
}

interface Switch {
  key: string;
  config: string;
}

/** What one agent asks of a skill's front matter. */
interface SkillFormat {
  agent: string;
  /** Nothing if the agent cannot parse it. */
  parse(yaml: string): Fields | undefined;
  /** Each field that it checks, and what that must be, in words. */
  fields: Record<string, { schema: v.GenericSchema; expected: string }>;
  /** Set if it rejects any key but these. */
  keys?: string[];
}

interface Skill {
  agent: string;
  file: string;
}

interface Rejected extends Skill {
  what: 'skill' | 'subagent';
}

export const TEXT_FIELD = { schema: v.string(), expected: 'text' };

const inSkill = explanation('in-skill', ({ agent, home, file }: Skill & Home) => ({
  reason: `${file} is a skill, which ${agent} reads only when it is called.`,
  fix:
    `Move the rule to ${home}, ` +
    'or set `require: on-demand` if it matters only within the skill.',
}));

const noFrontMatter = explanation(
  'skill-without-front-matter',
  ({ agent, file, what }: Rejected) => ({
    reason: `${file} does not start with front matter, so ${agent} does not offer the ${what}.`,
    fix: 'Start the file with a `name` and a `description`, between two lines of `---`.',
  }),
);

const invalidYaml = explanation('skill-with-invalid-yaml', (data: Rejected & { line: number }) => ({
  reason:
    `The front matter of ${data.file} is not valid YAML, ` +
    `so ${data.agent} does not offer the ${data.what}.`,
  fix: `Correct line ${data.line}. A value with punctuation in it needs quotes.`,
}));

function anyKeyOf(fields: { key: string }[]): string {
  const keys = fields.map(({ key }) => quote(key));
  return list(keys, 'or');
}

const badFields = explanation(
  'skill-with-bad-fields',
  ({ agent, file, what, fields }: Rejected & { fields: { key: string; expected: string }[] }) => ({
    reason: `${file} has no valid ${anyKeyOf(fields)}, so ${agent} does not offer the ${what}.`,
    fix:
      'In its front matter, set ' +
      `${list(fields.map(({ key, expected }) => `${quote(key)} to ${expected}`))}.`,
  }),
);

const unknownKeys = explanation(
  'skill-with-unknown-keys',
  ({ agent, file, what, fields }: Rejected & { fields: { key: string }[] }) => ({
    reason: `${agent} knows no ${anyKeyOf(fields)}, so it does not offer the ${what} in ${file}.`,
    fix: 'Remove that from its front matter.',
  }),
);

const switchedOff = explanation(
  'skill-set-off',
  ({ agent, file, key, config }: Skill & Switch) => ({
    reason: `${quote(key)} in ${config} keeps ${agent}'s model from calling ${file}.`,
    fix: 'Remove that entry, or remove the skill.',
  }),
);

export function formatFault(
  source: FileSource,
  format: SkillFormat,
  what: Rejected['what'] = 'skill',
): Explanation | undefined {
  const skill = { agent: format.agent, file: source.file, what };
  const yaml = frontMatterOf(source);
  if (yaml === undefined) return noFrontMatter(skill);
  const values = format.parse(yaml);
  if (!values) return invalidYaml({ ...skill, line: lineOfFault(yaml) });
  const fields = Object.entries(format.fields)
    .filter(([key, { schema }]) => !v.is(schema, values[key]))
    .map(([key, { expected }]) => ({ key, expected }));
  if (fields.length > 0) return badFields({ ...skill, fields });
  const unknown = Object.keys(values).filter((key) => format.keys?.includes(key) === false);
  if (unknown.length === 0) return undefined;
  return unknownKeys({ ...skill, fields: unknown.map((key) => ({ key })) });
}

/** A skill inside another skill is not found. */
function withGroups({ tree }: Loader, folder: string): string[] {
  const skills = pathsUnder(tree, folder)
    .filter((path) => path.endsWith('/SKILL.md'))
    .map((path) => posix.dirname(path));
  const outermost = skills.filter((one) => !skills.some((other) => one.startsWith(`${other}/`)));
  const groups = outermost.filter((one) => one !== folder).map((one) => posix.dirname(one));
  return [...new Set([folder, ...groups])];
}

/** Finds the skills of each of `parents`, and returns by name those that the agent offers. */
export function deferSkills(
  loader: Loader,
  { agent, home, folders, hasGroups, refusal, switchedOffBy }: Skills,
  parents = loader.chain,
): Map<string, FileSource> {
  const paths = parents
    .flatMap((parent) => folders.map((folder) => posix.join(parent, folder)))
    .flatMap((folder) => (hasGroups ? withGroups(loader, folder) : folder))
    .flatMap((folder) => loader.paths(folder, '*/SKILL.md'));
  const offered = new Map<string, FileSource>();
  for (const path of paths) {
    const source = loader.fileIfText(path);
    if (!source) continue;
    const name = posix.basename(posix.dirname(path));
    // A pointer says nothing about the front matter of the real file.
    const why = isLfsPointer(source) ? undefined : refusal(source, name);
    if (why) {
      loader.refuse(whole(source), why);
      continue;
    }
    const off = switchedOffBy?.(loader, source, name);
    if (off) {
      const reason = switchedOff({ agent, file: path, ...off });
      loader.refuse(whole(source), { ...reason, warns: 'unless-caused' });
      continue;
    }
    offered.set(name, source);
    loader.defer(source, inSkill({ agent, home, file: path }));
  }
  return offered;
}
