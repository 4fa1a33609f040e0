import { posix } from 'node:path';
import { type Explanation, explanation } from '../../compaction/explanation.js';
import { filesMatching } from '../../repository/globs.js';
import type { FileSource } from '../../repository/tree.js';
import { whole } from '../../text/source.js';
import type { Loader } from '../loading/loader.js';
import { explainMentions } from '../loading/mentions.js';
import { inNestedFile } from '../loading/on-demand.js';
import { foundByName, loadInstructions } from '../loading/opencode.js';
import { HOME, type Options } from './options.js';
import { loadSkills } from './skills.js';

const FALLBACKS_OF_VERSION_1 = ['CLAUDE.md', 'CONTEXT.md'];

const noFallback = explanation('no-fallback-in-opencode-2', ({ file }: { file: string }) => ({
  reason: `OpenCode 2 does not read ${file}, although OpenCode 1 did where it found no AGENTS.md.`,
  fix: `Add "${file}" to \`instructions\` in opencode.json, or move the rule to AGENTS.md.`,
}));

const linksUpwards = explanation(
  'nested-link-leads-up',
  ({ link, file }: { link: string; file: string }) => ({
    reason:
      `${link} is a link to ${file}. OpenCode 2 takes a file in or above the folder ` +
      'that it starts in as loaded already, and never reads it.',
    fix: `Replace ${link} with a copy of ${file}.`,
  }),
);

export function load(loader: Loader, given: Options): void {
  for (const source of loader.chain.flatMap((folder) => loader.file(folder, HOME.home) ?? [])) {
    if (loader.has(source)) continue;
    loader.pin(source, foundByName({ agent: HOME.agent, file: source.file }));
  }
  loadInstructions(loader, HOME.agent, given.instructions);
  explainMentions(loader, HOME.agent);
  deferOtherFolders(loader);
  loadSkills(loader);
}

/** Reading a file brings in the AGENTS.md above it, also in a folder that is beside `cwd`. */
function deferOtherFolders(loader: Loader): void {
  for (const path of filesMatching(loader.tree, '.', `*/**/${HOME.home}`)) {
    const source = loader.tree.read(path).kind === 'file' ? loader.fileIfText(path) : undefined;
    if (!source || loader.has(source)) continue;
    const { file } = source;
    const isTakenAsLoaded = loader.chain.includes(posix.dirname(file));
    if (isTakenAsLoaded) loader.skip(whole(source), linksUpwards({ link: path, file }));
    else loader.defer(source, inNestedFile({ ...HOME, file }));
  }
}

export const explainUnread = ({ file }: FileSource): Explanation | undefined =>
  FALLBACKS_OF_VERSION_1.includes(posix.basename(file)) ? noFallback({ file }) : undefined;
