import { posix } from 'node:path';
import { coded } from '../../text/coded.js';
import { groupBy } from '../../text/groups.js';
import { quote } from '../../text/phrases.js';
import type { Loader } from '../loading/loader.js';
import { explainMentions } from '../loading/mentions.js';
import { inNestedFile } from '../loading/on-demand.js';
import { foundByName, loadInstructions, signOfVersion } from '../loading/opencode.js';
import { HOME, type Options } from './options.js';
import { loadSkills } from './skills.js';

const FILE_NAMES = ['AGENTS.md', 'CLAUDE.md', 'CONTEXT.md'];

const meantForVersion2 = coded(
  'meant-for-opencode-2',
  ({ key }: { key: string }) =>
    `${quote(key)} is a setting of OpenCode 2, which does not read CLAUDE.md or CONTEXT.md. ` +
    'If you use that version, check `opencode-2` in place of `opencode`.',
);

export function load(loader: Loader, given: Options): void {
  loadByName(loader);
  loadInstructions(loader, HOME.agent, given.instructions);
  explainMentions(loader, HOME.agent);
  for (const [first] of groupBy(loader.below(FILE_NAMES), ({ file }) => posix.dirname(file))) {
    loader.defer(first, inNestedFile({ ...HOME, file: first.file }));
  }
  loadSkills(loader);
  const sign = signOfVersion(loader.tree, loader.cwd, 2);
  if (sign) loader.warn(meantForVersion2({ key: sign.key }), { file: sign.file, line: sign.line });
}

/** The first name that exists anywhere from `cwd` up wins, and every file of that name is read. */
function loadByName(loader: Loader): void {
  const byName = FILE_NAMES.map((name) =>
    loader.chain.flatMap((folder) => loader.file(folder, name) ?? []),
  );
  for (const source of byName.find((files) => files.length > 0) ?? []) {
    loader.pin(source, foundByName({ agent: HOME.agent, file: source.file }));
  }
}
