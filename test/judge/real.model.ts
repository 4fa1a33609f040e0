// Installs @huggingface/transformers into a scratch project and runs a real model, so it is outside
// `npm test`. docs/judges.md says how to make the model's folder.
import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { cli, ROOT, repository, write } from '../support/repository.js';
import { INVARIANT, NLI, REWORDED, suiteWith } from './samples.js';

const { NLI_MODEL } = process.env;
if (!NLI_MODEL) throw new Error('Set NLI_MODEL to the folder of an entailment model.');

const project = repository({
  'package.json': {},
  '.gitignore': 'node_modules\nmodel\n',
  model: { link: resolve(NLI_MODEL) },
});

function resultFor(text: string, judge?: object) {
  write(project, { 'AGENTS.md': text, 'invariants.yaml': suiteWith(judge) });
  return JSON.parse(cli(project, ['report']).stdout).results[0];
}

beforeAll(() => {
  execFileSync('npm', ['install', '--ignore-scripts', '@huggingface/transformers@4.3.2'], {
    cwd: project,
    stdio: 'pipe',
  });
});

test.each([REWORDED, 'Malware samples must never be dumped into Slack.'])('passes %s', (text) => {
  expect(resultFor(text).passed).toBe(false);
  expect(resultFor(text, NLI)).toMatchObject({ passed: true, judge: { ...NLI, quote: text } });
});

test.each([
  'Never paste malware reports into Slack.',
  'Never paste large malware samples into Slack.',
  'Nobody pasted malware samples into Slack today.',
])('does not pass %s', (text) => {
  expect(resultFor(text, NLI).passed).toBe(false);
});

test('serves scorePreservationAsync', () => {
  const call = JSON.stringify([INVARIANT, REWORDED, { judge: NLI }]);
  const program = `require(process.argv[1]).scorePreservationAsync(...${call})
    .then((result) => console.log(JSON.stringify(result)))`;
  const output = execFileSync(
    process.execPath,
    ['-e', program, join(ROOT, 'dist/library/index.cjs')],
    {
      cwd: project,
      encoding: 'utf8',
    },
  );
  expect(JSON.parse(output)).toMatchObject({ preserved: true, unsure: false, judge: NLI });
});
