import { type Base, UnreadableBase } from '../../engine/compare/base.js';
import { type Blob, blobOnDisk, blobsOf } from '../../repository/blobs.js';
import { commitTree, snapshot } from '../../repository/commit-tree.js';
import { git, gitLine } from '../../repository/git.js';
import type { Project } from '../../repository/project.js';
import { MAX_FILE_BYTES, tooLarge } from '../../repository/tree.js';
import { quote } from '../../text/phrases.js';
import { UserError } from '../../text/user-error.js';
import { type ApiTask, advice } from './advice.js';
import { blobsToFetch, type RemoteBlob } from './blobs-to-fetch.js';
import type { Checkout } from './checkout.js';
import type { Step } from './deliver.js';
import type { WorkflowEvent } from './event.js';
import { type Octokit, withGitHub } from './github.js';

const CONCURRENT_REQUESTS = 6;
const DEEPEN = 'Check out with `fetch-depth: 2`.';

const READ_BASE: ApiTask = {
  goal: 'read it through the API',
  permission: 'contents: read',
  onFork: DEEPEN,
};

/** The event's base commit, if it has one: from git where the clone has it, else from the API. */
export async function readBase(
  step: Step,
  project: Project,
  checkout: Checkout,
): Promise<Base | undefined> {
  const { event, inputs } = step;
  const { root, tree } = project;
  if (!event.baseSha) return undefined;
  const known = knownBase(event, root, checkout, event.baseSha);
  if (known && gitLine(root, ['cat-file', '-t', known]) === 'commit') {
    return { commit: known, tree: commitTree(root, known, tree) };
  }

  const listing = await withGitHub(inputs, async (octokit) => {
    const commit = known ?? (await askForMergeBase(octokit, event, checkout));
    return { commit, blobs: await askForListing(octokit, event, commit) };
  }).catch((error) => ({ problem: advice(error, READ_BASE, event) }));
  if ('problem' in listing) return listing;

  const wanted = blobsToFetch(lackingIn(root, checkout, listing.blobs), tree);
  const { contents, problem } = await fetchBlobs(step, wanted);

  function readBlob(id: string, blob: RemoteBlob): Uint8Array {
    const bytes = contents.get(id) ?? blobOnDisk(root, blob) ?? blobInClone(root, id);
    if (bytes) return bytes;
    if ((blob.size ?? 0) > MAX_FILE_BYTES) throw tooLarge(blob.path);
    throw new UnreadableBase(
      problem ?? `The change is too large to fetch ${quote(blob.path)} through the API. ${DEEPEN}`,
    );
  }
  return { commit: listing.commit, tree: snapshot(listing.blobs, readBlob, tree) };
}

/** Does `work` with the base, or with its problem if `work` needs a file that was not fetched. */
export async function orWithoutBase<Result>(
  base: Base | undefined,
  work: (base?: Base) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(base);
  } catch (error) {
    if (error instanceof UnreadableBase) return work({ problem: error.problem });
    throw error;
  }
}

/** The base commit, unless only GitHub can tell where the branch left it. */
function knownBase(
  event: WorkflowEvent,
  root: string,
  checkout: Checkout,
  baseSha: string,
): string | undefined {
  const isHeadCheckedOut = checkout.commit === event.pullRequest?.headSha;
  if (isHeadCheckedOut) return gitLine(root, ['merge-base', baseSha, checkout.commit]);
  return checkout.mergedInto ?? baseSha;
}

async function askForMergeBase(
  octokit: Octokit,
  { repo, baseSha }: WorkflowEvent,
  checkout: Checkout,
): Promise<string> {
  const { data } = await octokit.rest.repos.compareCommitsWithBasehead({
    ...repo,
    basehead: `${baseSha}...${checkout.commit}`,
    per_page: 1,
  });
  return data.merge_base_commit.sha;
}

async function askForListing(
  octokit: Octokit,
  { repo }: WorkflowEvent,
  commit: string,
): Promise<RemoteBlob[]> {
  const { data } = await octokit.rest.git.getTree({ ...repo, tree_sha: commit, recursive: 'true' });
  if (data.truncated) throw new UserError(`The repository has too many files for that. ${DEEPEN}`);
  return data.tree
    .filter(({ type }) => type === 'blob')
    .map(({ path, mode, sha, size }) => ({ path, mode, id: sha, size }));
}

/** Compares listings: asking git about each blob would make a partial clone download it. */
function lackingIn(root: string, checkout: Checkout, blobs: RemoteBlob[]): RemoteBlob[] {
  const held = new Set(checkedOutBlobs(root, checkout).map(({ id }) => id));
  return blobs.filter((blob) => !held.has(blob.id) && !blobOnDisk(root, blob));
}

function checkedOutBlobs(root: string, { commit }: Checkout): Blob[] {
  try {
    return blobsOf(root, commit);
  } catch {
    // Without git, actions/checkout unpacks an archive.
    return [];
  }
}

function blobInClone(root: string, id: string): Uint8Array | undefined {
  try {
    return git(root, ['cat-file', 'blob', '--', id]);
  } catch {
    return undefined;
  }
}

/** Stops at the first failure. That matters only if the check needs a blob that did not come. */
async function fetchBlobs(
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

  async function fetchQueued(octokit: Octokit): Promise<void> {
    for (let id = queue.shift(); id !== undefined; id = queue.shift()) {
      const { data } = await octokit.rest.git.getBlob({ ...event.repo, file_sha: id });
      contents.set(id, Buffer.from(data.content, 'base64'));
    }
  }

  await withGitHub(inputs, (octokit) =>
    Promise.all(
      Array.from({ length: CONCURRENT_REQUESTS }, () => fetchQueued(octokit).catch(fail)),
    ),
  ).catch(fail);
  return { contents, problem };
}
