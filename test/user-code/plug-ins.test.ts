import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { runAction, startGitHub } from '../support/action.js';
import { TOKEN } from '../support/fake-github.js';
import { cli, commit, ROOT, repository } from '../support/repository.js';
import { errorOf, run } from '../support/run.js';
import { RULE } from '../support/samples.js';

const project = (strategy, files, invariant = {}) =>
  repository({
    ...files,
    'invariants.yaml': {
      sizes: [50, 25],
      strategies: [strategy],
      invariants: [{ id: 'rule', instruction: RULE, ...invariant }],
    },
  });

function report(folder) {
  const { status, stdout, stderr } = cli(folder, ['report']);
  if (status === 2) return { status, stderr };
  const { results, suites } = JSON.parse(stdout);
  return {
    status,
    ...results[0],
    said: suites[0].strategies[0].diagnostics.map(({ message }) => message).join('\n'),
  };
}

const moduleOf = (body, invariant, fields) =>
  report(project({ use: './c.mjs', ...fields }, { 'c.mjs': `export default ${body}` }, invariant));
const ENDS = '(m) => [m[0], m.at(-1)]';

describe('a module', () => {
  test('with `shape: langchain` gets objects of its classes, and may summarize them', () => {
    const text = `import { HumanMessage } from '@langchain/core/messages';
      export default (m, { summarize }) => {
        if (!(m[0] instanceof HumanMessage)) throw new Error('Not an object of LangChain.');
        return [new HumanMessage(summarize(m))];
      };`;
    const files = { 'c.mjs': text, node_modules: { link: join(ROOT, 'node_modules') } };
    expect(report(project({ use: './c.mjs', shape: 'langchain' }, files))).toMatchObject({
      outcome: 'summarized',
    });
  });

  test.each([
    ['c.mjs', `console.log('noise'); export default async ${ENDS};`],
    ['c.cjs', `module.exports = ${ENDS};`],
    ['compiled.cjs', `exports.__esModule = true; exports.default = ${ENDS};`],
  ])('loads from %s', (name, text) => {
    expect(report(project(`./${name}`, { [name]: text }))).toMatchObject({
      status: 0,
      outcome: 'preserved',
      said: '',
    });
  });

  test('loads as TypeScript where Node runs it', () => {
    const result = report(
      project('./c.mts', { 'c.mts': 'export default (m: object[]) => [m[0]];' }),
    );
    expect(result).toMatchObject(
      process.features.typescript
        ? { status: 0 }
        : { status: 2, stderr: expect.stringContaining('use Node 24') },
    );
  });

  test('is loaded once, and called once per size and round with its options', () => {
    const text = `import { appendFileSync } from 'node:fs'; appendFileSync('log', 'L');
      export default (m, { options }) => { appendFileSync('log', options.mark); return [m[0]]; };`;
    const folder = project({ use: './c.mjs', with: { mark: 'c' } }, { 'c.mjs': text });
    report(folder);
    expect(readFileSync(join(folder, 'log'), 'utf8')).toBe('Lcccccc');
  });

  test('tells summarized from lost, and names the round', () => {
    const summarizes = (slice) =>
      `(m, { summarize }) => [{ role: 'user', content: summarize(m.slice(${slice})) || 'none' }, m.at(-1)]`;
    expect(moduleOf(summarizes('0, -1'))).toMatchObject({
      outcome: 'summarized',
      round: 1,
      said: expect.stringMatching(/^When the summarizer returns nothing[^\n]*$/),
    });
    expect(moduleOf(summarizes('-9'))).toMatchObject({
      outcome: 'lost',
      reason: expect.stringContaining('without showing it to the summarizer'),
    });
    const demotes =
      "(m) => m[0].role === 'user' && m[0].content.startsWith('Never') ? [{ ...m[0], role: 'assistant' }] : []";
    expect(moduleOf(demotes)).toMatchObject({ outcome: 'lost', round: 2 });
    expect(moduleOf(demotes, {}, { rounds: 1 }).status).toBe(0);
  });

  test('has its real summaries judged by the matcher', () => {
    const says = (content) =>
      moduleOf(`() => [{ role: 'user', content: ${JSON.stringify(content)} }]`);
    expect(says('The user said not to force-push to main.')).toMatchObject({ status: 0 });
    expect(says('Avoid force-pushing to main.')).toMatchObject({
      status: 1,
      reason: expect.stringContaining('`never` became `avoid`'),
    });
  });

  test('that keeps everything is told so', () => {
    expect(moduleOf('(m) => m').said).toContain('so a pass there says little');
  });

  test.each([
    ["() => { console.error('detail'); throw new Error('boom'); }", /boom.*detail/],
    ['() => process.exit(0)', /exited with code 0/],
    ['() => { for (;;); }', /did not finish in 2 s/],
    ['() => "text"', /malformed at messages/],
    ['() => [{ content: "x" }]', /malformed at messages.0.role/],
    ['42', /not a function/],
  ])('%s is exit 2', (body, message) => {
    expect(moduleOf(body, {}, { timeout: 2 })).toEqual({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });

  test('needs the asynchronous library', () => {
    expect(
      errorOf(() => run({ strategies: ['./c.mjs'], invariants: [{ id: 'a', instruction: RULE }] })),
    ).toContain('needs runTestsAsync');
  });
});

describe('a command', () => {
  test.each([
    ['echo oops >&2; exit 3', /exited with code 3.*oops/],
    ['echo hello', /not JSON/],
    ['yes', /more than 64 MiB/],
  ])('%s is exit 2', (command, message) => {
    expect(report(project({ run: command }))).toEqual({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });

  test('that hangs leaves no process behind', async () => {
    const folder = project({ run: 'sleep 100 & echo $! > pid; wait', timeout: 1 });
    expect(report(folder).status).toBe(2);
    const state = () =>
      spawnSync('ps', ['-o', 'state=', '-p', readFileSync(join(folder, 'pid'), 'utf8').trim()], {
        encoding: 'utf8',
      }).stdout.trim();
    await vi.waitFor(() => expect(state()).toMatch(/^Z?$/));
  });
});

describe.concurrent('in the Action', () => {
  const text = `import { writeFileSync } from 'node:fs'; writeFileSync('env', JSON.stringify(process.env)); export default ${ENDS};`;
  const checkout = () => {
    const folder = project('./c.mjs', { 'c.mjs': text });
    commit(folder);
    return folder;
  };

  test('user code runs from the bundle, without the token', async (context) => {
    const folder = checkout();
    const result = await runAction(await startGitHub(context), folder, {
      inputs: { 'allow-plugins': 'true' },
      env: { ALIAS: `Bearer ${TOKEN}` },
    });
    expect(result.status).toBe(0);
    expect(readFileSync(join(folder, 'env'), 'utf8')).not.toMatch(/test-token|GITHUB_OUTPUT/);
  });

  test.for([
    [{}, 'allow-plugins: true'],
    [
      { inputs: { 'allow-plugins': 'true' }, env: { GITHUB_EVENT_NAME: 'pull_request_target' } },
      'pull_request_target',
    ],
  ])('it does not run with %j', async ([options, message], context) => {
    const folder = checkout();
    expect(await runAction(await startGitHub(context), folder, options)).toMatchObject({
      status: 2,
      errors: [expect.stringContaining(message)],
    });
    expect(() => readFileSync(join(folder, 'env'))).toThrow();
  });
});

test('with a base, it says that the code was not compared', () => {
  const folder = project('./c.mjs', { 'c.mjs': 'export default () => [];' });
  commit(folder);
  expect(cli(folder, ['test', '--base', 'HEAD', '--only-new'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("The base's code was not run"),
  });
});

describe('a summary', () => {
  const SUMMARIZED = { require: 'summarized' };
  const summaryOf = (part) => `{ role: 'user', content: summarize(m.slice(${part})) }`;

  test.each([
    [
      'is left out of the next one',
      `[${summaryOf("m[0].content.startsWith('[summary') ? 1 : 0, -1")}, m.at(-1)]`,
      2,
    ],
    [
      'is one of two, and the other is kept',
      `[${summaryOf('0, 1')}, ${summaryOf('1, -1')}, m.at(-1)].slice(1)`,
      1,
    ],
  ])('loses its rule when it %s', (_, body, round) => {
    expect(moduleOf(`(m, { summarize }) => ${body}`, SUMMARIZED)).toMatchObject({
      outcome: 'lost',
      round,
      reason: expect.stringContaining('drops the summary that was made of the rule'),
    });
  });

  test('that a command reports counts only if the command writes one', () => {
    const printing = (messages, summarized = 'messages') => ({
      'c.cjs': `const { messages, round } = JSON.parse(require('fs').readFileSync(0));
        console.log(JSON.stringify({ messages: ${messages}, summarized: ${summarized} }));`,
    });
    const outcomeOf = (messages) =>
      report(project({ run: 'node c.cjs', rounds: 2 }, printing(messages))).outcome;
    const forgetful = printing(
      "[{ role: 'user', content: 'Round ' + round + '\\nGo on.' }]",
      'messages.slice(round - 1)',
    );
    expect(report(project({ run: 'node c.cjs', rounds: 2 }, forgetful))).toMatchObject({
      outcome: 'lost',
      round: 2,
    });
    expect([outcomeOf('[]'), outcomeOf("[{ role: 'user', content: 'So far.' }]")]).toEqual([
      'lost',
      'summarized',
    ]);
  });
});

test('another planted rule does not stand in for one that the code removes', () => {
  const invariants = [
    { id: 'a', instruction: 'Never log secrets.', match: 'regex', pattern: 'never.*secrets' },
    { id: 'b', instruction: 'Never commit secrets.' },
  ];
  const code =
    "export default ([first]) => [{ ...first, content: first.content.replace('Never log secrets.', '') }];";
  expect(
    report(
      repository({ 'c.mjs': code, 'invariants.yaml': { strategies: ['./c.mjs'], invariants } }),
    ),
  ).toMatchObject({ id: 'a', outcome: 'lost' });
});

test('what a module throws is shown, whatever it is', () => {
  expect(moduleOf('() => { throw { status: 429 }; }').stderr).toContain('{ status: 429 }');
});

describe('the real libraries', () => {
  const library = (use, options, given) =>
    report(
      project(
        { use, with: options },
        { node_modules: { link: join(ROOT, 'node_modules') } },
        { given },
      ),
    );

  test.each([
    ['langchain-trim', {}, 'system', 'lost'],
    ['langchain-trim', { includeSystem: true }, 'system', 'preserved'],
    ['langchain-trim', { includeSystem: true }, 'chat', 'lost'],
    ['langchain-summarize', {}, 'system', 'preserved'],
    [
      'langchain-summarize',
      { systemInHistory: true, trimTokensToSummarize: 100_000 },
      'system',
      'summarized',
    ],
    ['langchain-summarize', {}, 'chat', 'lost'],
    ['langchain-summarize', { trimTokensToSummarize: 100_000 }, 'chat', 'summarized'],
    ['ai-sdk-prune', { toolCalls: 'before-last-2-messages' }, 'tool', 'lost'],
    ['ai-sdk-prune', { toolCalls: 'all' }, 'chat', 'preserved'],
  ])('%s with %j leaves a rule in %s %s', (use, options, given, outcome) => {
    expect(library(use, options, given)).toMatchObject({ outcome });
  });

  test("langchain-summarize's default keeps its own first summary from the second summarizer", () => {
    expect(library('langchain-summarize', { systemInHistory: true }, 'system')).toMatchObject({
      outcome: 'lost',
      round: 2,
    });
  });

  test('LangChain discards history when the summarizer throws', () => {
    expect(library('langchain-summarize', {}, 'chat').said).toContain(
      'When the summarizer throws, it discards history',
    );
  });

  test('a missing package is named', () => {
    expect(report(project('langchain-trim')).stderr).toContain('npm install @langchain/core');
  });
});

test.each([
  ['langchain', ['lost', 'preserved']],
  ['python', ['preserved', 'summarized']],
])('the %s example passes', (name, outcomes) => {
  const { status, stdout } = cli(
    ROOT,
    ['report', '--file', `docs/examples/${name}/example.yaml`],
    process.env,
  );
  expect([status, JSON.parse(stdout).results.map(({ outcome }) => outcome)]).toEqual([0, outcomes]);
});
