// Tools whose files we know by name, and whose loading we do not model.
import { filesNamedBy } from '../config/discover.js';
import { foldersDownTo } from '../repository/globs.js';
import type { Tree } from '../repository/tree.js';
import { coded } from '../text/coded.js';
import { list, someOf } from '../text/phrases.js';

const FILES_BY_TOOL = {
  Aider: ['.aider.conf.yml'],
  'Amazon Q': ['.amazonq/rules/**/*.md'],
  Augment: ['.augment-guidelines', '.augment/rules/**/*.md'],
  Continue: ['.continue/rules/**/*.md'],
  Goose: ['.goosehints'],
  Junie: ['.junie/guidelines.md'],
  'Kilo Code': ['.kilocode/rules/**/*.md'],
  Kiro: ['.kiro/steering/**/*.md'],
  pi: ['.pi/APPEND_SYSTEM.md', '.pi/SYSTEM.md'],
  'Qwen Code': ['QWEN.md', '.qwen/rules/**/*.md'],
  'Roo Code': ['.roorules', '.roo/rules/**'],
  Trae: ['.trae/rules/**/*.md'],
  Warp: ['WARP.md'],
  Zed: ['.rules'],
};

export interface OtherToolsFile {
  tool: string;
  file: string;
}

/** Their files from the root down to `folder`. A link counts as the file that it leads to. */
export function filesOfOtherTools(tree: Tree, folder: string): OtherToolsFile[] {
  return Object.entries(FILES_BY_TOOL).flatMap(([tool, names]) =>
    foldersDownTo(folder)
      .flatMap((parent) => names.flatMap((name) => filesNamedBy(tree, parent, name)))
      .filter((file) => tree.read(file).kind === 'file')
      .map((file) => ({ tool, file })),
  );
}

export const notModelled = coded('tool-not-modelled', ({ files }: { files: OtherToolsFile[] }) => {
  const tools = [...new Set(files.map(({ tool }) => tool))];
  const [paths, hasOneTool] = [files.map(({ file }) => file), tools.length === 1];
  return (
    `${someOf(paths)} ${paths.length === 1 ? 'is' : 'are'} for ${list(tools)}, ` +
    `which ${hasOneTool ? 'is' : 'are'} not modelled, so it is not known what ${hasOneTool ? 'it gets' : 'they get'}.`
  );
});
