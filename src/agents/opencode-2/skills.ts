import { posix } from 'node:path';
import * as v from 'valibot';
import { type Explanation, explanation } from '../../compaction/explanation.js';
import type { FileSource } from '../../repository/tree.js';
import { quote } from '../../text/phrases.js';
import { whole } from '../../text/source.js';
import { fieldsIn, frontMatterOf, hasColon } from '../loading/front-matter.js';
import { isLfsPointer } from '../loading/lfs.js';
import type { Loader } from '../loading/loader.js';
import { formatFault, TEXT_FIELD } from '../loading/skills.js';
import { findSkills } from './find-skills.js';
import { HOME } from './options.js';
import { capSkill } from './output-cap.js';
import { fileThatDenies, mayAllowSkills } from './permissions.js';

const OPTIONAL_TEXT = { ...TEXT_FIELD, schema: v.optional(v.string()) };

interface Skill {
  id: string;
  file: string;
}

const calledById = explanation('skill-called-by-id', ({ id, file }: Skill) => ({
  reason: `${file} is the skill ${quote(id)}, which OpenCode 2 reads only when it is called.`,
  fix: 'Move the rule to AGENTS.md, or set `require: on-demand` if only the skill needs it.',
}));

const replaced = explanation('skill-replaced', ({ id, file, by }: Skill & { by: string }) => ({
  reason: `OpenCode 2 takes the skill ${quote(id)} from ${by}, and not from ${file}.`,
  fix: `Move the rule to ${by}, or give one of the two skills a folder of another name.`,
}));

const denied = explanation('skill-denied', ({ id, by }: Skill & { by: string }) => ({
  reason: `${by} denies the skill ${quote(id)}, so OpenCode 2 does not offer it.`,
  fix: `Allow the skill in ${by}, or move the rule to AGENTS.md.`,
}));

const parse = (yaml: string) => fieldsIn(yaml, hasColon);
const fieldsOf = (source: FileSource) => parse(frontMatterOf(source) ?? '');

/** The model is told only of skills with a description. One that the user calls needs none. */
function faultOf(source: FileSource): Explanation | undefined {
  if (isLfsPointer(source)) return undefined;
  const flag = fieldsOf(source)?.['disable-model-invocation'];
  const isForUser = /^(?:true|yes|on|1)$/i.test(String(flag));
  const fields = { name: OPTIONAL_TEXT, description: isForUser ? OPTIONAL_TEXT : TEXT_FIELD };
  return formatFault(source, { agent: HOME.agent, parse, fields });
}

function offer(loader: Loader, source: FileSource, id: string): void {
  if (loader.has(source)) return;
  const sent = capSkill(loader, source, String(fieldsOf(source)?.name ?? id));
  loader.defer(source, calledById({ id, file: source.file }), [sent]);
}

export function loadSkills(loader: Loader): void {
  const skills = findSkills(loader).flatMap(({ id, path }) => {
    const source = loader.fileIfText(path);
    return source ? { id, path, source, fault: faultOf(source) } : [];
  });
  // A skill that lacks only its description is not listed, and still takes the place of another.
  const parsed = skills.filter(({ source }) => fieldsOf(source));
  const winners = new Map(parsed.map(({ id, source }) => [id, source]));

  for (const { id, path, source, fault } of skills) {
    const skill = { id, file: source.file };
    const winner = winners.get(id) ?? source;
    const denier = fileThatDenies(loader, id);
    // A README.md among the skills is not meant as one.
    const isMeantAsSkill = posix.basename(path) === 'SKILL.md';
    const why = denier && denied({ ...skill, by: denier });
    if (why && (!isMeantAsSkill || mayAllowSkills(loader))) loader.skip(whole(source), why);
    else if (why) loader.refuse(whole(source), { ...why, warns: 'unless-caused' });
    else if (winner !== source) loader.skip(whole(source), replaced({ ...skill, by: winner.file }));
    else if (!fault) offer(loader, source, id);
    else if (isMeantAsSkill) loader.refuse(whole(source), fault);
    else loader.skip(whole(source), fault);
  }
}
