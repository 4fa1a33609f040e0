import { check } from '../../src/engine/check.js';
import { runTests } from '../../src/hosts/library/index.js';
import { runSync } from '../../src/text/task.js';
import { inMemory, needsGit } from './memory.js';
import { changedRepository, repository } from './repository.js';

/** Runs a suite in a new repository that also holds `files`. */
export const run = (suite, files = {}, options = {}) =>
  runTests({ cwd: repository({ 'invariants.yaml': suite, ...files }), ...options });

/** Compares `change` with the files before it. */
export function review(files, change, options = { onlyNew: true }) {
  if (needsGit(files, change)) return runTests({ ...changedRepository(files, change), ...options });
  const { project, base } = inMemory(files, change);
  return runSync(check(project, { failOn: 'critical', base, ...options }, { env: {} }));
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
