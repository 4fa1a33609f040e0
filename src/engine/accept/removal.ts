// A rule that no agent gets any more may be deleted, or only out of reach.
import { BROKEN_IMPORT } from '../../agents/loading/imports.js';
import type { Explanation } from '../../compaction/explanation.js';
import type { Invariant } from '../../config/invariant.js';
import { assessIn } from '../../matching/assess.js';
import { isKept } from '../../matching/verdict.js';
import { sourceOf, type Tree } from '../../repository/tree.js';
import { type Location, locate, type Source } from '../../text/source.js';
import { UserError } from '../../text/user-error.js';
import type { Declared } from '../compare/revision.js';
import { stillInFile, unreadFiles } from './refusals.js';
import { filesIn } from './successor.js';

const TEXT_FILE = /\.(?:mdc?|txt)$|(?:^|\/)\.\w+rules$/i;

/** What suggests that a rule was not removed on purpose. `now` is unset if its invariant is gone. */
export function doubtOfRemoval(
  tree: Tree,
  invariant: Invariant,
  now?: Declared,
): Explanation | undefined {
  const { id, given } = invariant;
  if (given !== 'files') return undefined;
  const at = copyIn(tree, invariant);
  if (at) return stillInFile({ id, at });
  if (!now) return undefined;
  if (filesIn(now).length === 0) return unreadFiles({ id });
  const diagnostics = now.runs.flatMap(({ run }) => run.diagnosticsAt(100));
  const [mention] = diagnostics.find(({ code }) => code === BROKEN_IMPORT)?.spans ?? [];
  return mention && unreadFiles({ id, at: locate(mention) });
}

function copyIn(tree: Tree, { id, instruction }: Invariant): Location | undefined {
  // Reading every page for its meaning would be slow, and a copy has the rule's longest word.
  const words = instruction.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const [longest = ''] = words.toSorted((a, b) => b.length - a.length);
  for (const path of tree.list().filter((one) => TEXT_FILE.test(one))) {
    const source = sourceIfText(tree, path);
    if (!source?.text.toLowerCase().includes(longest)) continue;
    const { verdict, span } = assessIn({ id, instruction }, [source]);
    if (span && isKept(verdict)) return locate(span);
  }
  return undefined;
}

function sourceIfText(tree: Tree, path: string): Source | undefined {
  try {
    const entry = tree.read(path);
    return entry.kind === 'file' ? sourceOf(entry) : undefined;
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
