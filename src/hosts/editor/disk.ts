import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Tree } from '../../repository/tree.js';
import { workingTree } from '../../repository/working-tree.js';

/**
 * One reading of a repository's files, which can tell when it is out of date. An editor reports
 * changes late, and never those above its folder or in a folder that it is told to leave out.
 */
export class Disk {
  readonly tree: Tree;
  readonly readAt = Date.now();
  readonly #stamps = new Map<string, string>();

  constructor(private readonly root: string) {
    const tree = workingTree(root);
    const read = (path: string) => {
      if (!this.#stamps.has(path)) this.#stamps.set(path, this.#stampOf(path));
      return tree.read(path);
    };
    this.tree = { ...tree, read };
  }

  /** Whether a file that was asked for has since been written, made, deleted or linked elsewhere. */
  hasChanged(matters: (path: string) => boolean): boolean {
    return [...this.#stamps].some(
      ([path, stamp]) => matters(path) && this.#stampOf(path) !== stamp,
    );
  }

  #stampOf(path: string): string {
    try {
      const stats = statSync(join(this.root, path), { throwIfNoEntry: false });
      return stats?.isFile() ? `${stats.ino} ${stats.size} ${stats.ctimeMs}` : 'no file';
    } catch {
      // The check itself says why it cannot read the file.
      return 'unreadable';
    }
  }
}
