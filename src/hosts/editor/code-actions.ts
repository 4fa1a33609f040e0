import {
  type ClientCapabilities,
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  CodeActionTriggerKind,
  type Connection,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { runAsync } from '../../text/task.js';
import { UserError } from '../../text/user-error.js';
import { workspaceEditOf } from './edits.js';
import { type QuickFix, quickFixesAt } from './quick-fixes.js';
import type { Repository } from './repository.js';
import type { Checked, Session } from './session.js';

/** What finds a fix again when the editor asks for its edit. */
type Origin = Pick<CodeActionParams, 'textDocument' | 'range'> & { version?: number };

const OUTDATED = 'The file has changed since this fix was offered. Ask for it again.';

async function editOf(
  fix: QuickFix,
  repository: Repository,
  { workspace }: ClientCapabilities,
): Promise<WorkspaceEdit | UserError> {
  try {
    return workspaceEditOf(
      repository,
      (await runAsync(fix.draft())).rewrites,
      workspace?.workspaceEdit,
    );
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

/** An editor asks at every move of the cursor. One that can resolve asks for an edit only to apply it. */
export function offerCodeActions(
  connection: Connection,
  session: Session,
  checked: (uri: string) => Promise<Checked | undefined>,
  client: () => ClientCapabilities,
): void {
  const canResolve = () =>
    client().textDocument?.codeAction?.resolveSupport?.properties.includes('edit');

  async function fixesAt({ textDocument, range }: Origin) {
    // An edit that is worked out from an old copy of a file would damage the file.
    session.catchUpWithDisk();
    const found = await checked(textDocument.uri);
    if (!found) return [];
    const { view, path, repository } = found;
    const fixes = await runAsync(quickFixesAt(view, path, range));
    return fixes.map((fix) => ({ fix, repository }));
  }

  connection.onCodeAction(async ({ textDocument, range, context }) => {
    const origin = { textDocument, range, version: session.versionOf(textDocument.uri) };
    const actions: CodeAction[] = [];
    for (const { fix, repository } of await fixesAt(origin)) {
      const { title, diagnostic, isOnRequest } = fix;
      if (isOnRequest && context.triggerKind === CodeActionTriggerKind.Automatic) continue;
      const action = {
        title,
        kind: CodeActionKind.QuickFix,
        diagnostics: diagnostic && [diagnostic],
      };
      const edit = canResolve() ? undefined : await editOf(fix, repository, client());
      if (!(edit instanceof UserError)) actions.push({ ...action, edit, data: origin });
    }
    return actions;
  });

  connection.onCodeActionResolve(async (action) => {
    const origin = action.data as Origin;
    const found = (await fixesAt(origin)).find(({ fix }) => fix.title === action.title);
    // After an edit, the same range may hold another rule.
    const isCurrent = found && origin.version === session.versionOf(origin.textDocument.uri);
    const edit = isCurrent
      ? await editOf(found.fix, found.repository, client())
      : new UserError(OUTDATED);
    if (!(edit instanceof UserError)) return { ...action, edit };
    void connection.sendNotification('window/showMessage', { type: 2, message: edit.message });
    return action;
  });
}
