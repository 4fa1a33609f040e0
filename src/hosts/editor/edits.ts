import { join } from 'node:path';
import {
  CreateFile,
  RenameFile,
  type TextEdit,
  type WorkspaceEdit,
  type WorkspaceEditClientCapabilities,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Rewrite } from '../../engine/pin/draft.js';
import { adviceIfLeftOut } from '../../repository/sparse.js';
import { UserError } from '../../text/user-error.js';
import type { Repository } from './repository.js';

/** The one stretch of `before` that differs, in whole lines, and the text in its place. */
export function changedPart(
  before: string,
  after: string,
): { start: number; end: number; text: string } {
  const shortest = Math.min(before.length, after.length);
  let [same, sameAtEnd] = [0, 0];
  while (same < shortest && before[same] === after[same]) same++;
  const start = same === 0 ? 0 : before.lastIndexOf('\n', same - 1) + 1;
  while (sameAtEnd < shortest - start && before.at(-1 - sameAtEnd) === after.at(-1 - sameAtEnd))
    sameAtEnd++;

  const startsLine = (text: string, fromEnd: number) =>
    text.length - fromEnd === start || text.at(-1 - fromEnd) === '\n';
  while (sameAtEnd > 0 && !(startsLine(before, sameAtEnd) && startsLine(after, sameAtEnd)))
    sameAtEnd--;
  return {
    start,
    end: before.length - sameAtEnd,
    text: after.slice(start, after.length - sameAtEnd),
  };
}

const withoutMark = (text: string): string => text.replace(/^\ufeff/, '');

function textEditsOf({ before = '', after }: Rewrite): TextEdit[] {
  if (before === after) return [];
  const { start, end, text } = changedPart(withoutMark(before), withoutMark(after));
  const document = TextDocument.create('', '', 0, withoutMark(before));
  return [
    { range: { start: document.positionAt(start), end: document.positionAt(end) }, newText: text },
  ];
}

/** An edit is worked out for one text, and for an editor that can do all of it. */
function checkApplies(
  repository: Repository,
  { path, from, before }: Rewrite,
  { documentChanges, resourceOperations = [] }: WorkspaceEditClientCapabilities,
): void {
  const operations = documentChanges ? resourceOperations : [];
  if (from !== undefined && !operations.includes('rename')) {
    throw new UserError(
      `This editor takes no fix that renames. Rename ${from} to ${path} by hand.`,
    );
  }
  if (before === undefined && !operations.includes('create')) {
    throw new UserError(`This editor takes no fix that makes a file. Save an empty ${path} first.`);
  }
  const advice = adviceIfLeftOut(join(repository.root, from ?? path));
  if (advice) throw new UserError(`The sparse checkout leaves out ${from ?? path}. ${advice}`);
  const behind = [from, path].find((file) => file !== undefined && repository.isTabBehind(file));
  if (behind !== undefined) {
    throw new UserError(`${behind} has changed on disk. Reload or close its tab, and ask again.`);
  }
}

/** The editor applies it, so the user can undo it. With a document's version, a stale one is refused. */
export function workspaceEditOf(
  repository: Repository,
  rewrites: readonly Rewrite[],
  client: WorkspaceEditClientCapabilities = {},
): WorkspaceEdit {
  for (const rewrite of rewrites) checkApplies(repository, rewrite, client);
  const tabOf = ({ path, before = '' }: Rewrite) =>
    [...(repository.documents.get(path) ?? [])].findLast((tab) => tab.shows(before));
  const uriOf = (path: string) => repository.urisOf(path)[0] as string;
  const targetOf = (rewrite: Rewrite) => tabOf(rewrite)?.uri ?? uriOf(rewrite.path);
  if (!client.documentChanges) {
    return {
      changes: Object.fromEntries(rewrites.map((one) => [targetOf(one), textEditsOf(one)])),
    };
  }
  return {
    documentChanges: rewrites.flatMap((rewrite) => {
      const { from, before } = rewrite;
      const [uri, edits] = [targetOf(rewrite), textEditsOf(rewrite)];
      const textDocument = { uri, version: tabOf(rewrite)?.version ?? null };
      return [
        ...(from === undefined ? [] : [RenameFile.create(uriOf(from), uri)]),
        ...(before === undefined ? [CreateFile.create(uri)] : []),
        ...(edits.length > 0 ? [{ textDocument, edits }] : []),
      ];
    }),
  };
}
