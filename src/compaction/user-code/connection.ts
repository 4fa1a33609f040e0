import { dirname, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { StrategyEntry } from '../../config/suite.js';
import { quote } from '../../text/phrases.js';
import { type CompactRequest, callCompactor } from './call-compactor.js';
import { Child, ChildFailure, type ChildOptions } from './child.js';

/** A way to call one compactor many times. */
export interface Connection {
  call(request: CompactRequest): Promise<unknown>;
  close(): void;
}

export function connect(
  { compactor, run, use }: StrategyEntry,
  childOptions: ChildOptions,
): Connection {
  if (compactor) return { call: (request) => callCompactor(compactor, request), close() {} };
  if (run) return { call: (request) => callCommand(run, request, childOptions), close() {} };
  return workerConnection(
    isModulePath(use) ? pathToFileURL(resolve(childOptions.cwd, use)).href : use.toLowerCase(),
    childOptions,
  );
}

export const isModulePath = (use: string): boolean => /^\.{1,2}[\\/]/.test(use);

async function callCommand(
  command: string,
  request: CompactRequest,
  childOptions: ChildOptions,
): Promise<unknown> {
  const child = new Child(command, 'shell', 1, childOptions);
  try {
    const output = await child.finish(JSON.stringify(request));
    try {
      return JSON.parse(output.trim());
    } catch {
      throw child.failure(
        `Its output is not JSON: ${quote(output || 'nothing')}. Print all else to standard error.`,
      );
    }
  } catch (error) {
    // Giving up is the right answer to a summarizer that failed.
    const gaveUp = error instanceof ChildFailure && error.exitCode !== undefined;
    if (gaveUp && request.summarizer !== 'works') return { error: error.message };
    throw error;
  } finally {
    child.stop();
  }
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
      const answer = JSON.parse(await child.ask(JSON.stringify(request)));
      if (answer.error && request.summarizer === 'works') throw child.failure(answer.error);
      return answer;
    },
    close: () => child.stop(),
  };
}
