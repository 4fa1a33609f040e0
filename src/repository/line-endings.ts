import { posix } from 'node:path';
import { gitLine } from './git.js';
import { memoize } from './memoize.js';
import { bytesOf, type FileEntry, sameFileIn, type Tree } from './tree.js';

const MARKDOWN = /\.mdc?$/;

/** The lines of `.gitattributes` files above a path that can change its line endings. */
function lineEndingRules(tree: Tree, path: string): string {
  const folder = posix.dirname(path);
  const attributes = bytesOf(tree.read(posix.join(folder, '.gitattributes'))).toString();
  const own = attributes.match(/^.*\b(?:eol|text|crlf)\b.*/gm) ?? [];
  const inherited = folder === '.' ? '' : lineEndingRules(tree, folder);
  return `${inherited}\0${own.join('\n')}`;
}

/** Tells whether git itself gave a file of the working tree its carriage returns. */
function conversionsIn(root: string): (path: string) => boolean {
  const isOn = memoize((key: string) => gitLine(root, ['config', '--bool', key]) === 'true');

  const convertedAmong = memoize((pathspec: string) => {
    const listing = gitLine(root, ['ls-files', '--eol', '-z', '--', pathspec]) ?? '';
    const paths = new Set<string>();
    for (const record of listing.split('\0')) {
      const [, attributes = '', path] = /^i\/lf\s+w\/crlf([^\t]*)\t(.*)$/s.exec(record) ?? [];
      if (path === undefined) continue;
      if (attributes.includes('eol=crlf') || isOn('core.autocrlf')) paths.add(path);
    }
    return paths;
  });

  // Git reads each file that it is asked about, and only instructions are needed by the hundred.
  return (path) => {
    const pathspec = MARKDOWN.test(path) ? `*${posix.extname(path)}` : `:(literal)${path}`;
    return convertedAmong(pathspec).has(path);
  };
}

/** Gives a commit's file the line endings that a checkout like the project's would give it. */
export function lineEndingConverter(
  commit: Tree,
  tree: Tree,
  root: string,
): (entry: FileEntry) => FileEntry {
  const isConverted = conversionsIn(root);

  function getsCrlf(entry: FileEntry): boolean {
    if (bytesOf(entry).includes('\r')) return false;
    if (!bytesOf(tree.read(entry.path)).includes('\r\n')) return false;
    const hasSameRules = lineEndingRules(commit, entry.path) === lineEndingRules(tree, entry.path);
    return hasSameRules && isConverted(entry.path);
  }

  return memoize((entry: FileEntry) => {
    const checkedOut = getsCrlf(entry) ? withCrlf(entry) : entry;
    return sameFileIn(tree, checkedOut) ?? checkedOut;
  });
}

function withCrlf(entry: FileEntry): FileEntry {
  const text = bytesOf(entry).toString('latin1');
  return { ...entry, bytes: Buffer.from(text.replaceAll('\n', '\r\n'), 'latin1') };
}
