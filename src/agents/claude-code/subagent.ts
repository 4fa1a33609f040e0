import type { Explanation } from '../../compaction/explanation.js';
import type { FileSource } from '../../repository/tree.js';
import { quote } from '../../text/phrases.js';
import { suggest, UserError } from '../../text/user-error.js';
import type { Loader } from '../loading/loader.js';
import { formatFault, TEXT_FIELD } from '../loading/skills.js';
import { fieldsOf } from './fields.js';
import { HOME } from './options.js';
import { agentsByName } from './system-prompt.js';

export interface Subagent {
  name: string;
  /** True if it starts without CLAUDE.md and the rules that have no `paths:`. */
  omitsFiles: boolean;
  /** The file that defines it, unless it is built in. */
  source?: FileSource;
}

const BUILT_IN: Subagent[] = [
  { name: 'Explore', omitsFiles: true },
  { name: 'Plan', omitsFiles: true },
  { name: 'general-purpose', omitsFiles: false },
];

export function subagentFault(source: FileSource): Explanation | undefined {
  const fields = { name: TEXT_FIELD, description: TEXT_FIELD };
  const parse = () => fieldsOf(source);
  return formatFault(source, { agent: HOME.agent, parse, fields }, 'subagent');
}

export function subagentNamed(loader: Loader, wanted: string): Subagent {
  const own = Array.from(agentsByName(loader), ([name, { source, fields }]) => ({
    name,
    source,
    omitsFiles: String(fields.omitClaudeMd) === 'true',
  }));
  const all = [...own, ...BUILT_IN];
  const subagent = all.find(({ name }) => name === wanted);
  if (subagent) return subagent;
  const known = all.map(({ name }) => name);
  throw new UserError(`Claude Code has no subagent ${quote(wanted)}. ${suggest(wanted, known)}`);
}
