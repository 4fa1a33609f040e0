import { describe, expect, test } from 'vitest';
import { cli, ROOT, repository } from '../support/repository.js';
import { RULE } from '../support/samples.js';

const project = (strategy, files) =>
  repository({
    ...files,
    'node_modules/compaction-guard': { link: ROOT },
    'invariants.yaml': {
      sizes: [50],
      strategies: [strategy],
      invariants: [{ id: 'rule', instruction: RULE }],
    },
  });

const moduleOf = (body) =>
  project('./c.mjs', {
    'c.mjs': `import { withPinnedRules } from 'compaction-guard';
      const user = (content) => ({ role: 'user', content });
      export default ${body};`,
  });

const commandOf = (answer) =>
  project(
    { run: 'node c.cjs', persistent: true },
    {
      'c.cjs': `const user = (content) => ({ role: 'user', content });
        require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
          const { messages: m, round } = JSON.parse(line);
          console.log(JSON.stringify(${answer}));
        });`,
    },
  );

const reportOf = (folder) => JSON.parse(cli(folder, ['report']).stdout);

const notesOf = (folder) =>
  reportOf(folder)
    .suites[0].strategies[0].diagnostics.filter(
      ({ code }) => code === 'replaced-without-summarizer',
    )
    .map(({ message }) => message);

describe('history that is replaced with no summarizer called', () => {
  test("is noted once, with the text in its place and the protocol's remedy", () => {
    const placeholder = "[user('Here is a summary:\\n\\nIt was too long.'), m.at(-1)]";
    const said =
      /^At 50%, round 1 replaces \d+ messages with `It was too long.`, and no summarizer/;
    expect(notesOf(moduleOf(`(m) => ${placeholder}`))).toEqual([
      expect.stringMatching(new RegExp(`${said.source}.*call \`summarize\``)),
    ]);
    expect(notesOf(commandOf(`{ messages: ${placeholder} }`))).toEqual([
      expect.stringMatching(new RegExp(`${said.source}.*report \`summarized\``)),
    ]);
  });

  test('is noted in a system message too', () => {
    expect(notesOf(moduleOf("() => [{ role: 'system', content: 'So far.' }]"))).toHaveLength(1);
  });

  test('is noted though other rounds do call one', () => {
    const answer =
      "round === 2 ? { messages: [user('Too long.')] } : { messages: [user('S' + round)], summarized: m }";
    expect(notesOf(commandOf(answer))).toEqual([expect.stringContaining('round 2 replaces')]);
  });

  test.each([
    ['a trimmer', '(m) => m.slice(-3)'],
    ['a trimmer that cuts a line', '(m) => [user(m.at(-1).content.slice(5, 40))]'],
    [
      'code that clears tool results',
      "(m) => m.map((one) => one.role === 'tool' ? { ...one, content: 'Cleared.' } : one)",
    ],
    [
      'withPinnedRules',
      `withPinnedRules((m) => m.slice(-3), ['${RULE}', 'Always reply in French.'])`,
    ],
    ['code that puts a rule back', `(m) => [user('Rules:\\n${RULE}'), m.at(-1)]`],
    ['a summarizer', "(m, { summarize }) => [user('So far. ' + summarize(m))]"],
  ])('is not said of %s', (_, body) => {
    expect(notesOf(moduleOf(body))).toEqual([]);
  });
});

test.each([
  ['drops the rule', '{ messages: [] }', /drops the rule/],
  ['summarizes it', "{ messages: [user('S' + round)], summarized: m }", /leaves the rule/],
  ['weakens it', "{ messages: [user('Avoid force-pushing to main.')] }", /changes the rule/],
  ['rewords it', "{ messages: [user('Never force-push to the trunk.')] }", /other words/],
  [
    'shows it weakened',
    `{ messages: [user('S' + round)], summarized: ['It is no longer true that: ${RULE}'] }`,
    /weaken it/,
  ],
])('a command that %s is not told to use withPinnedRules', (_, answer, reason) => {
  const { results } = reportOf(commandOf(answer));
  expect(results[0]).toMatchObject({
    reason: expect.stringMatching(reason),
    fix: expect.stringContaining('put it back word for word'),
  });
  expect(JSON.stringify(results)).not.toContain('withPinnedRules');
});

test('a summarizer sees a rule in the way that Python prints messages', () => {
  const shown =
    "m.slice(0, 3).map(({ content }) => `Message(content='` + content + `')`).join('\\n')";
  const answer = `{ messages: [user('S' + round)], summarized: round === 1 ? [${shown}] : m }`;
  expect(reportOf(commandOf(answer)).results[0].outcome).toBe('summarized');
});

test('the reason says that no summarizer was called, since a comment shows no notes', () => {
  expect(reportOf(commandOf("{ messages: [user('Too long.')] }")).results[0].reason).toBe(
    'At 50%, round 1 replaces the history with `Too long.`, and no summarizer was called.',
  );
});
