import type { Diagnostic } from '../../compaction/explanation.js';
import { isUnder } from '../../repository/globs.js';
import type { Project } from '../../repository/project.js';
import type { Tree } from '../../repository/tree.js';
import { groupBy } from '../../text/groups.js';
import type { Task } from '../../text/task.js';
import { type Delivery, deliverAll, type Failure, sourcesDelivered } from './deliveries.js';
import { brokenReference } from './losses/broken-references.js';
import { cutsIn } from './losses/cuts.js';
import type { Loss } from './losses/loss.js';
import { misnamedFor } from './losses/misnamed.js';
import { straysFor } from './losses/own-folders.js';
import { refusalsIn } from './losses/refusals.js';
import type { Scope } from './scope.js';
import type { Start } from './starts.js';

/** What the agents get of one tree, and what they do not. */
export interface Survey {
  tree: Tree;
  deliveries: Delivery[];
  failures: Failure[];
  losses: Loss[];
  /** No findings: another agent in use loads the file, or each user's own setup decides. */
  doubts: Loss[];
  /** The loaders' other warnings. */
  warnings: Diagnostic[];
}

export function* survey(project: Project, starts: Start[], scope: Scope): Task<Survey> {
  const { tree } = project;
  const { deliveries, failures } = yield* deliverAll(tree, starts, scope);
  const losses: Loss[] = [];
  const doubts: Loss[] = [];
  const warnings: Diagnostic[] = [];

  for (const inFolder of groupBy(deliveries, ({ cwd }) => cwd)) {
    const byAny = sourcesDelivered(inFolder);
    const byUsed = sourcesDelivered(inFolder.filter(({ isUsed }) => isUsed));
    for (const delivery of inFolder) {
      const loaded = delivery.isUsed ? byUsed : byAny;
      const isDoubt = ({ code, why, spans }: Loss) =>
        why.isUpToUser || (code === 'unread' && spans.some(({ source }) => loaded.has(source)));
      const found = [...cutsIn(delivery), ...refusalsIn(delivery)];
      if (delivery.isUsed) found.push(...misnamedFor(tree, delivery, scope));
      if (delivery.isUsed) found.push(...straysFor(delivery, found));
      const isInScope = (file: string) =>
        !scope.isIgnored(file) && (delivery.isUsed || isUnder(delivery.cwd, file));
      for (const diagnostic of delivery.loader.diagnostics) {
        if (!isInScope(diagnostic.at?.file ?? '')) continue;
        const loss = brokenReference(project, delivery, diagnostic);
        if (loss) found.push(loss);
        else if (loss !== null && !found.some((one) => isSameFault(one, diagnostic)))
          warnings.push(diagnostic);
      }
      for (const loss of found.filter(({ file }) => isInScope(file))) {
        (isDoubt(loss) ? doubts : losses).push(loss);
      }
    }
  }
  return { tree, deliveries, failures, losses, doubts, warnings };
}

const isSameFault = ({ file, why }: Loss, { at, code }: Diagnostic): boolean =>
  file === at?.file && why.code === code;
