import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { UserError } from '../../text/user-error.js';
import type { ApiTask } from './advice.js';
import type { WorkflowEvent } from './event.js';
import { type Octokit, statusOf } from './github.js';

const FIRST_POLL_SECONDS = 0.25;
const MAX_POLL_SECONDS = 15;

export const UPLOAD: ApiTask = {
  goal: 'upload the SARIF',
  permission: 'security-events: write',
  onFork: 'To get alerts, pass the `sarif-file` output to github/codeql-action/upload-sarif.',
};

export async function sendSarif(
  octokit: Octokit,
  { repo }: WorkflowEvent,
  target: { ref: string; sha: string },
  sarif: string,
) {
  const { data } = await octokit.rest.codeScanning.uploadSarif({
    ...repo,
    ref: target.ref,
    commit_sha: target.sha,
    sarif: gzipSync(sarif).toString('base64'),
    tool_name: 'CompactionGuard',
  });
  return data.id ?? '';
}

/** An accepted upload is only queued. Bad content shows up here. */
export async function waitUntilProcessed(
  octokit: Octokit,
  { repo }: WorkflowEvent,
  id: string,
  secondsLeft: () => number,
) {
  for (
    let wait = FIRST_POLL_SECONDS;
    wait + 1 < secondsLeft();
    wait = Math.min(wait * 2, MAX_POLL_SECONDS)
  ) {
    await sleep(wait * 1000);
    const answer = await octokit.rest.codeScanning
      .getSarif({ ...repo, sarif_id: id })
      .catch((error) => {
        // A new upload can be unknown for a moment.
        if (statusOf(error) !== 404) throw error;
      });
    if (answer?.data.processing_status === 'complete') return;
    if (answer?.data.processing_status === 'failed') {
      const errors = answer.data.errors?.join('; ') ?? 'no reason given';
      throw new UserError(
        `GitHub failed to process it (${errors}). Run the job again; if it stays, ` +
          'report it with the `sarif-file` output.',
      );
    }
  }
  throw new UserError(
    'GitHub accepted it but is still processing it. ' +
      'The alerts may come late; raise `api-timeout` to wait longer.',
  );
}
