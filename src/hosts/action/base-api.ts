// The base as GitHub's API gives it, for a checkout that git cannot complete.
import { hasId } from '../../repository/blobs.js';
import { UserError } from '../../text/user-error.js';
import { type ApiTask, advice } from './advice.js';
import type { RemoteBlob } from './blobs-to-fetch.js';
import type { Step } from './deliver.js';
import { type Octokit, withGitHub } from './github.js';

const CONCURRENT_REQUESTS = 6;
const TRIES = 2;
export const DEEPEN = 'Check out with `fetch-depth: 2`, or `0` if you check out the head.';

export const READ_BASE: ApiTask = {
  goal: 'read it through the API',
  permission: 'contents: read',
  onFork: DEEPEN,
};

/** A connection that breaks inside an answer leaves a status of 200, and no content. */
async function whole<Answer>(ask: () => Promise<Answer | undefined>): Promise<Answer> {
  for (let tries = 0; tries < TRIES; tries++) {
    const answer = await ask();
    if (answer !== undefined) return answer;
  }
  throw new UserError('Its answer broke off. Run the job again.');
}

export function askForMergeBase({ inputs, event }: Step, head: string): Promise<string> {
  const request = { ...event.repo, basehead: `${event.baseSha}...${head}`, per_page: 1 };
  return withGitHub(inputs, (octokit) =>
    whole(async () => {
      const { data } = await octokit.rest.repos.compareCommitsWithBasehead(request);
      return data?.merge_base_commit?.sha;
    }),
  );
}

export function askForListing({ inputs, event }: Step, commit: string): Promise<RemoteBlob[]> {
  const request = { ...event.repo, tree_sha: commit, recursive: 'true' };
  return withGitHub(inputs, (octokit) =>
    whole(async () => {
      const { data } = await octokit.rest.git.getTree(request);
      if (data?.truncated)
        throw new UserError(`The repository has too many files for that. ${DEEPEN}`);
      return data?.tree
        ?.filter(({ type }) => type === 'blob')
        .map(({ path, mode, sha, size }) => ({ path, mode, id: sha, size }));
    }),
  );
}

/** Stops at the first failure. That matters only if the check needs a blob that did not come. */
export async function askForBlobs(
  { inputs, event }: Step,
  ids: string[],
): Promise<{ contents: Map<string, Uint8Array>; problem?: string }> {
  const contents = new Map<string, Uint8Array>();
  const queue = [...ids];
  let problem: string | undefined;

  function fail(error: unknown): void {
    problem ??= advice(error, READ_BASE, event);
    queue.length = 0;
  }

  async function askForBlob(octokit: Octokit, id: string): Promise<Buffer | undefined> {
    const { data } = await octokit.rest.git.getBlob({ ...event.repo, file_sha: id });
    const bytes = Buffer.from(data?.content ?? '', 'base64');
    return hasId(bytes, id) ? bytes : undefined;
  }

  async function askForQueued(octokit: Octokit): Promise<void> {
    while (queue.length > 0) {
      const id = queue.shift() as string;
      contents.set(id, await whole(() => askForBlob(octokit, id)));
    }
  }

  if (ids.length === 0) return { contents };
  await withGitHub(inputs, (octokit) =>
    Promise.all(
      Array.from({ length: CONCURRENT_REQUESTS }, () => askForQueued(octokit).catch(fail)),
    ),
  ).catch(fail);
  return { contents, problem };
}
