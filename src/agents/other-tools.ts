// Tools whose files we know by name, and whose loading we do not model.
import { posix } from 'node:path';
import { filesNamedBy } from '../config/discover.js';
import { foldersDownTo } from '../repository/globs.js';
import { pathsUnder } from '../repository/listing.js';
import type { Tree } from '../repository/tree.js';
import { coded } from '../text/coded.js';
import { groupBy } from '../text/groups.js';
import { list } from '../text/phrases.js';

const FILES_BY_TOOL = {
  Aider: ['.aider.conf.yml'],
  'Amazon Q': ['AmazonQ.md', '.amazonq/rules/**/*.md'],
  Augment: ['.augment-guidelines', '.augment/rules/**/*.{md,mdx}'],
  Continue: ['.continuerules', '.continue/rules/**/*.{md,yaml}'],
  Crush: ['CRUSH.md'],
  'Firebase Studio': ['.idx/airules.md'],
  Goose: ['.goosehints'],
  'JetBrains AI Assistant': ['.aiassistant/rules/**/*.md'],
  'Kilo Code': ['.kilocoderules', '.kilocode/{rules,rules-*}/**', '.kilo/{rules,rules-*}/**'],
  OpenHands: ['.openhands/microagents/**/*.md'],
  pi: ['.pi/APPEND_SYSTEM.md', '.pi/SYSTEM.md'],
  'Qwen Code': ['QWEN.md', '.qwen/QWEN.local.md', '.qwen/rules/**/*.md'],
  Trae: ['.trae/rules/**/*.md'],
  Warp: ['WARP.md'],
};

const FIRST_NAMES = Object.values(FILES_BY_TOOL)
  .flat()
  .map((name) => name.replace(/\/.*/, '').replaceAll('.', '\\.'));
/** Matches from the slash after a folder that has files of such a tool. */
const AFTER_OWNER = new RegExp(`/(?:${FIRST_NAMES.join('|')})(?:/|$)`);
const MAX_NAMED_IN_FOLDER = 3;

export interface OtherToolsFile {
  tool: string;
  file: string;
}

/** Their files above, in and below `folder`. A link counts as the file that it leads to. */
export function filesOfOtherTools(tree: Tree, folder: string): OtherToolsFile[] {
  const below = pathsUnder(tree, folder)
    .filter((path) => AFTER_OWNER.test(path))
    .map((path) => path.slice(0, path.search(AFTER_OWNER)));
  const parents = [...new Set([...foldersDownTo(folder), ...below])];
  return Object.entries(FILES_BY_TOOL).flatMap(([tool, names]) =>
    parents
      .flatMap((parent) => names.flatMap((name) => filesNamedBy(tree, parent, name)))
      .filter((file) => tree.read(file).kind === 'file')
      .map((file) => ({ tool, file })),
  );
}

export const notModelled = coded('tool-not-modelled', ({ files }: { files: OtherToolsFile[] }) => {
  const tools = [...new Set(files.map(({ tool }) => tool))];
  const hasOneTool = tools.length === 1;
  const names = groupBy(
    files.map(({ file }) => file),
    posix.dirname,
  ).flatMap((paths) => {
    const folder = posix.dirname(paths[0]);
    return folder !== '.' && paths.length > MAX_NAMED_IN_FOLDER
      ? `${paths.length} files in ${folder}`
      : paths;
  });
  return (
    `${list(names)} ${files.length === 1 ? 'is' : 'are'} for ${list(tools)}, ` +
    `which ${hasOneTool ? 'is' : 'are'} not modelled, so it is not known what ${hasOneTool ? 'it gets' : 'they get'}.`
  );
});
