import type { Suite } from '../config/suite.js';
import type { Outside } from '../matching/judge/models/model.js';
import { Models } from '../matching/judge/models/models.js';
import { openRecording } from '../recording/recording.js';
import type { Project } from '../repository/project.js';
import { quote } from '../text/phrases.js';
import { UserError } from '../text/user-error.js';
import { strategyOf } from './compact/strategies.js';

/** What an entry point allows and offers. */
export interface Host extends Outside {
  /** For user code, which gets it without the GitHub token. */
  env: NodeJS.ProcessEnv;
  /** If set, none of the repository's code or packages may run, and this says what to do. */
  refusal?: string;
  /** Told how much of a file's matrix is done, from 0 to 1. */
  onShare?(share: number): void;
}

/** What the stages need from outside. */
export interface Dependencies extends Pick<Host, 'env' | 'onShare'> {
  root: string;
  /** Set if the host allows them. It has only those that the suites name, so a base brings in none. */
  models?: Models;
  openRecording: typeof openRecording;
}

/** Refuses, before anything has run, what the suites need and the host does not allow. */
export function dependenciesFor(project: Project, suites: Suite[], host: Host): Dependencies {
  const { env, onShare, refusal } = host;
  const strategies = suites.flatMap((suite) => suite.strategies);
  const [userCode] = strategies.filter((entry) => strategyOf(entry).runsUserCode);
  if (refusal && userCode) {
    const message = `${quote(userCode.name)} runs the repository's code. ${refusal}`;
    throw new UserError(message, userCode.at);
  }
  const models = refusal ? undefined : modelsFor(project, suites, host);
  return { root: project.root, env, onShare, models, openRecording };
}

function modelsFor({ root, tree }: Project, suites: Suite[], host: Host): Models {
  const models = new Models(root, host);
  for (const { judge, file, folder } of suites) {
    if (judge?.use !== 'nli') continue;
    models.admit(judge.model, folder);
    // A recording may have every answer. Without one, what is missing is said before it is needed.
    if (openRecording(tree, file).entries.some(({ use }) => use === 'nli')) continue;
    try {
      models.find(judge.model, folder);
    } catch (error) {
      throw error instanceof UserError ? new UserError(error.message, judge.at) : error;
    }
  }
  return models;
}
