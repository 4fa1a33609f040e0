import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { cli, ROOT, repository } from '../support/repository.js';

export const EXAMPLE = ['--file', 'example.yaml'];

export function copyOfExample(): string {
  const cwd = repository();
  cpSync(join(ROOT, 'docs/examples/summarizer'), cwd, { recursive: true });
  return cwd;
}

/** With no key and no address, `record` succeeds only if no answer is missing or stale. */
export function replay(cwd: string) {
  expect(cli(cwd, ['record', ...EXAMPLE])).toMatchObject({
    status: 0,
    stdout: 'Needs 0 calls: no answer is missing.\nexample.recording.json holds 12 answers.\n',
  });
  const { status, stdout } = cli(cwd, ['report', ...EXAMPLE]);
  expect([0, 1]).toContain(status);
  expect(cli(cwd, ['report', ...EXAMPLE]).stdout).toBe(stdout);
  return JSON.parse(stdout);
}
