import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Host } from '../../engine/dependencies.js';
import type { Format, FormatOptions } from '../../reports/format.js';
import { UserError } from '../../text/user-error.js';
import { progressBar } from './progress.js';

export const print = (text: string): void => void process.stdout.write(text);

/** For what is not part of a command's result, so that piped output stays clean. */
export const tell = (line: string): void => void process.stderr.write(`${line}\n`);

/** At a command line, the user is running their own code. */
export const HOST: Host = { env: process.env, onProgress: tell, onShare: progressBar('Testing') };

export function wantsColor(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY === true && TERM !== 'dumb';
}

export function save(file: string, text: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  } catch (error) {
    throw new UserError(`The file cannot be written (${(error as NodeJS.ErrnoException).code}).`, {
      file,
    });
  }
}

export interface OutputFlags {
  format: Format;
  output?: string;
  category?: string;
}

/** Prints a report, or writes it where `-o` says, unless that is one of the run's `inputs`. */
export function deliver(
  { output, category }: OutputFlags,
  inputs: string[],
  format: (options: FormatOptions) => string,
): void {
  const real = (path: string) => (existsSync(path) ? realpathSync(path) : path);
  if (output && inputs.map(real).includes(real(output)))
    throw new UserError('The report would overwrite a file that this run reads.', { file: output });
  const text = format({ color: !output && wantsColor(), category });
  if (output) {
    save(output, text);
    tell(`Wrote ${output}`);
  } else print(text);
}
