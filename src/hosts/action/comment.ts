import { setTimeout as sleep } from 'node:timers/promises';
import type { ApiTask } from './advice.js';
import type { WorkflowEvent } from './event.js';
import { type Octokit, statusOf } from './github.js';

const WORKFLOW_LOGIN = 'github-actions[bot]';
const CREATE_TRIES = 2;
const SETTLE_MS = 1000;

export const COMMENT: ApiTask = {
  goal: 'comment on the pull request',
  permission: 'pull-requests: write',
  onFork: 'The annotations and the job summary have the results.',
};

export interface Comment {
  pullRequest: number;
  category: string;
  text: string;
  /** Whether it is worth a new comment. An earlier one is brought up to date either way. */
  isNews: boolean;
}

/** Keeps one comment per category, and returns its address if there is one. */
export async function syncComment(
  octokit: Octokit,
  { repo }: WorkflowEvent,
  comment: Comment,
): Promise<string | undefined> {
  const category = encodeURIComponent(comment.category).replaceAll('--', '-%2D');
  const marker = `<!-- compaction-guard:${category} -->`;
  const body = `${marker}\n${comment.text.trimEnd()}`;
  const issue = { ...repo, issue_number: comment.pullRequest };

  async function findOurs() {
    const all = await octokit.paginate(octokit.rest.issues.listComments, {
      ...issue,
      per_page: 100,
    });
    const marked = all.filter((one) => one.body?.startsWith(marker));
    // Anybody can paste the marker.
    const login = marked.length > 0 ? await ownLogin(octokit) : '';
    const [oldest, ...others] = marked.filter((one) => one.user?.login === login);
    for (const { id } of others) await remove(id);
    return oldest;
  }

  /** Two runs at once can each write a comment, and one that nobody updates would stay red. */
  async function remove(id: number): Promise<void> {
    const address = { ...repo, comment_id: id };
    await octokit.rest.issues
      .deleteComment(address)
      .catch(() => octokit.rest.issues.updateComment({ ...address, body }))
      .catch((error) => {
        if (statusOf(error) !== 404) throw error;
      });
  }

  for (let tries = 1; ; tries++) {
    const earlier = await findOurs();
    if (earlier && substanceOf(earlier.body ?? '') === substanceOf(body)) return earlier.html_url;
    if (earlier) {
      try {
        return (await octokit.rest.issues.updateComment({ ...repo, comment_id: earlier.id, body }))
          .data.html_url;
      } catch (error) {
        if (statusOf(error) !== 404) throw error;
      }
    }
    if (!comment.isNews) return undefined;
    try {
      const request = { retries: 0 };
      const { data } = await octokit.rest.issues.createComment({ ...issue, body, request });
      // The comment stands even if the list cannot be read again.
      const kept = await findOurs().catch(() => undefined);
      const lostRace = kept !== undefined && kept.id < data.id;
      if (!lostRace) return data.html_url;
    } catch (error) {
      // A create that got no answer may have worked, so the list is read again before another try.
      if (tries >= CREATE_TRIES || (statusOf(error) ?? 0) < 500) throw error;
      await sleep(SETTLE_MS);
    }
  }
}

/** Links name the commit and the run, which differ on every push. The old ones still work. */
const substanceOf = (body: string): string =>
  body.trimEnd().replace(/\/(?:blob\/[0-9a-f]{40,64}|actions\/runs\/\d+)/g, '');

/** `GET /user` refuses workflow and app tokens. */
async function ownLogin(octokit: Octokit): Promise<string> {
  try {
    return (await octokit.graphql<{ viewer: { login: string } }>('{ viewer { login } }')).viewer
      .login;
  } catch {
    return WORKFLOW_LOGIN;
  }
}
