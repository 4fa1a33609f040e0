import * as v from 'valibot';
import { mapping, oneOf } from '../config/validate.js';
import { openProject } from '../repository/project.js';
import { FAIL_ON, type FailOn, type Report } from '../results/report.js';
import { runProject, runProjectAsync } from '../results/run.js';
import { checkArgument } from './arguments.js';

export interface RunOptions {
  /** One or more invariants files. Default: all that are found in and below `cwd`. */
  file?: string | string[];
  /** Default: the current folder. */
  cwd?: string;
  /** Which gated losses make `passed` false. Default: `critical`. */
  failOn?: FailOn;
}

const optionsSchema = mapping({
  file: v.optional(v.union([v.string(), v.array(v.string())]), []),
  cwd: v.optional(v.string(), '.'),
  failOn: v.optional(oneOf(FAIL_ON), 'critical'),
});

/** Runs every invariant through its strategies and sizes. Throws a `UserError` if the run cannot be made. */
export function runTests(options: RunOptions = {}): Report {
  const { file, cwd, failOn } = checkArgument('options', optionsSchema, options);
  return runProject(openProject(cwd, [file].flat()), failOn);
}

/** The same, and it also runs plug-ins and embeddings. */
export async function runTestsAsync(options: RunOptions = {}): Promise<Report> {
  const { file, cwd, failOn } = checkArgument('options', optionsSchema, options);
  return runProjectAsync(openProject(cwd, [file].flat()), failOn, {});
}
