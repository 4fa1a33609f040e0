import { shorten } from '../../text/phrases.js';
import { UserError } from '../../text/user-error.js';
import type { WorkflowEvent } from './event.js';
import { statusOf } from './github.js';

export interface ApiTask {
  /** Completes "Could not …". */
  goal: string;
  permission: string;
  /** What to do about a fork's read-only token. */
  onFork: string;
}

const FEATURE_OFF = /(?:Code|Advanced) Security must be enabled|Code Scanning is not enabled/i;

/**
 * Turns a failed exchange with GitHub into one sentence that says what happened and one that says
 * what to do.
 */
export function advice(error: unknown, task: ApiTask, event: WorkflowEvent): string {
  if (error instanceof UserError) return `Could not ${task.goal}. ${error.message}`;
  const said = shorten((error as Error).message.replace(/ - https:\S+$/, ''), 300);
  return `Could not ${task.goal} (${said}). ${remedy(statusOf(error), said, task, event)}`;
}

function remedy(
  status: number | undefined,
  said: string,
  task: ApiTask,
  event: WorkflowEvent,
): string {
  const grant = `Add \`${task.permission}\` to the workflow's \`permissions\`.`;
  if (FEATURE_OFF.test(said)) {
    return 'Turn on Code Scanning in the repository settings, or set `upload-sarif: false`.';
  }
  if (status === 429 || /rate limit/i.test(said)) {
    return 'The rate limit outlasts `api-timeout`. Run the job again later.';
  }
  if (status === 401) {
    return (
      'GitHub does not accept the `github-token` input. ' +
      'Leave it out to use the workflow token.'
    );
  }
  if (/archived|locked/i.test(said)) {
    return 'The repository or the conversation is read-only. The job summary has the results.';
  }
  if (status === 403 && event.name === 'pull_request' && event.pullRequest?.isFork) {
    return `A pull request from a fork gets a read-only token. ${task.onFork}`;
  }
  if (status === 403) {
    return event.isDependabot ? `Dependabot's runs start with a read-only token. ${grant}` : grant;
  }
  if (status === 404 || status === 422) {
    return (
      `Check that ${event.ref} at ${event.sha} still exists, ` +
      `and that the token has \`${task.permission}\` for this repository.`
    );
  }
  if (status === 413) {
    return 'The request is too large. Split `files` over steps with different `category` inputs.';
  }
  return 'GitHub failed or could not be reached. Run the job again.';
}
