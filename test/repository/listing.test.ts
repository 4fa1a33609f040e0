import picomatch from 'picomatch';
import { expect, test } from 'vitest';
import { snapshot } from '../../src/repository/commit-tree.js';
import { filesMatching } from '../../src/repository/globs.js';
import { withFiles } from '../../src/repository/overlay.js';

const PATHS = ['a.md', 'docs', 'p1-x/a.md', 'p1/a.md', 'p1/b/a.md', 'p10/a.md', 'q/(b)/a.md'];
const tree = snapshot(
  PATHS.map((path) => ({ path, mode: '100644', id: path })),
  (id) => Buffer.from(id),
);

test.each(['**/*.md', 'p1/**', 'p1*/a.md', 'docs/**', '{p1/b,p10}/a.md', '!p1/**', 'p1/*|p10/*'])(
  '%s finds what a scan of every path finds',
  (glob) => {
    const matches = picomatch(glob, { dot: true });
    expect(filesMatching(tree, '.', glob)).toEqual(PATHS.filter((path) => matches(path)));
  },
);

test.each([
  ['p1', '**/a.md', ['p1/a.md', 'p1/b/a.md']],
  ['p1', '../p10/*.md', ['p10/a.md']],
  ['q/(b)', '*.md', ['q/(b)/a.md']],
])('from %s, %s finds %j', (folder, glob, paths) => {
  expect(filesMatching(tree, folder, glob)).toEqual(paths);
});

test('an overlay has the folders of its new files', () => {
  const overlay = withFiles(tree, new Map([['new/deep/a.md', '']]));
  const folders = ['new', 'new/deep', 'p1', 'other'].map((path) => overlay.folder(path));
  expect(folders).toEqual(['new', 'new/deep', 'p1', undefined]);
});
