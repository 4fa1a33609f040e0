import { describe, expect, test } from 'vitest';
import { assess, assessIn } from '../../src/matching/assess.js';
import { Embeddings } from '../../src/matching/embedding/embeddings.js';
import { searchIn } from '../../src/matching/registry.js';
import { identityOf } from '../../src/text/coded.js';
import { Recent } from '../../src/text/recent.js';
import { runAsync, runSync } from '../../src/text/task.js';
import { repository, write } from '../support/repository.js';

const PUSH = 'Never force-push to main.';
const sourceOf = (text) => ({ origin: 'file', text });
const ruleOf = (instruction, fields = {}) => ({ id: 'a', instruction, ...fields });

describe('a rule that needs a model', () => {
  const rule = ruleOf('Never paste malware samples into Slack.', { match: 'embedding' });
  const text = 'Malware samples must never be copied into Slack.';
  /** A model that finds all texts alike. */
  const PACKAGE = {
    'node_modules/@huggingface/transformers/package.json': { main: 'index.js' },
    'node_modules/@huggingface/transformers/index.js':
      'exports.pipeline = async () => async () => ({ data: Float32Array.of(1) });',
  };

  test('waits for it, and gets its answer in one pass', async () => {
    const sources = [sourceOf(text)];
    const matches = await runAsync(searchIn(sources, new Embeddings(repository(PACKAGE)))(rule));
    expect(assess(rule, matches)).toMatchObject({ verdict: 'paraphrased', score: 1 });
    expect(assessIn(ruleOf(rule.instruction), sources).verdict).toBe('altered');
  });

  test('is refused to a caller that cannot wait, even once the model is loaded', async () => {
    const sources = [sourceOf(text)];
    const embeddings = new Embeddings(repository(PACKAGE));
    await runAsync(searchIn(sources, embeddings)(rule));
    expect(() => runSync(searchIn(sources, embeddings)(rule))).toThrow('needs runTestsAsync');
    expect(() => assessIn(rule, sources)).toThrow('needs runTestsAsync');
  });

  test('is refused where no model is on offer', async () => {
    await expect(runAsync(searchIn([sourceOf(text)])(rule))).rejects.toThrow('needs runTestsAsync');
  });

  test('tries again after the model failed to load', async () => {
    const root = repository(PACKAGE);
    const search = searchIn([sourceOf(text)], new Embeddings(root));
    const local = { ...rule, model: './model' };
    await expect(runAsync(search(local))).rejects.toThrow('does not exist');
    write(root, { 'model/config.json': {} });
    expect(assess(local, await runAsync(search(local))).verdict).toBe('paraphrased');
  });
});

describe('answers', () => {
  test('are shared by rules that say the same, across searches of one source', () => {
    const source = sourceOf(PUSH);
    const first = runSync(searchIn([source])(ruleOf(PUSH)));
    expect(runSync(searchIn([source])({ id: 'b', instruction: PUSH }))).toBe(first);
  });

  test.each([
    [{}, { instruction: 'Always sign tags.' }],
    [{}, { threshold: 1 }],
    [{}, { match: 'exact' }],
    [{ match: 'regex', pattern: 'main' }, { pattern: 'trunk' }],
    [{ match: 'regex', pattern: 'MAIN' }, { flags: '' }],
  ])('follow a rule with %j that is changed in place to %j', (fields, changes) => {
    const sources = [sourceOf('Do not force-push to main.')];
    const rule = ruleOf(PUSH, fields);
    expect(assessIn(rule, sources).verdict).toMatch(/verbatim|paraphrased/);
    Object.assign(rule, changes);
    expect(assessIn(rule, sources).verdict).toMatch(/missing|altered/);
  });

  test('never join the end of one source to the start of the next', () => {
    const sources = ['Never force-push', '', 'to main.'].map(sourceOf);
    expect(assessIn(ruleOf(PUSH), sources).verdict).not.toBe('verbatim');
  });
});

test('a cache forgets what is not used, and keeps what is', () => {
  const cache = new Recent(10);
  for (let key = 0; key < 100; key++) {
    cache.set(key, key);
    cache.get(0);
  }
  expect([0, 1, 99].map((key) => cache.get(key))).toEqual([0, undefined, 99]);
});

test('a difference is a code and plain data', () => {
  const differenceIn = (text) => assessIn(ruleOf(PUSH), [sourceOf(text)]).difference;
  expect(differenceIn('Always force-push to main.')).toMatchObject({
    code: 'words-changed',
    data: { before: 'never', after: 'always' },
  });
  const opposed = differenceIn(`${PUSH}\n\n## Releases\n\nForce-push to main when releasing.`);
  expect(JSON.parse(identityOf(opposed))).toEqual(['against-intact-copy', opposed.data]);
});
