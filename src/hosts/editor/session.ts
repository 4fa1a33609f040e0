// Follows what changes in the editor and on disk, and has the repositories checked again.
import {
  type Connection,
  FileChangeType,
  type FileEvent,
  TextDocuments,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { Publisher } from './publisher.js';
import type { Repository } from './repository.js';
import { Tab } from './tab.js';
import type { View } from './view.js';
import { type Place, Workspace } from './workspace.js';

/** A checkout or a build changes many files at once. */
const DISK_SETTLES_MS = 100;
/** How often the files that a check has read are looked at, for changes that nobody reports. */
const POLL_MS = 2000;
/** For an editor that does not report new files: how long a listing of the disk is trusted. */
const MAX_UNWATCHED_AGE_MS = 2000;

export interface Checked extends Place {
  view: View;
}

export class Session {
  isDiskWatched = false;
  onPublished = () => {};
  readonly #workspace = new Workspace();
  readonly #documents = new TextDocuments(TextDocument);
  readonly #tabs = new Map<string, Tab>();
  readonly #places = new Map<string, Place>();
  readonly #publishers = new Map<Repository, Publisher>();
  readonly #settling = new Set<Repository>();

  constructor(private readonly connection: Connection) {
    const tabOf = ({ uri }: TextDocument) => this.#tabs.get(uri) as Tab;
    this.#documents.onDidOpen(({ document }) => this.#open(new Tab(document)));
    this.#documents.onDidChangeContent(({ document }) => this.#edit(tabOf(document)));
    this.#documents.onDidSave(({ document }) => this.#save(tabOf(document)));
    this.#documents.onDidClose(({ document }) => this.#close(tabOf(document)));
    this.#documents.listen(connection);
    setInterval(() => this.catchUpWithDisk(), POLL_MS).unref();
  }

  catchUpWithDisk(): void {
    for (const repository of this.#workspace.repositories) {
      const isDue = this.#publishers.get(repository)?.mayRecover || repository.hasChangedOnDisk();
      if (isDue) this.#checkFromDisk(repository);
    }
  }

  versionOf(uri: string): number | undefined {
    return this.#documents.get(uri)?.version;
  }

  changeFolders(added: string[], removed: string[] = []): void {
    const kept = this.#workspace.folderUris.filter((uri) => !removed.includes(uri));
    for (const repository of this.#workspace.setFolders([...kept, ...added])) {
      this.#publishers.get(repository)?.close();
      this.#publishers.delete(repository);
    }
    for (const tab of [...this.#tabs.values()].filter(({ uri }) => !this.#places.has(uri))) {
      this.#open(tab);
      this.#edit(tab);
    }
    for (const repository of this.#workspace.repositories) this.#publisherOf(repository).publish();
  }

  diskChanged(events: FileEvent[]): void {
    for (const { uri, type } of events) {
      const { repository, path = '' } = this.#workspace.placeOf(uri, false) ?? {};
      // Any new or deleted file can be one that a rule's globs wait for.
      const matters = type !== FileChangeType.Changed || repository?.dependsOn(path);
      if (!repository || !matters || this.#settling.has(repository)) continue;
      this.#settling.add(repository);
      setTimeout(() => {
        this.#settling.delete(repository);
        this.#checkFromDisk(repository);
      }, DISK_SETTLES_MS);
    }
  }

  /** What is known of a document, once the check of its newest text is done. */
  async viewOf(uri: string): Promise<Checked | undefined> {
    const place = this.#places.get(uri) ?? this.#workspace.placeOf(uri);
    return place && { ...place, view: await this.#publisherOf(place.repository).view() };
  }

  #checkFromDisk(repository: Repository): void {
    repository.readDiskAgain();
    for (const tab of this.#tabs.values()) this.#followLink(tab);
    this.#publishers.get(repository)?.checkAgain();
  }

  /** An open document may have become a link, or a file of its own, or may lead elsewhere now. */
  #followLink(tab: Tab): void {
    const before = this.#places.get(tab.uri);
    const now = this.#workspace.placeOf(tab.uri, false);
    if (!before || !now || (now.path === before.path && now.repository === before.repository)) {
      return;
    }
    before.repository.close(before.path, tab);
    this.#places.set(tab.uri, now);
    this.#edit(tab);
  }

  #publisherOf(repository: Repository): Publisher {
    const publisher =
      this.#publishers.get(repository) ??
      new Publisher(repository, this.connection, () => this.onPublished());
    this.#publishers.set(repository, publisher);
    return publisher;
  }

  #open(tab: Tab): void {
    this.#tabs.set(tab.uri, tab);
    const place = this.#workspace.placeOf(tab.uri);
    if (place) this.#places.set(tab.uri, place);
  }

  #save(tab: Tab): void {
    tab.markSaved();
    this.catchUpWithDisk();
    this.diskChanged([{ uri: tab.uri, type: FileChangeType.Changed }]);
  }

  #edit(tab: Tab): void {
    const place = this.#places.get(tab.uri);
    if (!place) return;
    const { repository, path } = place;
    const isNew = !this.#publishers.has(repository);
    if (!repository.edit(path, tab) && !isNew) return;
    const isOld = !this.isDiskWatched && repository.diskAge > MAX_UNWATCHED_AGE_MS;
    if (isOld || (!tab.isEdited && repository.hasChangedOnDisk())) repository.readDiskAgain();
    this.#publisherOf(repository).checkAgain();
  }

  #close(tab: Tab): void {
    this.#tabs.delete(tab.uri);
    const place = this.#places.get(tab.uri);
    if (!place) return;
    const { repository, path } = place;
    this.#places.delete(tab.uri);
    repository.close(path, tab);
    if (repository.dependsOn(path)) {
      // It may have been saved, and the reading of the disk is from before that.
      repository.readDiskAgain();
      this.#publisherOf(repository).checkAgain();
    }
    if (repository.documents.size === 0) this.changeFolders([]);
  }
}
