#!/usr/bin/env node
import module from 'node:module';
import { CommanderError } from 'commander';
import { inert } from '../../text/phrases.js';
import { describeProblem, UserError } from '../../text/user-error.js';
import { createProgram } from './program.js';
import { tell } from './terminal.js';

// From Node 22, this spares later runs the parsing of the bundle.
(module as { enableCompileCache?(): void }).enableCompileCache?.();

// `| head` closes the pipe early. That is no reason to change the verdict.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.exitCode = 2;
});

try {
  await createProgram((exitCode) => {
    process.exitCode = exitCode;
  }).parseAsync();
} catch (error) {
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
  if (error instanceof UserError)
    for (const problem of error.problems) tell(`error: ${inert(describeProblem(problem))}`);
  else if (!(error instanceof CommanderError))
    tell(`Internal error, please report it: ${(error as Error).stack}`);
}
