// Other people's schemas, instruction files and logs are not ours to commit; see CONTRIBUTING.md.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { scratch } from './repository.js';

const { TEST_DATA, TEST_SCHEMAS } = process.env;

const dataHolds = (folder) => Boolean(TEST_DATA) && existsSync(join(TEST_DATA, folder));

function schemaFolder() {
  // A folder that was named is not looked into, so that a missing schema fails its test.
  if (TEST_SCHEMAS) return resolve(TEST_SCHEMAS);
  return dataHolds('schemas') ? resolve(TEST_DATA, 'schemas') : undefined;
}

/** The folder of the SARIF and JUnit schemas, if they are present or required. */
export const SCHEMAS = schemaFolder();

/** The folder that holds corpus/ and meaning/, if the corpora are present. */
export const DATA = dataHolds('corpus') ? resolve(TEST_DATA) : undefined;

export function unpack(name) {
  const folder = scratch();
  execFileSync('tar', ['-xzf', join(DATA, 'corpus', `${name}.tar.gz`), '-C', folder]);
  return join(folder, name);
}
