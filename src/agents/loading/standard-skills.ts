import type { Home } from '../../compaction/session/explanations.js';
import type { Fields } from './front-matter.js';
import { looseEntries } from './loose-fields.js';
import { formatFault, type Skills, TEXT_FIELD } from './skills.js';

const parse = (yaml: string): Fields =>
  Object.fromEntries(looseEntries(yaml).map(([key, { text }]) => [key, text || undefined]));

/** For an agent whose documentation asks for a `name` and a `description`, and says no more. */
export function standardSkills(home: Home, folders: string[]): Skills {
  const fields = { name: TEXT_FIELD, description: TEXT_FIELD };
  const format = { agent: home.agent, parse, fields };
  return { ...home, folders, refusal: (source) => formatFault(source, format) };
}
