import { isUtf8 } from 'node:buffer';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { SUITE_FILE } from '../../config/discover.js';
import { type Analysis, analyse } from '../../engine/editor/analyse.js';
import { isListed } from '../../repository/listing.js';
import { withEntries } from '../../repository/overlay.js';
import type { Entry, Tree } from '../../repository/tree.js';
import { runAsync } from '../../text/task.js';
import { UserError } from '../../text/user-error.js';
import { Disk } from './disk.js';

/** Edits that have queued up during a check arrive within this, and get one check together. */
const QUIET_MS = 3;
const BOM = Buffer.from('\ufeff');

/** One repository, as its files on disk and the editor's unsaved buffers have it. */
export class Repository {
  /** The open documents, by their paths in the tree. A link and its target share one. */
  readonly documents = new Map<string, Set<TextDocument>>();
  #disk: Disk;
  readonly #buffers = new Map<string, { document: TextDocument; entry?: Entry }>();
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
  edit(path: string, document: TextDocument): boolean {
    this.documents.set(path, (this.documents.get(path) ?? new Set()).add(document));
    this.#buffers.set(path, { document });
    return this.dependsOn(path) || !this.#isListed(path);
  }

  close(path: string, document: TextDocument): void {
    const others = this.documents.get(path);
    others?.delete(document);
    const [other] = others ?? [];
    if (other) {
      this.#buffers.set(path, { document: other });
      return;
    }
    this.documents.delete(path);
    this.#buffers.delete(path);
  }

  readDiskAgain(): void {
    this.#disk = new Disk(this.root);
    for (const buffer of this.#buffers.values()) buffer.entry = undefined;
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

  #isListed(path: string): boolean {
    try {
      return isListed(this.#disk.tree, path);
    } catch (error) {
      if (error instanceof UserError) return false;
      throw error;
    }
  }

  /** A file that has not changed keeps its entry, and with that all that was worked out about it. */
  #tree(): Tree {
    const entries = new Map<string, Entry>();
    for (const [path, buffer] of this.#buffers) {
      const onDisk = readIfPossible(this.#disk.tree, path);
      buffer.entry ??= entryFor(path, buffer.document.getText(), onDisk);
      if (buffer.entry !== onDisk) entries.set(path, buffer.entry);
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

function readIfPossible(tree: Tree, path: string): Entry | undefined {
  try {
    return tree.read(path);
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** An editor hides a byte order mark and saves it again, and agents count it. */
function entryFor(path: string, text: string, onDisk: Entry | undefined): Entry {
  const saved = Buffer.from(onDisk?.kind === 'file' ? onDisk.bytes : []);
  // The editor will save it in the same encoding, so its text says nothing of what an agent gets.
  if (onDisk && !isUtf8(saved)) return onDisk;
  const hidesMark = saved.subarray(0, BOM.length).equals(BOM) && !text.startsWith('\ufeff');
  const bytes = Buffer.from(hidesMark ? `\ufeff${text}` : text);
  return onDisk?.kind === 'file' && bytes.equals(saved) ? onDisk : { kind: 'file', path, bytes };
}
