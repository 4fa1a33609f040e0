import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runTests } from '../../src/hosts/library/index.js';
import { cli, commit, git, repository, write } from './repository.js';

export const PUSH = 'Never force-push to main.';
export const SNAPSHOTS = 'Always update the snapshots after changing the renderer.';
/** No check knows the new verb, so it is neither kept nor damaged. */
export const REWORDED = 'Always rebake the snapshots after changing the renderer.';
export const GERMAN = 'Führe niemals Migrationen direkt in der Produktion aus.';

export const guide = (...rules) => `# Guide\n\n${rules.map((rule) => `- ${rule}\n`).join('')}`;

export const SUITE = `# Our rules.
context: [AGENTS.md]
strategies: [codex]

invariants:
  # Git
  - id: push
    instruction: ${PUSH}

  - id: snapshots # asked for by the UI team
    instruction: ${SNAPSHOTS} # keep this short
`;
export const BASE = { 'AGENTS.md': guide(PUSH, SNAPSHOTS), 'invariants.yaml': SUITE };

/** A repository with `base` on main, and `change` committed on a branch. */
export function branch(change, base = {}) {
  const cwd = repository({ ...BASE, ...base });
  const baseCommit = commit(cwd);
  git(cwd, 'checkout', '-qb', 'work');
  commit(cwd, change);
  return {
    cwd,
    baseCommit,
    write: (files) => write(cwd, files),
    accept: (...args) => cli(cwd, ['accept', ...args]),
    suite: (file = 'invariants.yaml') => readFileSync(join(cwd, file), 'utf8'),
    review: () => runTests({ cwd, base: 'main' }),
    land() {
      commit(cwd);
      git(cwd, 'branch', '-f', 'main');
    },
  };
}
