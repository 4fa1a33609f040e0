import { Disposable, StatusBarAlignment, ThemeColor, window, workspace } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { STATUS, type Status } from '../editor/protocol.js';
import { OPEN_REPORT } from './report-panel.js';

/** Each level has a sign as well as a colour. */
const LOOKS: Record<Status['level'], { icon: string; background?: ThemeColor }> = {
  ample: { icon: 'shield' },
  near: { icon: 'warning', background: new ThemeColor('statusBarItem.warningBackground') },
  over: { icon: 'error', background: new ThemeColor('statusBarItem.errorBackground') },
};

/** Shows the nearest cap of the active file, for as long as the server vouches for it. */
export function showNearestCap(client: LanguageClient): Disposable {
  const statuses = new Map<string, Status>();
  const item = window.createStatusBarItem('nearestCap', StatusBarAlignment.Right);
  item.name = 'CompactionGuard: Nearest Cap';
  item.command = OPEN_REPORT;

  function update(): void {
    const uri = window.activeTextEditor?.document.uri;
    const status = uri && statuses.get(uri.toString());
    if (!status?.text) {
      item.hide();
      return;
    }
    const { icon, background } = LOOKS[status.level];
    item.text = `$(${icon}) ${status.text}`;
    item.backgroundColor = background;
    item.tooltip = `${status.details}\n\nClick to open the CompactionGuard report.`;
    item.show();
  }

  return Disposable.from(
    item,
    window.onDidChangeActiveTextEditor(update),
    workspace.onDidCloseTextDocument(({ uri }) => statuses.delete(uri.toString())),
    client.onNotification(STATUS, (status: Status) => {
      statuses.set(status.uri, status);
      update();
    }),
    // A server that has stopped would leave a figure that no longer follows the text.
    client.onDidChangeState(() => {
      statuses.clear();
      update();
    }),
  );
}
