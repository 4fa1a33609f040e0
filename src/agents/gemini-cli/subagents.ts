import * as v from 'valibot';
import type { Explanation } from '../../compaction/explanation.js';
import type { FileSource } from '../../repository/tree.js';
import { frontMatterOf } from '../loading/front-matter.js';
import { formatFault } from '../loading/skills.js';
import { strictFields } from '../loading/strict-yaml.js';
import { HOME } from './options.js';

const OTHER_KEYS = 'kind display_name mcp_servers model temperature max_turns timeout_mins';

const FIELDS = {
  name: {
    schema: v.pipe(v.string(), v.regex(/^[a-z0-9_-]+$/)),
    expected: 'lower-case letters, digits, `-` and `_`',
  },
  description: { schema: v.pipe(v.string(), v.nonEmpty()), expected: 'text' },
  tools: {
    schema: v.optional(v.array(v.pipe(v.string(), v.regex(/^[^A-Z]/)))),
    expected: "a list of Gemini CLI's own tools, such as `read_file`",
  },
};

const KEYS = [...Object.keys(FIELDS), ...OTHER_KEYS.split(' ')];

export function subagentFault(source: FileSource): Explanation | undefined {
  // A remote subagent has no text of its own.
  if (/agent_card_(?:url|json)/.test(frontMatterOf(source) ?? '')) return undefined;
  const format = { agent: HOME.agent, parse: strictFields, fields: FIELDS, keys: KEYS };
  return formatFault(source, format, 'subagent');
}
