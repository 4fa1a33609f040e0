import type { Connection } from 'vscode-languageserver';
import { UserError } from '../../text/user-error.js';
import { LastSeen } from './last-seen.js';
import { STATUS, type Status } from './protocol.js';
import type { Repository } from './repository.js';
import { statusOf } from './status.js';
import { View } from './view.js';

/** Keeps what the editor shows of one repository up to date. */
export class Publisher {
  readonly #lastSeen = new LastSeen();
  #view?: View;
  /** The documents that have diagnostics, which must be taken back when they no longer hold. */
  #shown = new Set<string>();
  #isWaiting = false;
  #isClosed = false;
  #failure?: string;

  constructor(
    private readonly repository: Repository,
    private readonly connection: Connection,
    private readonly onPublished: () => void,
  ) {}

  async view(): Promise<View> {
    const analysis = await this.repository.current();
    if (this.#view?.analysis !== analysis) this.#view = new View(analysis, this.#lastSeen);
    return this.#view;
  }

  /** Drops the check that is under way. Changes that arrive together get one new check. */
  checkAgain(): void {
    this.repository.invalidate();
    this.publish();
  }

  publish(): void {
    if (this.#isWaiting) return;
    this.#isWaiting = true;
    setImmediate(async () => {
      try {
        const view = await this.view().finally(() => {
          this.#isWaiting = false;
        });
        this.#failure = undefined;
        if (!this.#isClosed) this.#send(view);
      } catch (error) {
        this.#fail(error as Error);
      }
    });
  }

  close(): void {
    this.#isClosed = true;
    this.#withdraw(new Set());
  }

  #send(view: View): void {
    const { repository, connection } = this;
    const shown = new Set<string>();
    const open = [...repository.documents.keys()].filter((file) => repository.dependsOn(file));
    for (const file of new Set([...view.files, ...open])) {
      const diagnostics = view.marksIn(file).flatMap(({ diagnostic }) => diagnostic ?? []);
      const documents = [...(repository.documents.get(file) ?? [])];
      if (documents.length + diagnostics.length === 0) continue;
      for (const uri of repository.urisOf(file)) {
        const version = documents.find((one) => one.uri === uri)?.version;
        shown.add(uri);
        void connection.sendDiagnostics({ uri, version, diagnostics });
      }
      for (const { uri, version } of documents) {
        void connection.sendNotification(STATUS, {
          uri,
          version,
          ...statusOf(view.analysis.survey, file),
        });
      }
    }
    this.#withdraw(shown);
    this.onPublished();
  }

  #withdraw(stillShown: Set<string>): void {
    for (const uri of this.#shown) {
      if (!stillShown.has(uri)) void this.connection.sendDiagnostics({ uri, diagnostics: [] });
    }
    this.#shown = stillShown;
  }

  /** Silence would look like a pass, so the user is told, but not again at every key. */
  #fail(error: Error): void {
    this.#withdraw(new Set());
    for (const { uri, version } of [...this.repository.documents.values()].flatMap((same) => [
      ...same,
    ])) {
      const status: Status = { uri, version, text: null, details: '', level: 'ample' };
      void this.connection.sendNotification(STATUS, status);
    }
    if (!(error instanceof UserError)) this.connection.console.error(error.stack ?? error.message);
    if (error.message === this.#failure) return;
    this.#failure = error.message;
    const message = `CompactionGuard could not check ${this.repository.root}. ${error.message}`;
    void this.connection.sendNotification('window/showMessage', { type: 1, message });
  }
}
