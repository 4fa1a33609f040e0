import { isMapping } from '../../config/validate.js';
import { frontMatterOf } from '../loading/front-matter.js';
import type { Loader } from '../loading/loader.js';
import { configsOf } from './options.js';

type Permission = Partial<Record<'action' | 'resource' | 'effect', unknown>>;

const entriesOf = (value: unknown): [string, unknown][] =>
  isMapping(value) ? Object.entries(value) : [];

/** In OpenCode 1's form, a lone effect stands for every action or resource. */
const byPattern = (value: unknown) => entriesOf(typeof value === 'string' ? { '*': value } : value);

/** `tools` and `permission` are OpenCode 1's keys, which still count. */
function permissionsIn({ settings }: Loader, file: string): Permission[] {
  const listed = settings.peek(file, 'permissions');
  return [
    ...entriesOf(settings.peek(file, 'tools')).map(([action, isOn]) => ({
      action,
      resource: '*',
      effect: isOn ? 'allow' : 'deny',
    })),
    ...byPattern(settings.peek(file, 'permission')).flatMap(([action, effects]) =>
      byPattern(effects).map(([resource, effect]) => ({ action, resource, effect })),
    ),
    ...(Array.isArray(listed) ? listed.filter(isMapping) : []),
  ];
}

/** Only `*` and `?` are special, so this is not a glob. */
function matches(pattern: unknown, text: string): boolean {
  if (typeof pattern !== 'string') return false;
  const escaped = pattern.replace(/[.+^${}()|[\]\\]/g, '\\$&');
  return new RegExp(`^${escaped.replace(/\*+/g, '.*').replaceAll('?', '.')}$`).test(text);
}

/** The configuration file that denies a skill. The last permission that matches decides. */
export function fileThatDenies(loader: Loader, id: string): string | undefined {
  const last = configsOf(loader)
    .flatMap((file) => permissionsIn(loader, file).map((permission) => ({ ...permission, file })))
    .findLast(({ action, resource }) => matches(action, 'skill') && matches(resource, id));
  return last?.effect === 'deny' ? last.file : undefined;
}

/** True if one of the project's agents has a say on skills, and so may allow what the others are denied. */
export function mayAllowSkills(loader: Loader): boolean {
  const inConfigs = configsOf(loader).flatMap((file) =>
    ['agent', 'agents'].map((key) => JSON.stringify(loader.settings.peek(file, key)) ?? ''),
  );
  const inFiles = loader.chain
    .flatMap((parent) => loader.paths(`${parent}/.opencode`, '{agent,agents}/**/*.md'))
    .flatMap((path) => loader.fileIfText(path) ?? [])
    .map((source) => frontMatterOf(source) ?? '');
  return [...inConfigs, ...inFiles].some((text) => /"skill"|\bskill:|: skill\b/.test(text));
}
