import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { scratch } from './repository.js';

/** Other people's schemas, instruction files and logs. They are not ours to commit; see CONTRIBUTING.md. */
export const DATA = process.env.TEST_DATA && resolve(process.env.TEST_DATA);

export function unpack(name) {
  const folder = scratch();
  execFileSync('tar', ['-xzf', join(DATA, 'corpus', `${name}.tar.gz`), '-C', folder]);
  return join(folder, name);
}
