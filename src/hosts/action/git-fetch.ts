import { git, gitLine } from '../../repository/git.js';
import type { Step } from './deliver.js';

const QUIETLY = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc'];

/** The environment with more settings for git. A command line would show them to other processes. */
export function withGitSettings(env: NodeJS.ProcessEnv, settings: [string, string][]) {
  const first = Number(env.GIT_CONFIG_COUNT ?? 0);
  const added = settings.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${first + index}`, key],
    [`GIT_CONFIG_VALUE_${first + index}`, value],
  ]);
  return {
    ...env,
    ...Object.fromEntries(added),
    GIT_CONFIG_COUNT: String(first + settings.length),
  };
}

export const isShallow = (root: string): boolean =>
  gitLine(root, ['rev-parse', '--is-shallow-repository']) === 'true';

/** Asks the clone's remote, with the checkout's own credentials and then with the step's token. */
export function fetchByGit({ inputs, event, env }: Step, root: string, args: string[]): boolean {
  const header = `http.${new URL(event.repositoryUrl).origin}/.extraheader`;
  const login = Buffer.from(`x-access-token:${inputs.token}`).toString('base64');
  // The empty value drops a header that the checkout has left, since GitHub refuses two.
  const withToken = withGitSettings(env, [
    [header, ''],
    [header, `AUTHORIZATION: basic ${login}`],
  ]);
  const deadline = Date.now() + inputs.timeoutSeconds * 1000;
  return [env, withToken].some((credentials) => {
    try {
      git(root, ['fetch', ...QUIETLY, 'origin', ...args], {
        env: { ...credentials, GIT_TERMINAL_PROMPT: '0' },
        timeout: Math.max(1, deadline - Date.now()),
      });
      return true;
    } catch {
      return false;
    }
  });
}
