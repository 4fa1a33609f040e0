import { resolve } from 'node:path';
import type { ReadFile } from '../../agents/guard.js';
import { type GuardState, stateOf } from '../../agents/guarding/state.js';
import { type LastRun, lastRun } from '../../agents/guarding/store.js';
import type { Account } from '../../agents/logs/log-reader.js';
import { withLinksResolved } from '../../repository/paths.js';
import type { Installation } from './installed.js';
import type { Scope } from './scope.js';

export interface Status {
  state: GuardState;
  /** Why this user's own settings make the agent skip the guard. */
  refusal?: string;
  run?: LastRun;
}

export function statusOf(
  { agent, parts }: Installation,
  scope: Scope,
  account: Account,
  read: ReadFile = scope.read,
): Status {
  const absolute = (path: string) => resolve(scope.root, path);
  // Parts have the scope's own paths, and only under those does a plan know them.
  const readAbsolute = (path: string) =>
    read(parts.find((part) => absolute(part.path) === path)?.path ?? path);
  return {
    state: stateOf(parts, scope.script, read),
    refusal: parts
      .map(({ path }) => agent.guard?.refusal?.(absolute(path), account, readAbsolute))
      .find(Boolean),
    run: lastRun(account, agent.id, withLinksResolved(absolute(scope.script))),
  };
}
