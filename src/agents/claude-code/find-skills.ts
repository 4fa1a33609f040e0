import { posix } from 'node:path';
import * as v from 'valibot';
import type { FileSource } from '../../repository/tree.js';
import type { Loader } from '../loading/loader.js';
import { deferSkills, type Skills } from '../loading/skills.js';
import { fieldsOf } from './fields.js';
import {
  onlyWhenCalled,
  onlyWhereInstalled,
  skillForNobody,
  skillSwitchedOff,
} from './messages.js';
import { HOME } from './options.js';

export const MANIFEST = '.claude-plugin/plugin.json';
const MARKETPLACE = '.claude-plugin/marketplace.json';
const SKILL_RULE = /^Skill(?:\((.*?)(?:[ :]\*)?\))?$/;

/** Defers every skill and command, and returns by name the skills that are offered at the start. */
export function findSkills(loader: Loader, configs: string[]): Map<string, FileSource> {
  const refusal: Skills['refusal'] = (source, name) => {
    const { file } = source;
    const override = loader.settings.get(configs, `skillOverrides.${name}`, v.unknown());
    if (override === 'off') return skillSwitchedOff({ file, name });
    const fields = fieldsOf(source) ?? {};
    const isHiddenFromModel = String(fields['disable-model-invocation']) === 'true';
    const isHiddenFromUser = String(fields['user-invocable']) === 'false';
    return isHiddenFromModel && isHiddenFromUser ? skillForNobody({ file }) : undefined;
  };
  const switchedOffBy: Skills['switchedOffBy'] = ({ settings }, _, name) => {
    const config = configs.find((path) =>
      [settings.peek(path, 'permissions.deny')].flat().some((rule) => denies(rule, name)),
    );
    return config ? { key: 'permissions.deny', config } : undefined;
  };
  const roots = [...pluginsOf(loader), ...loader.chain.map((one) => posix.join(one, '.claude'))];
  const skills = deferSkills(
    loader,
    { ...HOME, folders: ['skills'], refusal, switchedOffBy },
    roots,
  );

  // Commands are called as skills are. A skill below `cwd` is offered once a file near it is read.
  const commands = roots
    .flatMap((root) => loader.paths(posix.join(root, 'commands'), '**/*.md'))
    .flatMap((path) => loader.fileIfText(path) ?? []);
  const nested = loader.below(['.claude/skills/*/SKILL.md']);
  for (const source of [...commands, ...nested, ...marketedSkills(loader)]) {
    loader.defer(source, onlyWhenCalled({ file: source.file }));
  }
  return skills;
}

/** The skills of the plug-ins that a marketplace holds. */
function marketedSkills(loader: Loader): FileSource[] {
  if (!loader.fileIfText(posix.join(loader.cwd, MARKETPLACE))) return [];
  const refused = new Set(loader.omissions.map(({ span }) => span.source));
  return loader
    .paths(loader.cwd, '**/skills/*/SKILL.md')
    .filter((path) => !/(?:^|\/)\./.test(path))
    .flatMap((path) => loader.fileIfText(path) ?? [])
    .filter((source) => !refused.has(source));
}

function denies(rule: unknown, name: string): boolean {
  const found = SKILL_RULE.exec(String(rule));
  return found !== null && (found[1] ?? name) === name;
}

/** The plug-in that Claude Code starts in, if any, and those among the skills, which it enables. */
function pluginsOf(loader: Loader): string[] {
  const own = loader.chain.filter((folder) => loader.fileIfText(posix.join(folder, MANIFEST)));
  for (const folder of own) loader.note(onlyWhereInstalled, { file: posix.join(folder, MANIFEST) });
  const amongSkills = loader
    .paths(posix.join(loader.cwd, '.claude/skills'), `*/${MANIFEST}`)
    .map((path) => posix.join(path, '../..'));
  return [...own, ...amongSkills];
}
