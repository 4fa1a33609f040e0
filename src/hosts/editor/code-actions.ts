import {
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
import type { Checked } from './session.js';

/** What finds a fix again when the editor asks for its edit. */
type Origin = Pick<CodeActionParams, 'textDocument' | 'range'>;

async function editOf(fix: QuickFix, repository: Repository): Promise<WorkspaceEdit | UserError> {
  try {
    return workspaceEditOf(repository, (await runAsync(fix.draft())).rewrites);
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

/** An editor asks at every move of the cursor. One that `canResolve` asks for an edit only to apply it. */
export function offerCodeActions(
  connection: Connection,
  checked: (uri: string) => Promise<Checked | undefined>,
  canResolve: () => boolean,
): void {
  async function fixesAt({ textDocument, range }: Origin) {
    const found = await checked(textDocument.uri);
    if (!found) return [];
    const { view, path, repository } = found;
    return quickFixesAt(view, path, range).map((fix) => ({ fix, repository }));
  }

  connection.onCodeAction(async ({ textDocument, range, context }) => {
    const actions: CodeAction[] = [];
    for (const { fix, repository } of await fixesAt({ textDocument, range })) {
      const { title, diagnostic, isOnRequest } = fix;
      if (isOnRequest && context.triggerKind === CodeActionTriggerKind.Automatic) continue;
      const action = {
        title,
        kind: CodeActionKind.QuickFix,
        diagnostics: diagnostic && [diagnostic],
      };
      const edit = canResolve() ? undefined : await editOf(fix, repository);
      if (!(edit instanceof UserError))
        actions.push({ ...action, edit, data: { textDocument, range } });
    }
    return actions;
  });

  connection.onCodeActionResolve(async (action) => {
    const found = (await fixesAt(action.data as Origin)).find(
      ({ fix }) => fix.title === action.title,
    );
    const edit = found && (await editOf(found.fix, found.repository));
    if (!(edit instanceof UserError)) return { ...action, edit };
    void connection.sendNotification('window/showMessage', { type: 2, message: edit.message });
    return action;
  });
}
