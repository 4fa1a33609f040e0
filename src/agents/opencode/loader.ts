import { posix } from 'node:path';
import { coded } from '../../text/coded.js';
import { quote } from '../../text/phrases.js';
import type { Loader } from '../loading/loader.js';
import { explainMentions } from '../loading/mentions.js';
import { inNestedFile } from '../loading/on-demand.js';
import { foundByName, loadInstructions, signOfVersion } from '../loading/opencode.js';
import { deferSkills } from '../loading/skills.js';
import { HOME, type Options } from './options.js';
import { SKILLS } from './skills.js';

const FILE_NAMES = ['AGENTS.md', 'CLAUDE.md', 'CONTEXT.md'];

/** It would arrive only if the agent worked on Claude Code's settings, and is not about those. */
const IN_CLAUDES_FOLDER = /(?:^|\/)\.claude\/CLAUDE\.md$/;

const meantForVersion2 = coded(
  'meant-for-opencode-2',
  ({ key }: { key: string }) =>
    `${quote(key)} is a setting of OpenCode 2, which does not read CLAUDE.md or CONTEXT.md. ` +
    'If you use that version, check `opencode-2` in place of `opencode`.',
);

const onlyInVersion1 = coded(
  'only-in-opencode-1',
  ({ file }: { file: string }) =>
    `OpenCode 1 falls back to ${file}, and OpenCode 2 does not. ` +
    'Nothing here shows which you use; if it is 2, check `opencode-2`.',
);

export function load(loader: Loader, given: Options): void {
  loadByName(loader);
  loadInstructions(loader, HOME.agent, given.instructions);
  explainMentions(loader, HOME.agent);
  const nested = loader.below(FILE_NAMES).filter(({ file }) => !IN_CLAUDES_FOLDER.test(file));
  for (const source of nested) {
    // The first name hides the others, even if it has been loaded through a link.
    const folder = posix.dirname(source.file);
    const [first] = FILE_NAMES.flatMap((name) => loader.fileIfText(posix.join(folder, name)) ?? []);
    if ((first ?? source) === source)
      loader.defer(source, inNestedFile({ ...HOME, file: source.file }));
  }
  deferSkills(loader, SKILLS);
  const sign = signOfVersion(loader.tree, loader.cwd, 2);
  if (sign) loader.warn(meantForVersion2({ key: sign.key }), { file: sign.file, line: sign.line });
}

/** The first name that exists anywhere from `cwd` up wins, and every file of that name is read. */
function loadByName(loader: Loader): void {
  const byName = FILE_NAMES.map((name) =>
    loader.chain.flatMap((folder) => loader.file(folder, name) ?? []),
  );
  const sources = byName.find((files) => files.length > 0) ?? [];
  for (const source of sources) {
    loader.pin(source, foundByName({ agent: HOME.agent, file: source.file }));
  }
  const [fallback] = sources === byName[0] ? [] : sources;
  const showsVersion = (version: 1 | 2) => signOfVersion(loader.tree, loader.cwd, version);
  if (fallback && !showsVersion(1) && !showsVersion(2)) {
    loader.note(onlyInVersion1({ file: fallback.file }), { file: fallback.file });
  }
}
