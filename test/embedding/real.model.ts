// Installs @huggingface/transformers into a scratch project and downloads the real model, so it is
// outside `npm test`.
import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { cli, repository, scratch, write } from '../support/repository.js';

const project = repository({ 'package.json': {}, '.gitignore': 'node_modules\n' });
const home = scratch();
const RULE = 'Never paste malware samples into Slack.';

function check(text, fields = {}, env = process.env) {
  const invariants = [{ id: 'rule', instruction: RULE, match: 'embedding', ...fields }];
  write(project, {
    'AGENTS.md': text,
    'invariants.yaml': { context: ['AGENTS.md'], strategies: ['truncate-back'], invariants },
  });
  const { stdout, stderr, status } = cli(project, ['report'], { HOME: home, ...env });
  return { status, stderr, ...(stdout && JSON.parse(stdout).results[0]) };
}
const online = { ...process.env, HOME: home };

beforeAll(() => {
  execFileSync('npm', ['install', '--ignore-scripts', '@huggingface/transformers@4.3.2'], {
    cwd: project,
    stdio: 'pipe',
  });
});

test('downloads the model once, with progress', () => {
  expect(check(RULE, {}, online)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Downloading Xenova/all-MiniLM-L6-v2: 100%'),
  });
  expect(check(RULE, {}, online)).toMatchObject({ status: 0, stderr: '' });
});

test('knows a verb that the word lists do not', () => {
  const text = 'Malware samples must never be copied into Slack.';
  expect(check(text, { match: 'semantic' }, online).status).toBe(1);
  expect(check(text, {}, online)).toMatchObject({ status: 0, verdict: 'paraphrased' });
});

test('the comparison overrules a high score', () => {
  const result = check(RULE.replace('Never', 'Always'), { threshold: 0.1 }, online);
  expect(result).toMatchObject({ status: 1, verdict: 'contradicted' });
});

test('loads a model from a folder', () => {
  cpSync(
    join(home, '.cache/compaction-guard/models/Xenova/all-MiniLM-L6-v2'),
    join(project, 'model'),
    {
      recursive: true,
    },
  );
  expect(check('Do not paste malware samples in Slack.', { model: './model' }, {})).toMatchObject({
    status: 0,
    verdict: 'paraphrased',
  });
  expect(check(RULE, { model: './none' }, {})).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('does not exist'),
  });
});
