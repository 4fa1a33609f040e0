import { explanation } from '../../compaction/explanation.js';
import { savedText } from '../../repository/saved-text.js';
import type { FileSource } from '../../repository/tree.js';
import { number } from '../../text/phrases.js';
import type { FileCap, FileExcess } from '../loading/file-cap.js';
import { HOME, type Options } from './options.js';

const fix =
  'Move the rest into another file in .windsurf/rules, with `trigger: always_on` or its own globs.';

const excess = ({ file, used, line }: FileExcess): string =>
  `${file} has ${number(used)}, and reaches that limit on line ${line}.`;

const overRuleCap = explanation('over-rule-cap', (data: FileExcess) => ({
  reason: `Windsurf allows ${number(data.limit)} characters in a rule file. ${excess(data)}`,
  fix,
}));

const overReportedCap = explanation('over-reported-cap', (data: FileExcess) => ({
  reason:
    `Users report that Windsurf's newer agent, Devin Local, cuts a file at ${number(data.limit)} bytes, ` +
    `which is not confirmed. ${excess(data)}`,
  fix,
}));

export const reportedCap = ({ maxFileBytes }: Options): FileCap => ({
  agent: HOME.agent,
  limit: maxFileBytes,
  unit: 'bytes',
  explain: (data) => ({ ...overReportedCap(data), warns: 'always' }),
});

/** Text with wide characters can be within the documented cap, and past the reported one. */
export function ruleCap(source: FileSource, given: Options): FileCap {
  const { maxRuleChars: limit, maxFileBytes } = given;
  return source.bytes.length > maxFileBytes && savedText(source).length <= limit
    ? reportedCap(given)
    : { agent: HOME.agent, limit, unit: 'characters', explain: overRuleCap };
}
