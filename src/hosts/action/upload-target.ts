import type { Checkout } from './checkout.js';
import type { WorkflowEvent } from './event.js';

export type UploadTarget = { ref: string; sha: string } | { skip: string; isExpected: boolean };

/** The ref and commit that the results describe. */
export function uploadTarget(event: WorkflowEvent, checkout: Checkout): UploadTarget {
  const checkedOut = checkout.commit;
  const { name, ref, sha, pullRequest } = event;
  // The queue's branch also fires `push`, and is deleted while an upload is in flight.
  if (name === 'merge_group' || ref.startsWith('refs/heads/gh-readonly-queue/')) {
    return { skip: 'GitHub shows no alerts for a merge queue.', isExpected: true };
  }
  if (name === 'workflow_run') {
    return {
      skip:
        '`workflow_run` does not say which ref was tested. ' +
        'Run this step under `pull_request` or `push`.',
      isExpected: false,
    };
  }
  if (checkedOut === sha && name !== 'pull_request_target') return { ref, sha };
  if (pullRequest && checkedOut === pullRequest.headSha) {
    return { ref: `refs/pull/${pullRequest.number}/head`, sha: checkedOut };
  }
  if (pullRequest && checkout.mergedInto) {
    return { ref: `refs/pull/${pullRequest.number}/merge`, sha: checkedOut };
  }
  return {
    skip:
      `The checkout is at ${checkedOut}, which is not the commit of this event (${sha}). ` +
      'Check out that commit, or set `upload-sarif: false`.',
    isExpected: false,
  };
}
