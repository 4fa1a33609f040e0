// The language server. It reads files and asks git for their names; it writes and runs nothing.
import {
  type ClientCapabilities,
  CodeActionKind,
  createConnection,
  DidChangeWatchedFilesNotification,
  LSPErrorCodes,
  ResponseError,
  type ServerCapabilities,
  TextDocumentSyncKind,
} from 'vscode-languageserver/node';
import { UserError } from '../../text/user-error.js';
import { VERSION } from '../../version.js';
import { offerCodeActions } from './code-actions.js';
import { hoverAt, invariantAt } from './hover.js';
import { REPORT } from './protocol.js';
import { rangeOf } from './ranges.js';
import { reportPage } from './report.js';
import { Session } from './session.js';

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  hoverProvider: true,
  definitionProvider: true,
  inlayHintProvider: true,
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix], resolveProvider: true },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

/** Speaks on standard input and output until the editor ends it. */
export function serve(): void {
  // In a partial clone, git would download a file of the base that a quick fix asks for.
  process.env.GIT_NO_LAZY_FETCH = '1';
  const connection = createConnection(process.stdin, process.stdout);
  const session = new Session(connection);
  let client: ClientCapabilities = {};
  let folders: string[] = [];

  connection.onInitialize(({ capabilities, workspaceFolders, rootUri }) => {
    client = capabilities;
    folders = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    return {
      capabilities: CAPABILITIES,
      serverInfo: { name: 'CompactionGuard', version: VERSION },
    };
  });

  connection.onInitialized(() => {
    const { didChangeWatchedFiles, workspaceFolders, inlayHint } = client.workspace ?? {};
    if (didChangeWatchedFiles?.dynamicRegistration) {
      const watchers = [{ globPattern: '**/*' }];
      connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }).then(
        () => {
          session.isDiskWatched = true;
        },
        () => connection.console.warn('The editor does not report changes on disk.'),
      );
    }
    if (workspaceFolders) {
      const urisOf = (some: { uri: string }[]) => some.map(({ uri }) => uri);
      connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) =>
        session.changeFolders(urisOf(added), urisOf(removed)),
      );
    }
    if (inlayHint?.refreshSupport) {
      // An edit to one file can move the cut in another. A refusal only leaves old hints a while.
      session.onPublished = () => void connection.languages.inlayHint.refresh().catch(() => {});
    }
    session.changeFolders(folders);
  });

  connection.onDidChangeWatchedFiles(({ changes }) => session.diskChanged(changes));

  /** Most open files are source code. A failed check has been reported already. */
  async function checked(uri: string) {
    const found = await session.viewOf(uri).catch(() => undefined);
    if (!found?.repository.dependsOn(found.path)) return undefined;
    // A place in the text that the editor shows would be another place in the file.
    return found.repository.isTabBehind(found.path) ? undefined : found;
  }

  connection.onHover(async ({ textDocument, position }) => {
    const found = await checked(textDocument.uri);
    return found && hoverAt(found.view, found.path, position);
  });

  connection.languages.inlayHint.on(async ({ textDocument, range }) => {
    const found = await checked(textDocument.uri);
    const hints = found?.view.marksIn(found.path).flatMap(({ hint }) => hint ?? []) ?? [];
    return hints.filter(
      ({ position: { line } }) => range.start.line <= line && line <= range.end.line,
    );
  });

  connection.onDefinition(async ({ textDocument, position }) => {
    const found = await checked(textDocument.uri);
    const guarded = found && invariantAt(found.view, found.path, position);
    return guarded?.spans.map((span) => ({
      uri: found?.repository.urisOf(span.source.file ?? '')[0] as string,
      range: rangeOf(span),
    }));
  });

  offerCodeActions(connection, session, checked, () => client);

  connection.onRequest(REPORT, async ({ uri }: { uri: string }) => {
    try {
      session.catchUpWithDisk();
      const found = await session.viewOf(uri);
      if (!found) throw new UserError('Open a folder, or a file of a git repository, first.');
      return reportPage(found.view.analysis);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return new ResponseError(LSPErrorCodes.RequestFailed, error.message);
    }
  });

  connection.listen();
}
