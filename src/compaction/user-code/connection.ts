import { dirname, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { StrategyEntry } from '../../config/suite.js';
import { quote } from '../../text/phrases.js';
import { isError } from './answer.js';
import { type CompactRequest, callCompactor } from './call-compactor.js';
import { ALL_ELSE, Child, ChildFailure, type ChildOptions } from './child.js';

/** A way to call one compactor many times. */
export interface Connection {
  call(request: CompactRequest): Promise<unknown>;
  close(): void;
}

const ONE_LINE_EACH =
  'With `persistent`, it must read line after line, and print and flush one line for each without waiting for the end of its input.';

export function connect(
  { compactor, run, use, isPersistent }: StrategyEntry,
  childOptions: ChildOptions,
): Connection {
  if (compactor) return { call: (request) => callCompactor(compactor, request), close() {} };
  if (run && isPersistent) return persistentCommand(run, childOptions);
  if (run) return { call: (request) => callCommand(run, request, childOptions), close() {} };
  return workerConnection(
    isModulePath(use) ? pathToFileURL(resolve(childOptions.cwd, use)).href : use.toLowerCase(),
    childOptions,
  );
}

export const isModulePath = (use: string): boolean => /^\.{1,2}[\\/]/.test(use);

function parseOutput(output: string, child: Child, advice = ALL_ELSE): unknown {
  try {
    return JSON.parse(output.trim());
  } catch {
    throw child.failure(`Its output is not JSON: ${quote(output || 'nothing')}. ${advice}`);
  }
}

/** Giving up is the right answer to a summarizer that failed. */
function answerIfGivenUp(error: unknown, { summarizer }: CompactRequest): { error: string } {
  const hasGivenUp = error instanceof ChildFailure && error.exitCode;
  if (hasGivenUp && summarizer !== 'works') return { error: error.message };
  throw error;
}

/** ASCII is the same in every code page, and no reader takes an escaped U+2028 for a line's end. */
const asAsciiJson = (value: object): string =>
  JSON.stringify(value).replace(
    /[\u007f-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** A command gets its real summary afterwards, so it has no use for `replies`. */
const lineOf = ({ replies: _, ...request }: CompactRequest): string => asAsciiJson(request);

async function callCommand(
  command: string,
  request: CompactRequest,
  childOptions: ChildOptions,
): Promise<unknown> {
  const child = new Child(command, 'shell', 1, childOptions);
  try {
    return parseOutput(await child.finish(lineOf(request)), child);
  } catch (error) {
    return answerIfGivenUp(error, request);
  } finally {
    child.stop();
  }
}

/** One process answers the whole matrix. It is started again only if it has given up. */
function persistentCommand(command: string, childOptions: ChildOptions): Connection {
  // Python holds its output back when that goes to a pipe, and the answer would never come.
  const options = { ...childOptions, env: { PYTHONUNBUFFERED: '1', ...childOptions.env } };
  let child: Child | undefined;
  let lastAnswer: unknown;

  async function call(request: CompactRequest): Promise<unknown> {
    child ??= new Child(command, 'shell', 1, options);
    try {
      const line = await child.ask(lineOf(request), ONE_LINE_EACH);
      lastAnswer = parseOutput(line, child, `Print each answer on one line. ${ALL_ELSE}`);
      return lastAnswer;
    } catch (error) {
      child.stop();
      // A command that reports an error and then exits has never read this request.
      const hasExited = error instanceof ChildFailure && error.exitCode !== undefined;
      const hasLeftBefore = hasExited && isError(lastAnswer);
      [child, lastAnswer] = [undefined, undefined];
      return hasLeftBefore ? call(request) : answerIfGivenUp(error, request);
    }
  }
  return { call, close: () => child?.stop() };
}

/** One process loads the module once, for the whole matrix. */
function workerConnection(target: string, childOptions: ChildOptions): Connection {
  // The bundle script puts the worker beside each bundle.
  const worker = pathToFileURL(
    join(dirname(fileURLToPath(import.meta.url)), ['worker', 'js'].join('.')),
  ).href;
  // Imports in a script given on the command line are resolved from its working folder.
  const script = `import { serve } from ${JSON.stringify(worker)}; await serve((name) => import(name), ${JSON.stringify(target)});`;
  const child = new Child(
    process.execPath,
    ['--input-type=module', '--eval', script],
    3,
    childOptions,
  );
  return {
    async call(request) {
      const answer = JSON.parse(await child.ask(asAsciiJson(request)));
      if (answer.error && request.summarizer === 'works') throw child.failure(answer.error);
      return answer;
    },
    close: () => child.stop(),
  };
}
