import { existsSync, readFileSync } from 'node:fs';
import { MANUAL_PAGE } from '../../reports/finding/codes.js';

interface Payload {
  repository?: { id?: number };
  merge_group?: { base_sha?: string };
  pull_request?: {
    number: number;
    base?: { sha?: string };
    head?: { sha?: string; repo?: { id?: number } | null };
  };
}

/** What the runner says about this run. */
export interface WorkflowEvent {
  name: string;
  repo: { owner: string; repo: string };
  ref: string;
  sha: string;
  isDependabot: boolean;
  pullRequest?: { number: number; headSha?: string; isFork: boolean };
  /** For a pull request or a merge queue. */
  baseSha?: string;
  workspace: string;
  repositoryUrl: string;
  runUrl: string;
  /** In the Action's own repository. One that is used by its path has none. */
  manualUrl?: string;
}

export function readEvent(env: NodeJS.ProcessEnv): WorkflowEvent {
  const path = env.GITHUB_EVENT_PATH;
  const payload: Payload = path && existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
  const [owner = '', repo = ''] = (env.GITHUB_REPOSITORY ?? '').split('/');
  const server = env.GITHUB_SERVER_URL ?? 'https://github.com';
  const repositoryUrl = `${server}/${owner}/${repo}`;
  const { GITHUB_ACTION_REPOSITORY: action, GITHUB_ACTION_REF: release } = env;
  const pull = payload.pull_request;
  return {
    name: env.GITHUB_EVENT_NAME ?? '',
    repo: { owner, repo },
    ref: env.GITHUB_REF ?? '',
    sha: env.GITHUB_SHA ?? '',
    isDependabot: env.GITHUB_ACTOR === 'dependabot[bot]',
    pullRequest: pull && {
      number: pull.number,
      headSha: pull.head?.sha,
      isFork: pull.head?.repo === null || pull.head?.repo?.id !== payload.repository?.id,
    },
    baseSha: pull?.base?.sha ?? payload.merge_group?.base_sha,
    workspace: env.GITHUB_WORKSPACE ?? '.',
    repositoryUrl,
    runUrl: `${repositoryUrl}/actions/runs/${env.GITHUB_RUN_ID ?? ''}`,
    manualUrl: action ? `${server}/${action}/blob/${release || 'HEAD'}/${MANUAL_PAGE}` : undefined,
  };
}
