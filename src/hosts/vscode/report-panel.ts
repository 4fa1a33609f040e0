import { type Uri, ViewColumn, type WebviewPanel, window, workspace } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { REPORT } from '../editor/protocol.js';

/** package.json declares the command by this name. */
export const OPEN_REPORT = 'compactionGuard.openReport';

/** The one panel that shows the HTML report. Opening it again brings it up to date. */
export class ReportPanel {
  #shown?: { panel: WebviewPanel; subject: Uri };

  constructor(private readonly client: LanguageClient) {}

  async open(): Promise<void> {
    const subject = await this.#subject();
    if (!subject) return;
    try {
      const page = await this.client.sendRequest<string>(REPORT, { uri: subject.toString() });
      const panel = this.#shown?.panel ?? this.#create();
      this.#shown = { panel, subject };
      panel.webview.html = page;
      panel.reveal();
    } catch (error) {
      // An earlier page would pass for the answer.
      this.dispose();
      void window.showErrorMessage(`CompactionGuard has no report. ${asText(error as Error)}`);
    }
  }

  dispose(): void {
    this.#shown?.panel.dispose();
  }

  /** A file or folder of the repository to report on. There is none if the user declines to pick. */
  async #subject(): Promise<Uri | undefined> {
    if (this.#shown?.panel.active) return this.#shown.subject;
    const active = window.activeTextEditor?.document.uri;
    if (active?.scheme === 'file') return active;
    const folders = workspace.workspaceFolders ?? [];
    if (folders.length > 1) return (await window.showWorkspaceFolderPick())?.uri;
    if (folders.length === 0) void window.showErrorMessage('Open a folder or a file first.');
    return folders[0]?.uri;
  }

  #create(): WebviewPanel {
    const panel = window.createWebviewPanel(
      'compactionGuard.report',
      'CompactionGuard Report',
      ViewColumn.Active,
      // The page brings its script, style and content security policy, and loads no file.
      {
        enableScripts: true,
        localResourceRoots: [],
        enableFindWidget: true,
        retainContextWhenHidden: true,
      },
    );
    panel.onDidDispose(() => {
      this.#shown = undefined;
    });
    return panel;
  }
}

/** A message can quote the repository, and the editor makes a link of `[text](command:name)`. */
const asText = ({ message }: Error): string => message.replaceAll('](', '] (');
