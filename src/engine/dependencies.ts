import type { Suite } from '../config/suite.js';
import { Entailments } from '../matching/judge/entailment.js';
import { openRecording } from '../recording/recording.js';
import type { Project } from '../repository/project.js';
import { quote } from '../text/phrases.js';
import { UserError } from '../text/user-error.js';
import { strategyOf } from './compact/strategies.js';

/** What an entry point allows and offers. */
export interface Host {
  /** For user code, which gets it without the GitHub token. */
  env: NodeJS.ProcessEnv;
  /** If set, none of the repository's code or packages may run, and this says what to do. */
  refusal?: string;
  /** For a download. */
  onProgress?(line: string): void;
  /** Told how much of a file's matrix is done, from 0 to 1. */
  onShare?(share: number): void;
}

/** What the stages need from outside. */
export interface Dependencies extends Pick<Host, 'env' | 'onShare'> {
  root: string;
  /** Set only if the host allows it and a suite asks for it, so a base cannot bring it in. */
  entailments?: Entailments;
  openRecording: typeof openRecording;
}

/** Refuses, before anything has run, what the suites need and the host does not allow. */
export function dependenciesFor({ root }: Project, suites: Suite[], host: Host): Dependencies {
  const { env, onShare, refusal } = host;
  const strategies = suites.flatMap((suite) => suite.strategies);
  const [userCode] = strategies.filter((entry) => strategyOf(entry).runsUserCode);
  if (refusal && userCode) {
    const message = `${quote(userCode.name)} runs the repository's code. ${refusal}`;
    throw new UserError(message, userCode.at);
  }
  const entailments = entailmentsFor(root, suites, host);
  return { root, env, onShare, entailments, openRecording };
}

function entailmentsFor(root: string, suites: Suite[], host: Host): Entailments | undefined {
  let entailments: Entailments | undefined;
  for (const { judge, folder } of suites) {
    if (judge?.use !== 'nli') continue;
    if (host.refusal) {
      const message = "The `nli` judge runs a package from the repository's node_modules.";
      throw new UserError(`${message} ${host.refusal}`, judge.at);
    }
    entailments ??= new Entailments(root, host.onProgress);
    try {
      entailments.admit(judge.model, folder);
    } catch (error) {
      throw error instanceof UserError ? new UserError(error.message, judge.at) : error;
    }
  }
  return entailments;
}
