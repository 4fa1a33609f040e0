// A repository that is only a map of files, for tests that are not about git or the disk.
import { snapshot } from '../../src/repository/commit-tree.js';
import { scratch, textOfFile } from './repository.js';

let root = '';

const isLink = (content) => typeof content.link === 'string';

/** `files` are as for `write`. */
export function treeOf(files, head?) {
  const blobs = Object.entries(files)
    .filter(([, content]) => content !== null)
    .map(([path, content]) => ({ path, id: path, mode: isLink(content) ? '120000' : '100644' }));
  const read = (path) =>
    Buffer.from(isLink(files[path]) ? files[path].link : textOfFile(path, files[path]));
  return snapshot(blobs, read, head);
}

/** The project with `change` made, and the base without it. */
export function inMemory(files, change = {}) {
  const tree = treeOf({ ...files, ...change });
  root ||= scratch();
  return {
    project: { root, tree, folder: '.', named: [] },
    base: { commit: '0'.repeat(40), tree: treeOf(files, tree) },
  };
}

/** What git ignores exists only on a disk. */
export const needsGit = (...sides) =>
  sides.some((files) => Object.keys(files).some((path) => /\.gitignore$|node_modules/.test(path)));
