import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { SUITE_FILE } from '../../config/discover.js';
import { type Analysis, analyse } from '../../engine/editor/analyse.js';
import { isListed } from '../../repository/listing.js';
import { withEntries } from '../../repository/overlay.js';
import type { Entry, Tree } from '../../repository/tree.js';
import { workingTree } from '../../repository/working-tree.js';
import { runAsync } from '../../text/task.js';
import { unlessUserError } from '../../text/user-error.js';
import { Disk } from './disk.js';
import type { Tab } from './tab.js';

/** Edits that have queued up during a check arrive within this, and get one check together. */
const QUIET_MS = 3;

/** One repository, as its files on disk and the editor's unsaved buffers have it. */
export class Repository {
  /** The open documents, by their paths in the tree. A link and its target share one, the newest last. */
  readonly documents = new Map<string, Set<Tab>>();
  #disk: Disk;
  /** Every path that a check has asked for, whether or not it exists. */
  readonly #asked = new Set<string>();
  #run?: { analysis: Promise<Analysis>; controller: AbortController };

  constructor(
    /** With links resolved. */
    readonly root: string,
    /** The same folder, as the editor names it. */
    private readonly shownRoot: string,
  ) {
    this.#disk = new Disk(root);
  }

  get diskAge(): number {
    return Date.now() - this.#disk.readAt;
  }

  hasChangedOnDisk(): boolean {
    return this.#disk.hasChanged((path) => this.dependsOn(path));
  }

  urisOf(path: string): string[] {
    const open = [...(this.documents.get(path) ?? [])].map(({ uri }) => uri);
    return open.length > 0 ? open : [pathToFileURL(join(this.shownRoot, path)).href];
  }

  /** Whether a change to this file could change a result. */
  dependsOn(path: string): boolean {
    return this.#asked.has(path) || SUITE_FILE.test(path) || /(?:^|\/)\.gitignore$/.test(path);
  }

  /** Takes a document's new text. Returns whether that calls for a new check. */
  edit(path: string, tab: Tab): boolean {
    this.close(path, tab);
    this.documents.set(path, (this.documents.get(path) ?? new Set()).add(tab));
    // The editor may have loaded a change that the last reading of the disk lacks.
    tab.compareWith(readIfPossible(workingTree(this.root), path));
    return this.dependsOn(path) || !unlessUserError(() => isListed(this.#disk.tree, path));
  }

  close(path: string, tab: Tab): void {
    const tabs = this.documents.get(path);
    tabs?.delete(tab);
    if (tabs?.size === 0) this.documents.delete(path);
  }

  /** Whether the editor shows another text than the one that is checked, having not reloaded it. */
  isTabBehind(path: string): boolean {
    const tabs = [...(this.documents.get(path) ?? [])];
    const onDisk = readIfPossible(this.#disk.tree, path);
    return tabs.length > 0 && tabs.every((tab) => tab.isBehind(onDisk));
  }

  readDiskAgain(): void {
    this.#disk = new Disk(this.root);
    for (const [path, tabs] of this.documents) {
      for (const tab of tabs) tab.compareWith(readIfPossible(this.#disk.tree, path));
    }
  }

  /** Cancels the check that is under way, whose result would be out of date. */
  invalidate(): void {
    this.#run?.controller.abort();
    this.#run = undefined;
  }

  /** The check of the files as they are now. If they change meanwhile, it is that of the new ones. */
  async current(): Promise<Analysis> {
    while (true) {
      this.#run ??= this.#start();
      const run = this.#run;
      try {
        const analysis = await run.analysis;
        if (run === this.#run) return analysis;
      } catch (error) {
        if (!run.controller.signal.aborted) throw error;
      }
    }
  }

  #start() {
    const controller = new AbortController();
    const { signal } = controller;
    const analysis = setTimeout(QUIET_MS, undefined, { signal }).then(() =>
      runAsync(analyse({ root: this.root, tree: this.#tree(), folder: '.', named: [] }), signal),
    );
    return { controller, analysis };
  }

  /** Only an unsaved change outvotes the disk. */
  #tree(): Tree {
    const entries = new Map<string, Entry>();
    for (const [path, tabs] of this.documents) {
      const edited = [...tabs].findLast(({ isEdited }) => isEdited);
      if (edited) entries.set(path, edited.asSaved(path, readIfPossible(this.#disk.tree, path)));
    }
    const tree = withEntries(this.#disk.tree, entries);
    const read = (path: string) => {
      this.#asked.add(path);
      const entry = tree.read(path);
      if (entry.kind === 'file') this.#asked.add(entry.path);
      return entry;
    };
    return { ...tree, read };
  }
}

const readIfPossible = (tree: Tree, path: string) => unlessUserError(() => tree.read(path));
