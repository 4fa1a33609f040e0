import * as core from '@actions/core';
import { SCAN_MODES } from '../../engine/check.js';
import { FAIL_ON } from '../../engine/report/report.js';
import { DEFAULT_CATEGORY } from '../../reports/format.js';
import { quote } from '../../text/phrases.js';
import { suggest, UserError } from '../../text/user-error.js';

const DEFAULT_TIMEOUT_SECONDS = 120;
const MAX_TIMEOUT_SECONDS = 3600;

export type Inputs = ReturnType<typeof readInputs>;

/**
 * The runner supplies action.yml's defaults. They are repeated for an input set to an empty
 * expression.
 */
export function readInputs() {
  return {
    files: core.getMultilineInput('files').filter(Boolean),
    token: core.getInput('github-token'),
    failOn: choice('fail-on', FAIL_ON),
    scan: choice('scan', SCAN_MODES),
    onlyNew: choice('only-new', ['false', 'true']) === 'true',
    uploadSarif: choice('upload-sarif', ['true', 'false']) === 'true',
    sarifFile: core.getInput('sarif-file'),
    category: core.getInput('category') || DEFAULT_CATEGORY,
    comment: choice('comment', ['on-loss', 'always', 'never']),
    allowPlugins: choice('allow-plugins', ['false', 'true']) === 'true',
    workingDirectory: core.getInput('working-directory') || '.',
    timeoutSeconds: seconds('api-timeout'),
  };
}

/** The first option is the default. */
function choice<const Options extends readonly [string, ...string[]]>(
  name: string,
  options: Options,
): Options[number] {
  const value = core.getInput(name) || options[0];
  if (options.includes(value.toLowerCase())) return value.toLowerCase();
  throw new UserError(
    `The input ${quote(name)} cannot be ${quote(value)}. ${suggest(value, options)}`,
  );
}

function seconds(name: string): number {
  const value = Number(core.getInput(name) || DEFAULT_TIMEOUT_SECONDS);
  if (value > 0 && value <= MAX_TIMEOUT_SECONDS) return value;
  throw new UserError(
    `The input ${quote(name)} must be a number of seconds, at most ${MAX_TIMEOUT_SECONDS}.`,
  );
}
