// The VS Code extension. It starts the language server that it comes with, and checks nothing itself.
import { commands, type ExtensionContext } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { withoutLongSquiggle } from './cuts.js';
import { OPEN_REPORT, ReportPanel } from './report-panel.js';
import { showNearestCap } from './status-bar.js';

let client: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  client = new LanguageClient(
    'compactionGuard',
    'CompactionGuard',
    // A `module` runs on the editor's own Node, so no setting or PATH chooses the program.
    {
      module: context.asAbsolutePath('cli/index.js'),
      args: ['lsp'],
      transport: TransportKind.stdio,
    },
    {
      // An instruction file can import a file of any kind, and agents have settings in several.
      documentSelector: [{ scheme: 'file' }],
      middleware: {
        handleDiagnostics: (uri, diagnostics, next) =>
          next(uri, diagnostics.flatMap(withoutLongSquiggle)),
      },
    },
  );
  const report = new ReportPanel(client);
  context.subscriptions.push(
    report,
    commands.registerCommand(OPEN_REPORT, () => report.open()),
    showNearestCap(client),
  );
  await client.start();
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.stop();
}
