import * as v from 'valibot';
import { mapping, oneOf } from '../../config/validate.js';
import { check } from '../../engine/check.js';
import { baseFromGit } from '../../engine/compare/base.js';
import { FAIL_ON, type FailOn, type Report } from '../../engine/report/report.js';
import { openProject } from '../../repository/project.js';
import type { Compactor } from '../../text/chat.js';
import { runAsync, runSync, type Task } from '../../text/task.js';
import { checkArgument } from './arguments.js';

export interface RunOptions {
  /** One or more invariants files. Default: all that are found in and below `cwd`. */
  file?: string | string[];
  /** Default: the current folder. */
  cwd?: string;
  /** Which gated losses make `passed` false. Default: `critical`. */
  failOn?: FailOn;
  /** A git ref to compare with. */
  base?: string;
  /** With `base`, only what got worse makes `passed` false. */
  onlyNew?: boolean;
}

/** Its messages are those of the strategy's `shape`. */
// biome-ignore lint/suspicious/noExplicitAny: the file, not the type, says which shape it gets.
type AnyCompactor = Compactor<any>;

export interface AsyncRunOptions extends RunOptions {
  /** Compactors to test in this process, by name. One that the file does not list under `strategies` is added and gated. */
  strategies?: Record<string, AnyCompactor> | AnyCompactor[];
  /** Cancels the run, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

const optionsSchema = mapping({
  file: v.optional(v.union([v.string(), v.array(v.string())]), []),
  cwd: v.optional(v.string(), '.'),
  failOn: v.optional(oneOf(FAIL_ON), 'critical'),
  base: v.optional(v.string()),
  onlyNew: v.optional(v.boolean()),
});

function checkWith(options: RunOptions, compactors?: Record<string, Compactor>): Task<Report> {
  const { file, cwd, base: ref, ...gate } = checkArgument('options', optionsSchema, options);
  const project = openProject(cwd, [file].flat());
  const base = baseFromGit(project.root, ref, project.tree);
  return check(project, { ...gate, base, compactors }, { env: process.env });
}

/** Runs every invariant through its strategies and sizes. Throws a `UserError` if the run cannot be made. */
export function runTests(options: RunOptions = {}): Report {
  return runSync(checkWith(options));
}

/** The same, and it also runs plug-ins and an `nli` judge's model. */
export async function runTestsAsync({
  strategies = {},
  signal,
  ...options
}: AsyncRunOptions = {}): Promise<Report> {
  const named = Array.isArray(strategies)
    ? Object.fromEntries(
        strategies.map((one, index) => [one?.name || `compactor-${index + 1}`, one]),
      )
    : strategies;
  checkArgument('options.strategies', v.record(v.string(), v.function()), named);
  checkArgument('options.signal', v.optional(v.instance(AbortSignal)), signal);
  return runAsync(checkWith(options, named), signal);
}
