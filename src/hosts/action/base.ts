import type { Base } from '../../engine/compare/base.js';
import { commitTree, snapshot } from '../../repository/commit-tree.js';
import { git, gitLine } from '../../repository/git.js';
import { UserError } from '../../text/user-error.js';
import { advice, type Channel } from './advice.js';
import type { Checkout } from './checkout.js';
import type { Step } from './deliver.js';
import { type Octokit, withGitHub } from './github.js';

const READ_BASE: Channel = {
  task: 'read it through the API',
  permission: 'contents: read',
  onFork: 'Check out with `fetch-depth: 2`.',
};

/** The core reads files synchronously. A blob that only GitHub has stops the run; it is fetched, and the run starts again. */
class BlobNeeded extends Error {
  constructor(readonly id: string) {
    super(`Blob ${id} is not in the clone`);
  }
}

/** Does `work` with the event's base commit: from git where the clone has it, else from the API. */
export async function withBase<Result>(
  step: Step,
  root: string,
  checkout: Checkout,
  work: (base?: Base) => Promise<Result>,
): Promise<Result> {
  const { event, inputs } = step;
  if (!event.baseSha) return work();
  const blobs = new Map<string, Uint8Array>();
  const ask = <Answer>(exchange: (octokit: Octokit) => Promise<Answer>) =>
    withGitHub(inputs, exchange).catch((error) => ({ problem: advice(error, READ_BASE, event) }));

  const known = knownBase(step, root, checkout, event.baseSha);
  if (known && gitLine(root, ['cat-file', '-t', known]) === 'commit')
    return work({ commit: known, tree: commitTree(root, known) });

  const base: Base = await ask(async (octokit) => {
    const basehead = `${event.baseSha}...${checkout.commit}`;
    const commit =
      known ??
      (
        await octokit.rest.repos.compareCommitsWithBasehead({
          ...event.repo,
          basehead,
          per_page: 1,
        })
      ).data.merge_base_commit.sha;
    const { data } = await octokit.rest.git.getTree({
      ...event.repo,
      tree_sha: commit,
      recursive: 'true',
    });
    if (data.truncated)
      throw new UserError(
        'The repository has too many files for that. Check out with `fetch-depth: 2`.',
      );
    const listing = data.tree
      .filter(({ type }) => type === 'blob')
      .map(({ path, mode, sha }) => ({ path, mode, id: sha }));
    return { commit, tree: snapshot(listing, (id) => blobs.get(id) ?? localBlob(root, id)) };
  });

  for (;;) {
    try {
      return await work(base);
    } catch (error) {
      if (!(error instanceof BlobNeeded)) throw error;
      const answer = await ask((octokit) =>
        octokit.rest.git.getBlob({ ...event.repo, file_sha: error.id }),
      );
      if ('problem' in answer) return work(answer);
      blobs.set(error.id, Buffer.from(answer.data.content, 'base64'));
    }
  }
}

/** The base commit, unless only GitHub can tell where the branch left it. */
function knownBase(
  { event }: Step,
  root: string,
  checkout: Checkout,
  baseSha: string,
): string | undefined {
  if (checkout.commit === event.pullRequest?.headSha)
    return gitLine(root, ['merge-base', baseSha, checkout.commit]);
  return checkout.mergedInto ?? baseSha;
}

/** Files that the change did not touch are in the clone already. */
function localBlob(root: string, id: string): Uint8Array {
  try {
    return git(root, ['cat-file', 'blob', '--', id]);
  } catch {
    throw new BlobNeeded(id);
  }
}
