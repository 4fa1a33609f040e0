import { isMap, parseDocument } from 'yaml';
import { suiteIfValid } from '../../config/suite.js';
import { savedTextAt } from '../../repository/saved-text.js';
import type { Tree } from '../../repository/tree.js';
import { lineBreakOf } from '../../text/edit.js';
import { scopeOf } from '../deliver/scope.js';

/** A file that only configures `scan`, to which the first invariants can be added. */
export function scanSettingsIn(tree: Tree, file: string) {
  const suite = suiteIfValid(tree, file);
  const text = suite && savedTextAt(tree, file);
  if (!suite || text === undefined) return undefined;
  const newline = lineBreakOf(text);
  const followedBy = (more: string) => text.trimEnd() + `\n\n${more}`.replaceAll('\n', newline);
  // Adding a key shows whether the layout allows it, which braces or an indented file do not.
  const { contents, errors } = parseDocument(followedBy('invariants: []'));
  const keys = isMap(contents) ? contents.items.map(({ key }) => String(key)) : [];
  if (errors.length > 0 || keys.join() !== 'scan,invariants') return undefined;
  return { text, followedBy, scope: scopeOf(tree, [suite]) };
}
