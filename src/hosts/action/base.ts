import { type Base, unreadableBase } from '../../engine/compare/base.js';
import {
  type Blob,
  blobOnDisk,
  blobReader,
  blobsOf,
  MissingBlob,
  promisedIds,
} from '../../repository/blobs.js';
import { snapshot } from '../../repository/commit-tree.js';
import { git, gitLine, hasCommit } from '../../repository/git.js';
import type { Project } from '../../repository/project.js';
import { MAX_FILE_BYTES, tooLarge } from '../../repository/tree.js';
import { quote } from '../../text/phrases.js';
import { advice } from './advice.js';
import { askForBlobs, askForListing, askForMergeBase, DEEPEN, READ_BASE } from './base-api.js';
import { blobsToFetch, type RemoteBlob } from './blobs-to-fetch.js';
import type { Checkout } from './checkout.js';
import type { Step } from './deliver.js';
import { fetchByGit, isShallow } from './git-fetch.js';

/** How far back git looks for the start of a branch, if the API cannot tell it. */
const FORK_DEPTH = 200;

/** The event's base commit, if it has one: from the clone, else by one fetch, else from the API. */
export async function readBase(
  step: Step,
  project: Project,
  checkout: Checkout,
): Promise<Base | undefined> {
  const { baseSha } = step.event;
  const { root } = project;
  if (!baseSha) return undefined;
  try {
    const commit = await baseCommit(step, root, checkout, baseSha);
    // Without a filter, a partial clone gets the changed files in the same fetch.
    const args = [...(isShallow(root) ? ['--depth=1'] : []), '--no-filter', commit];
    const isInClone = hasCommit(root, commit) || fetchByGit(step, root, args);
    const treeOf = isInClone ? treeFromClone : treeFromApi;
    return { commit, tree: await treeOf(step, project, checkout, commit) };
  } catch (error) {
    throw unreadableBase(advice(error, READ_BASE, step.event));
  }
}

/** A checkout of the head is compared with where its branch left the base. */
async function baseCommit(step: Step, root: string, checkout: Checkout, baseSha: string) {
  const head = checkout.commit;
  if (head !== step.event.pullRequest?.headSha) return checkout.mergedInto ?? baseSha;
  const forkInClone = () =>
    hasCommit(root, baseSha) ? gitLine(root, ['merge-base', baseSha, head]) : undefined;
  try {
    return forkInClone() ?? (await askForMergeBase(step, head));
  } catch (error) {
    fetchByGit(step, root, [...(isShallow(root) ? [`--depth=${FORK_DEPTH}`] : []), baseSha, head]);
    const fork = forkInClone();
    if (fork) return fork;
    throw error;
  }
}

/** A partial clone would download the changed files one by one, and without the token. */
async function treeFromClone(
  step: Step,
  { root, tree }: Project,
  checkout: Checkout,
  commit: string,
) {
  const blobs = blobsOf(root, commit);
  const promised = promisedIds(root, commit);
  const absent = blobs.filter(({ id }) => promised.has(id));
  const wanted = absent.length > 0 ? blobsToFetch(lackingIn(root, checkout, absent), tree) : [];
  const isComplete = wanted.length === 0 || fetchByGit(step, root, wanted);
  const { contents } = await askForBlobs(step, isComplete ? [] : wanted);
  const read = blobReader(root, commit, blobs);
  return snapshot(blobs, (id, blob) => contents.get(id) ?? read(blob), tree);
}

async function treeFromApi(
  step: Step,
  { root, tree }: Project,
  checkout: Checkout,
  commit: string,
) {
  const blobs = await askForListing(step, commit);
  const wanted = blobsToFetch(lackingIn(root, checkout, blobs), tree);
  const { contents, problem } = await askForBlobs(step, wanted);

  function readBlob(id: string, blob: RemoteBlob): Uint8Array {
    const bytes = contents.get(id) ?? blobOnDisk(root, blob) ?? blobInClone(root, id);
    if (bytes) return bytes;
    if ((blob.size ?? 0) > MAX_FILE_BYTES) throw tooLarge(blob.path);
    throw new MissingBlob(
      problem ?? `The change is too large to fetch ${quote(blob.path)} through the API. ${DEEPEN}`,
    );
  }
  return snapshot(blobs, readBlob, tree);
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
