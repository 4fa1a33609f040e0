// Records the example afresh against a real chat server, so it is outside `npm test`.
import { expect, test } from 'vitest';
import { cliAsync } from '../support/fake-provider.js';
import { cli, write } from '../support/repository.js';
import { copyOfExample, EXAMPLE, replay } from './example.js';

const { OPENAI_BASE_URL, OPENAI_API_KEY } = process.env;
if (!OPENAI_BASE_URL) {
  throw new Error('Set OPENAI_BASE_URL to a chat server, such as http://localhost:8080/v1.');
}

// What a model keeps differs from run to run, so that is printed and not checked.
test('records a copy of the example, and replays it', async () => {
  const cwd = write(copyOfExample(), { 'example.recording.json': null });
  const env = { OPENAI_BASE_URL, OPENAI_API_KEY };
  const recorded = await cliAsync(cwd, ['record', ...EXAMPLE, '--timeout', '280'], env);
  expect(recorded.status, recorded.stderr).toBe(0);
  expect(recorded.stdout).not.toContain('dropped input');
  expect(replay(cwd).results).toHaveLength(4);
  console.log(cli(cwd, ['test', ...EXAMPLE]).stdout);
});
