import { BROKEN_IMPORT } from '../../agents/loading/imports.js';
import type { Explanation } from '../../compaction/explanation.js';
import type { Invariant } from '../../config/invariant.js';
import type { Tree } from '../../repository/tree.js';
import { locate } from '../../text/source.js';
import type { Declared } from '../compare/revision.js';
import { copiesIn } from '../match/elsewhere.js';
import { stillInFile, unreadFiles } from './refusals.js';
import { filesIn } from './successor.js';

/** What suggests that a rule was not removed on purpose. `now` is unset if its invariant is gone. */
export function doubtOfRemoval(
  tree: Tree,
  invariant: Invariant,
  now?: Declared,
): Explanation | undefined {
  const { id, given } = invariant;
  if (given !== 'files') return undefined;
  const at = copiesIn(tree, invariant)[0]?.at;
  if (at) return stillInFile({ id, at });
  if (!now) return undefined;
  if (filesIn(now).length === 0) return unreadFiles({ id });
  const diagnostics = now.runs.flatMap(({ run }) => run.diagnosticsAt(100));
  const [mention] = diagnostics.find(({ code }) => code === BROKEN_IMPORT)?.spans ?? [];
  return mention && unreadFiles({ id, at: locate(mention) });
}
