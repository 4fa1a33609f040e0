import { runTests } from '../../src/hosts/library/index.js';
import { commit, repository, write } from './repository.js';

/** Runs a suite in a new repository that also holds `files`. */
export const run = (suite, files = {}, options = {}) =>
  runTests({ cwd: repository({ 'invariants.yaml': suite, ...files }), ...options });

/** Commits `base`, and compares `change` with it. */
export function review(base, change, options = { onlyNew: true }) {
  const cwd = repository(base);
  commit(cwd);
  return runTests({ cwd: write(cwd, change), base: 'HEAD', ...options });
}

export function errorOf(work) {
  try {
    work();
  } catch (error) {
    if (error.name === 'UserError') return error.message;
    throw error;
  }
  throw new Error('Expected a UserError');
}

export const outcomes = (result) => result.sizes.map(({ outcome }) => outcome);
