import { posix } from 'node:path';
import { filesNamedBy } from '../../config/discover.js';
import { names } from '../../config/options.js';
import { coded } from '../../text/coded.js';
import { groupBy } from '../../text/groups.js';
import { quote } from '../../text/phrases.js';
import type { Loader } from '../loading/loader.js';
import { explainMentions } from '../loading/mentions.js';
import { inNestedFile } from '../loading/on-demand.js';
import { deferSkills } from '../loading/skills.js';
import { configsOf, HOME, type Options } from './options.js';
import { SKILLS } from './skills.js';

const FILE_NAMES = ['AGENTS.md', 'CLAUDE.md', 'CONTEXT.md'];
const OUTSIDE_REPOSITORY = /^(?:https?:|~|\/)/;

const foundByName = coded(
  'found-by-name',
  ({ file }: { file: string }) => `OpenCode puts ${file} in its system prompt.`,
);

const listedInInstructions = coded(
  'listed-in-instructions',
  ({ pattern, file }: { pattern: string; file: string }) =>
    `${quote(pattern)} under \`instructions\` puts ${file} in OpenCode's system prompt.`,
);

export function load(loader: Loader, given: Options): void {
  const patterns =
    given.instructions ?? loader.settings.gather(configsOf(loader), 'instructions', names);
  loadByName(loader);
  for (const pattern of patterns) {
    if (!OUTSIDE_REPOSITORY.test(pattern)) loadPattern(loader, pattern);
  }
  explainMentions(loader, HOME.agent);
  for (const [first] of groupBy(loader.below(FILE_NAMES), ({ file }) => posix.dirname(file))) {
    loader.defer(first, inNestedFile({ ...HOME, file: first.file }));
  }
  deferSkills(loader, SKILLS);
}

/** The first name that exists anywhere from `cwd` up wins, and every file of that name is read. */
function loadByName(loader: Loader): void {
  const byName = FILE_NAMES.map((name) =>
    loader.chain.flatMap((folder) => loader.file(folder, name) ?? []),
  );
  for (const source of byName.find((files) => files.length > 0) ?? []) {
    loader.pin(source, foundByName({ file: source.file }));
  }
}

function loadPattern(loader: Loader, pattern: string): void {
  const paths = loader.chain.flatMap((folder) => filesNamedBy(loader.tree, folder, pattern));
  for (const source of paths.flatMap((path) => loader.file(path) ?? [])) {
    if (loader.has(source)) continue;
    loader.pin(source, listedInInstructions({ pattern, file: source.file }));
  }
}
