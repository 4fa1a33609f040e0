import { getOctokit } from '@actions/github';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { UserError } from '../../text/user-error.js';
import type { Inputs } from './inputs.js';

export type Octokit = ReturnType<typeof getOctokit>;

const RETRIES = 2;
/**
 * A refusal does not change when asked again. Rate limits (403, 429) are the throttling plug-in's.
 */
const FINAL_STATUSES = [400, 401, 403, 404, 410, 413, 422, 429, 451];

export const statusOf = (error: unknown): number | undefined =>
  (error as { status?: number }).status;

/** Runs one exchange with GitHub. Its requests, retries and waits share one deadline. */
export async function withGitHub<Result>(
  { token, timeoutSeconds }: Inputs,
  exchange: (octokit: Octokit, secondsLeft: () => number) => Promise<Result>,
): Promise<Result> {
  if (!token) {
    throw new UserError(
      'The `github-token` input is empty. Leave it out to use the workflow token.',
    );
  }
  const deadline = Date.now() + timeoutSeconds * 1000;
  const secondsLeft = () => (deadline - Date.now()) / 1000;
  const canWait = (seconds: number, _request: unknown, _octokit: unknown, tries: number) =>
    tries < RETRIES && seconds < secondsLeft();
  const options = {
    throttle: { onRateLimit: canWait, onSecondaryRateLimit: canWait },
    retry: { retries: RETRIES, doNotRetry: FINAL_STATUSES },
  };
  const octokit = getOctokit(token, options, retry, throttling);
  const abort = new AbortController();
  octokit.hook.before('request', (request) => {
    request.request.signal = abort.signal;
  });

  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      reject(
        new UserError(
          `GitHub did not answer within ${timeoutSeconds} s. Run the job again, ` +
            'or raise `api-timeout`.',
        ),
      );
      abort.abort();
    }, timeoutSeconds * 1000);
  });
  return Promise.race([exchange(octokit, secondsLeft), timeout]).finally(() => clearTimeout(timer));
}
