import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { fetchPinned, PINNED_SCHEMAS } from '../../scripts/schemas.js';
import { SCHEMAS } from '../support/external-data.js';
import { ROOT, scratch, write } from '../support/repository.js';

const SCHEMA = '{ "type": "object" }';
const checksumOf = (content) => createHash('sha256').update(content).digest('hex');

async function served(status, body) {
  const server = createServer((_, response) => response.writeHead(status).end(body));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${server.address().port}/a/b.json`, sha256: checksumOf(SCHEMA) };
}

test('a damaged copy is replaced, and an intact one needs no server', async () => {
  const folder = write(scratch(), { 'b.json': 'damaged' });
  await fetchPinned(await served(200, SCHEMA), folder);
  await fetchPinned(await served(500, ''), folder);
  expect(readFileSync(join(folder, 'b.json'), 'utf8')).toBe(SCHEMA);
});

test.each([
  [404, SCHEMA, 'answered 404'],
  [200, 'something else', 'has SHA-256'],
])('the answer %i %s fails and writes nothing', async (status, body, message) => {
  const folder = scratch();
  await expect(fetchPinned(await served(status, body), folder)).rejects.toThrow(message);
  expect(readdirSync(folder)).toEqual([]);
});

test.skipIf(!SCHEMAS)('the schemas in use are the pinned ones', () => {
  for (const { url, sha256 } of PINNED_SCHEMAS) {
    expect(checksumOf(readFileSync(join(SCHEMAS, basename(url))))).toBe(sha256);
  }
});

test.each(['ci.yml', 'release.yml'])('%s requires the schemas', (name) => {
  const { jobs } = parse(readFileSync(join(ROOT, '.github/workflows', name), 'utf8'));
  const steps = Object.values(jobs).flatMap((job) => job.steps);
  expect(steps.find(({ run }) => run === '.ci/run').env.TEST_SCHEMAS).toBeTruthy();
});
