import { baseToAccept } from '../../engine/accept/base.js';
import { planAccept } from '../../engine/accept/plan.js';
import { formatAccept, stillBlocking } from '../../reports/accept.js';
import { openProject } from '../../repository/project.js';
import { writeFiles } from '../../repository/safe-write.js';
import { savedTextAt } from '../../repository/saved-text.js';
import { onOneLine } from '../../text/phrases.js';
import { runAsync } from '../../text/task.js';
import { UserError } from '../../text/user-error.js';
import { HOST, print, wantsColor } from './terminal.js';

interface AcceptFlags {
  file?: string[];
  base?: string;
  wording?: string;
  removed?: boolean;
}

export async function accept(ids: string[], flags: AcceptFlags): Promise<number> {
  const { removed } = flags;
  const wording = flags.wording && onOneLine(flags.wording);
  if (removed && ids.length === 0) throw new UserError('--removed needs the id of an invariant.');
  if (wording !== undefined && (ids.length !== 1 || wording === '')) {
    throw new UserError('--wording needs a text, and the id of one invariant.');
  }

  const project = openProject('.', flags.file);
  const { ref, ...against } = baseToAccept(project, flags.base);
  const plan = await runAsync(planAccept(project, { ids, wording, removed, ...against }, HOST));
  writeFiles(
    project.root,
    plan.files.map(({ path, text }) => ({
      path,
      before: savedTextAt(project.tree, path),
      after: text,
    })),
  );

  const comparedWith = flags.base === undefined ? ref : undefined;
  print(formatAccept(plan, { ids, comparedWith, color: wantsColor() }));
  const { losses, changes } = stillBlocking(plan, ids);
  return plan.refused.length + losses.length + changes.length > 0 ? 1 : 0;
}
