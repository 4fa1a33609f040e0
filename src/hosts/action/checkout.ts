import { gitLine, parentsOf } from '../../repository/git.js';
import type { WorkflowEvent } from './event.js';

/** The commit that is tested. */
export interface Checkout {
  commit: string;
  /**
   * Set if it is GitHub's test merge of the pull request: the commit merged into, which can be
   * newer than the event's base.
   */
  mergedInto?: string;
  /** Under `pull_request_target` the default checkout is the base branch. */
  missesPullRequest: boolean;
}

export function checkoutIn(root: string, { name, sha, pullRequest }: WorkflowEvent): Checkout {
  const commit = gitLine(root, ['rev-parse', 'HEAD']) ?? sha;
  const [first, second] = pullRequest ? parentsOf(root, commit) : [];
  const mergedInto = second !== undefined && second === pullRequest?.headSha ? first : undefined;
  const missesPullRequest =
    name === 'pull_request_target' && commit !== pullRequest?.headSha && !mergedInto;
  return { commit, mergedInto, missesPullRequest };
}
