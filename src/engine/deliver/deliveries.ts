import { loadAgent } from '../../agents/load.js';
import type { Loader } from '../../agents/loading/loader.js';
import type { Tree } from '../../repository/tree.js';
import { Coverage } from '../../text/coverage.js';
import type { Source, Span } from '../../text/source.js';
import { checkpoint, type Task } from '../../text/task.js';
import { UserError } from '../../text/user-error.js';
import type { Scope } from './scope.js';
import type { Start } from './starts.js';

/** What one agent gets when it starts in one folder of one tree. */
export interface Delivery extends Start {
  loader: Loader;
  atStart: Coverage;
  onDemand: Coverage;
}

/** A start that could not be loaded, and that the run can do without. */
export interface Failure {
  start: Start;
  error: UserError;
}

export const spansAtStart = ({ loader }: Delivery): Span[] => [...loader.pinned, ...loader.invoked];

export const spansDelivered = (delivery: Delivery): Span[] => [
  ...spansAtStart(delivery),
  ...delivery.loader.onDemand,
];

export const sourcesDelivered = (deliveries: Delivery[]): Set<Source> =>
  new Set(deliveries.flatMap(spansDelivered).map(({ source }) => source));

export function deliver(tree: Tree, start: Start, scope: Scope): Delivery {
  const { agent, cwd } = start;
  const { loader } = loadAgent(agent, { tree, cwd }, scope.optionsFor(agent));
  const atStart = new Coverage([...loader.pinned, ...loader.invoked]);
  return { ...start, loader, atStart, onDemand: new Coverage(loader.onDemand) };
}

/** Loads each start whose folder the tree has. */
export function* deliverAll(
  tree: Tree,
  starts: Start[],
  scope: Scope,
): Task<{ deliveries: Delivery[]; failures: Failure[] }> {
  const deliveries: Delivery[] = [];
  const failures: Failure[] = [];
  for (const start of starts.filter(({ cwd }) => tree.folder(cwd) !== undefined)) {
    yield* checkpoint();
    try {
      deliveries.push(deliver(tree, start, scope));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      failures.push({ start, error });
    }
  }
  return { deliveries, failures };
}
