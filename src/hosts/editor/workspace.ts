import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gitRootOf, pathWithin } from '../../repository/paths.js';
import { isInstalledPackage } from '../../repository/tree.js';
import { Repository } from './repository.js';

/** A file or folder, by the repository that holds it. */
export interface Place {
  repository: Repository;
  path: string;
}

/** A file that is not saved yet has no real path, but a folder above it has. */
const realPathOf = (path: string): string =>
  existsSync(path) || dirname(path) === path
    ? realpathSync(path)
    : join(realPathOf(dirname(path)), basename(path));

/** Nothing for a document that is not a file of this machine. */
function pathOf(uri: string): string | undefined {
  try {
    return fileURLToPath(uri);
  } catch {
    return undefined;
  }
}

/** The editor's folders. Two that lie in one git repository are checked together, as CI would. */
export class Workspace {
  readonly #repositories = new Map<string, Repository>();
  #folders: string[] = [];

  get repositories(): Repository[] {
    return [...this.#repositories.values()];
  }

  get folderUris(): string[] {
    return this.#folders;
  }

  /** Returns the repositories that are no longer wanted. */
  setFolders(uris: string[]): Repository[] {
    this.#folders = uris;
    const wanted = new Set(uris.map((uri) => this.placeOf(uri)?.repository));
    return this.#forget((one) => !wanted.has(one) && one.documents.size === 0);
  }

  /** With `mayOpen` false, only among the repositories that are known already. */
  placeOf(uri: string, mayOpen = true): Place | undefined {
    const shown = pathOf(uri);
    if (shown === undefined) return undefined;
    const real = realPathOf(shown);
    const root = gitRootOf(real) ?? this.#folderAbove(real);
    const path = root && pathWithin(root, real);
    if (!root || !path || isInstalledPackage(path) || /(?:^|\/)\.git(?:\/|$)/.test(path)) {
      return undefined;
    }
    const known = this.#repositories.get(root);
    if (!known && !mayOpen) return undefined;
    const repository = known ?? new Repository(root, shownRootOf(shown, real, root));
    this.#repositories.set(root, repository);
    return { repository, path };
  }

  /** Outside git and outside every folder, nothing says where a project ends, so nothing is read. */
  #folderAbove(real: string): string | undefined {
    const folders = this.#folders.flatMap((uri) => pathOf(uri) ?? []).map(realPathOf);
    const above = folders.filter((folder) => pathWithin(folder, real) !== undefined);
    return above.toSorted((a, b) => b.length - a.length)[0];
  }

  #forget(isUnwanted: (repository: Repository) => boolean): Repository[] {
    const unwanted = this.repositories.filter(isUnwanted);
    for (const { root } of unwanted) this.#repositories.delete(root);
    return unwanted;
  }
}

/** The editor may reach the repository through a link, and knows its files only by that way. */
function shownRootOf(shown: string, real: string, root: string): string {
  const candidate = join(shown, relative(real, root));
  return realPathOf(candidate) === root ? candidate : root;
}
