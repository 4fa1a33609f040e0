import { readdirSync } from 'node:fs';
import { gitLine, hasCommit, parentsOf } from '../../repository/git.js';
import { UserError } from '../../text/user-error.js';
import type { Step } from './deliver.js';
import { fetchByGit, isShallow } from './git-fetch.js';

/** The commit that is tested. */
export interface Checkout {
  commit: string;
  /**
   * Set if it is GitHub's test merge of the pull request: the commit merged into, which can be
   * newer than the event's base.
   */
  mergedInto?: string;
}

/** How far below the checkout of a shallow clone the pull request's head is looked for. */
const SEARCH_DEPTH = 50;

/** Refuses a checkout without the change: its verdict would be taken for that of the pull request. */
export function checkoutIn(step: Step, root: string): Checkout {
  const { name, sha, pullRequest } = step.event;
  const checkedOut = gitLine(root, ['rev-parse', 'HEAD']);
  if (!checkedOut && readdirSync(root).every((entry) => entry === '.git')) {
    throw new UserError('Nothing is checked out. Add `actions/checkout` before this step.');
  }
  const commit = checkedOut ?? sha;
  const head = pullRequest?.headSha;
  if (!head) return { commit };

  const [first, second] = parentsOf(root, commit);
  if (second === head) return { commit, mergedInto: first };
  const isTarget = name === 'pull_request_target';
  const wanted = isTarget ? [head] : [head, sha];
  const hasChange = () =>
    wanted.some(
      (id) =>
        [commit, first].includes(id) ||
        (hasCommit(root, id) && gitLine(root, ['merge-base', id, commit]) === id),
    );
  const deepen = () =>
    isShallow(root) && fetchByGit(step, root, [`--depth=${SEARCH_DEPTH}`, commit]);
  if (hasChange() || (deepen() && hasChange())) return { commit };

  const remedy = isTarget
    ? '`pull_request_target` checks out the base branch, and actions/checkout refuses a fork there. Use `pull_request`.'
    : 'Remove `ref` from the step of actions/checkout.';
  throw new UserError(
    `The pull request was not tested: the checkout is at ${commit}, which lacks its head ${head}. ${remedy}`,
  );
}
