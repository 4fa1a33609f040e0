import { CreateFile, RenameFile, type TextEdit, type WorkspaceEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Rewrite } from '../../engine/pin/draft.js';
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

/** The editor applies it, so the user can undo it. With a document's version, a stale one is refused. */
export function workspaceEditOf(
  repository: Repository,
  rewrites: readonly Rewrite[],
): WorkspaceEdit {
  const uriOf = (path: string) => repository.urisOf(path)[0] as string;
  return {
    documentChanges: rewrites.flatMap((rewrite) => {
      const { path, from, before } = rewrite;
      const [open] = repository.documents.get(path) ?? [];
      const edits = textEditsOf(rewrite);
      const textDocument = { uri: uriOf(path), version: open?.version ?? null };
      return [
        ...(from === undefined ? [] : [RenameFile.create(uriOf(from), uriOf(path))]),
        ...(before === undefined ? [CreateFile.create(uriOf(path))] : []),
        ...(edits.length > 0 ? [{ textDocument, edits }] : []),
      ];
    }),
  };
}
