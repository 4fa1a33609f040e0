// Where the instruction files are. Their names may have any letter case, but not their folders'.

import { posix } from 'node:path';
import { pathsUnder } from '../../repository/listing.js';
import type { Tree } from '../../repository/tree.js';
import { remembered } from '../../text/remembered.js';

const NAMED_FILE = /(?:^|\/)(?:agents|claude|gemini|copilot-instructions)\.md$/i;
const OWN_FOLDER = /(?:^|\/)\.(?:github|claude)$/;
const IN_RULES_FOLDER = /^(.+?)\/\.(?:github\/instructions|claude\/rules)(?:\/|$)/;

interface Index {
  /** The files with one of the fixed names, by their path with that name in lower case. */
  named: Map<string, string>;
  /** The folders that have any instruction file. */
  folders: Set<string>;
}

const keyOf = (path: string): string =>
  posix.join(posix.dirname(path), posix.basename(path).toLowerCase());

/** One pass over the paths serves every start folder. */
const indexOf = remembered((tree: Tree) => {
  const index: Index = { named: new Map(), folders: new Set() };
  for (const path of tree.list()) {
    const ofRules = path.includes('/.') && IN_RULES_FOLDER.exec(path)?.[1];
    if (ofRules) index.folders.add(ofRules);
    if (ofRules || !NAMED_FILE.test(path)) continue;
    index.named.set(keyOf(path), path);
    index.folders.add(posix.dirname(path).replace(OWN_FOLDER, '') || '.');
  }
  return index;
});

export const foldersWithInstructions = (tree: Tree): string[] => [...indexOf(tree).folders];

/** The path of the file that has this name, or else this name in another letter case. */
export function pathInAnyCase(tree: Tree, folder: string, name: string): string {
  const path = posix.join(folder, name);
  return tree.read(path).kind === 'missing' ? (indexOf(tree).named.get(keyOf(path)) ?? path) : path;
}

/** What is in and below a folder of rules, without hidden names or what lies in linked subfolders. */
export function pathsOfRules(tree: Tree, folder: string): string[] {
  const real = tree.folder(folder);
  if (real === undefined || real === '.') return [];
  return pathsUnder(tree, real).filter((path) => !path.includes('/.', real.length));
}
