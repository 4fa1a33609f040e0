import { CommanderError } from 'commander';
import { inert } from '../../text/phrases.js';
import { describeProblem, UserError } from '../../text/user-error.js';
import { createProgram } from './program.js';
import { tell } from './terminal.js';

function finish(exitCode: number): void {
  process.exitCode = exitCode;
}

function fail(error: unknown): void {
  // Commander has printed its own message. It also throws after `--help` and `--version`.
  if (error instanceof CommanderError) {
    finish(error.exitCode === 0 ? 0 : 2);
    return;
  }
  finish(2);
  if (error instanceof UserError) {
    for (const problem of error.problems) tell(`error: ${inert(describeProblem(problem))}`);
  } else {
    tell(`Internal error, please report it: ${(error as Error).stack}`);
  }
}

// `| head` closes the pipe early. That is no reason to change the verdict.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') finish(2);
});

// Nothing on standard error is part of a result.
process.stderr.on('error', () => {});

// VS Code runs this with Electron as Node, where Commander would expect other arguments.
createProgram(finish).parseAsync(process.argv, { from: 'node' }).catch(fail);
