import { fileURLToPath } from 'node:url';
import type { Connection, PublishDiagnosticsParams } from 'vscode-languageserver';
import { UserError } from '../../text/user-error.js';
import { LastSeen } from './last-seen.js';
import { STATUS, type Status } from './protocol.js';
import type { Repository } from './repository.js';
import { statusOf } from './status.js';
import { View } from './view.js';

/** Keeps what the editor shows of one repository up to date. */
export class Publisher {
  /** True after a failure whose cause, such as a fault of git, can go without any file changing. */
  mayRecover = false;
  readonly #lastSeen = new LastSeen();
  #view?: View;
  /** The documents that have diagnostics, which must be taken back when they no longer hold. */
  #shown: string[] = [];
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
    this.mayRecover = false;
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
    this.#show([]);
  }

  #send(view: View): void {
    const { repository, connection } = this;
    const open = [...repository.documents.keys()].filter((file) => repository.dependsOn(file));
    const files = [...new Set([...view.files, ...open])];
    const tabsOf = (file: string) => [...(repository.documents.get(file) ?? [])];
    this.#show(
      files.flatMap((file) => {
        const diagnostics = view.marksIn(file).flatMap(({ diagnostic }) => diagnostic ?? []);
        const tabs = tabsOf(file);
        if (tabs.length + diagnostics.length === 0) return [];
        const versionOf = (uri: string) => tabs.find((one) => one.uri === uri)?.version;
        return repository
          .urisOf(file)
          .map((uri) => ({ uri, version: versionOf(uri), diagnostics }));
      }),
    );
    for (const file of files) {
      for (const { uri, version } of tabsOf(file)) {
        const status: Status = { uri, version, ...statusOf(view.analysis.survey, file) };
        void connection.sendNotification(STATUS, status);
      }
    }
    this.onPublished();
  }

  /**
   * One file has many URIs, as `(` may be `%28`, and taking back one would wipe them all. What is
   * taken back goes first, since an editor may also ignore the letter case of a path.
   */
  #show(all: PublishDiagnosticsParams[]): void {
    const paths = new Set(all.map(({ uri }) => fileURLToPath(uri)));
    const gone = this.#shown.filter((uri) => !paths.has(fileURLToPath(uri)));
    for (const one of [...gone.map((uri) => ({ uri, diagnostics: [] })), ...all]) {
      void this.connection.sendDiagnostics(one);
    }
    this.#shown = all.map(({ uri }) => uri);
  }

  /** Silence would look like a pass, so the user is told, but not again at every key. */
  #fail(error: Error): void {
    this.mayRecover = error instanceof UserError;
    this.#show([]);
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
