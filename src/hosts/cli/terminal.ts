import type { Host } from '../../engine/dependencies.js';
import { inert } from '../../text/phrases.js';
import { progressBar } from './progress.js';

export const print = (text: string): void => void process.stdout.write(text);

/** For what is not part of a command's result, so that piped output stays clean. */
export const tell = (line: string): void => void process.stderr.write(`${line}\n`);

/** At a command line, the user is running their own code. */
export const HOST: Host = {
  env: process.env,
  onShare: progressBar('Testing'),
  onDownload(name) {
    tell(inert(`Downloading ${name}, once.`));
    return progressBar('Downloading');
  },
};

export function wantsColor(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY === true && TERM !== 'dumb';
}
