import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { cli, repository } from '../support/repository.js';
import { RULE } from '../support/samples.js';

const project = (strategy, files = {}, invariant = {}) =>
  repository({
    ...files,
    'invariants.yaml': {
      sizes: [50, 25],
      strategies: [{ name: 'ours', persistent: true, ...strategy }],
      invariants: [{ id: 'rule', instruction: RULE, ...invariant }],
    },
  });

function report(folder, env = {}) {
  const { status, stdout, stderr } = cli(folder, ['report'], env);
  if (status === 2) return { status, stderr };
  const { results, suites } = JSON.parse(stdout);
  return { status, ...results[0], said: suites[0].strategies[0].diagnostics };
}

/** A command that runs `body` for each request, and notes each start and request in `log`. */
const serving = (body, fields = {}) =>
  project(
    { run: 'node c.cjs', ...fields },
    {
      'c.cjs': `const log = (text) => require('fs').appendFileSync('log', text + ' ');
        log('start');
        require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
          const { messages, round, summarizer } = JSON.parse(line);
          log(summarizer);
          const summary = 'Summary ' + round + '.';
          const trimmed = JSON.stringify({ messages: [messages[0]] });
          const summarized = JSON.stringify({
            messages: [{ role: 'user', content: summary }], summary, summarized: messages,
          });
          ${body}
        });`,
    },
  );

const logOf = (folder) => readFileSync(join(folder, 'log'), 'utf8').trim().split(' ');
const startsIn = (folder) => logOf(folder).filter((entry) => entry === 'start').length;

describe('a persistent command', () => {
  test('starts once, and gives the results of one that starts for each request', () => {
    const [kept, fresh] = [true, false].map((persistent) =>
      serving('console.log(summarized);', { persistent }),
    );
    const result = report(kept);
    expect(result).toMatchObject({
      outcome: 'summarized',
      said: [{ code: 'discards-history' }, { code: 'discards-history' }],
    });
    expect(report(fresh)).toEqual(result);
    expect([startsIn(kept), startsIn(fresh)]).toEqual([1, 8]);
  });

  test.each([
    ['blank lines', "console.log(''); console.log(trimmed); console.log(' ');"],
    ['CRLF and a BOM', "process.stdout.write('\\ufeff' + trimmed + '\\r\\n');"],
    ['noise on standard error', "console.error('noise'); console.log(trimmed);"],
    [
      'an answer in two pieces',
      'process.stdout.write(trimmed.slice(0, 9)); setTimeout(console.log, 10, trimmed.slice(9));',
    ],
  ])('may print %s', (_, body) => {
    expect(report(serving(body))).toMatchObject({ status: 0, outcome: 'preserved', said: [] });
  });

  test.each([
    ['answers with an error', `console.log('{"error": "no summary"}')`, 1],
    ['exits', 'process.exit(1)', 3],
    ['does both', `{ console.log('{"error": "no summary"}'); process.exit(1); }`, 3],
  ])('is right if it %s when the summarizer fails', (_, givingUp, starts) => {
    const folder = serving(
      `if (summarizer === 'works') console.log(summarized); else ${givingUp};`,
    );
    expect(report(folder)).toMatchObject({ outcome: 'summarized', said: [] });
    expect(logOf(folder)).toEqual(expect.arrayContaining(['throws', 'empty']));
    expect(startsIn(folder)).toBe(starts);
  });

  test.each([
    [
      'prints noise',
      "console.log('Loading'); console.log(trimmed);",
      /not JSON: `Loading`.*standard error/,
    ],
    [
      'prints noise after its answer',
      "console.log(trimmed + '\\nDone');",
      /more than one line.*`Done`/,
    ],
    ['answers twice', "console.log(trimmed + '\\n' + trimmed);", /more than one line/],
    [
      'indents its JSON',
      'console.log(JSON.stringify({ messages }, null, 2));',
      /not JSON.*one line/,
    ],
    ['answers with an error', `console.log('{"error": "no key"}');`, /failed\. no key/],
    [
      'crashes',
      "if (round === 2) throw new Error('boom'); console.log(trimmed);",
      /exited with code 1\. It printed.*boom/s,
    ],
    [
      'ends after one answer',
      'console.log(trimmed); process.exit(0);',
      /exited with code 0.*line after line/,
    ],
    [
      'ends with code 0 and no answer when the summarizer fails',
      "if (summarizer === 'throws') process.exit(0); console.log(summarized);",
      /exited with code 0/,
    ],
  ])('that %s is exit 2', (_, body, message) => {
    expect(report(serving(body))).toEqual({ status: 2, stderr: expect.stringMatching(message) });
  });

  test('that waits for the end of its input is told so', () => {
    expect(report(project({ run: 'cat > request', timeout: 1 }))).toEqual({
      status: 2,
      stderr: expect.stringMatching(/did not finish in 1 s.*end of its input/),
    });
  });

  test('that hangs when the summarizer fails has not given up', () => {
    const folder = serving("if (summarizer === 'works') console.log(summarized);", { timeout: 3 });
    expect(report(folder).stderr).toContain('did not finish in 3 s');
  });

  test.each([
    ['answers', `while read -r line; do echo '{"messages": []}'; done; wait`, 1],
    ['hangs', 'wait', 2],
    ['crashes', 'exit 3', 2],
  ])('that %s leaves no process behind', async (_, rest, status) => {
    const folder = project({ run: `sleep 100 & echo $$,$! > pids; ${rest}`, timeout: 2 });
    expect(report(folder).status).toBe(status);
    const pids = readFileSync(join(folder, 'pids'), 'utf8').trim();
    const states = () => spawnSync('ps', ['-o', 'state=', '-p', pids], { encoding: 'utf8' }).stdout;
    await vi.waitFor(() => expect(states()).toMatch(/^[Z\s]*$/));
  });
});

describe('a rule that is not ASCII', () => {
  const instruction = '不要删除数据库。 Never touch café\u2028“prod” 🚫.';

  test('reaches Python in any code page, which need not flush', () => {
    const text = `import json, sys
for line in sys.stdin:
    print(json.dumps({"messages": json.loads(line)["messages"][:1]}))`;
    const folder = project({ run: 'python3 c.py' }, { 'c.py': text }, { instruction });
    expect(report(folder, { PYTHONIOENCODING: 'cp1252' })).toMatchObject({ verdict: 'verbatim' });
  });

  test('may come back as UTF-8', () => {
    const text = `require('readline').createInterface({ input: process.stdin }).on('line', (line) =>
      console.log(JSON.stringify({ messages: [JSON.parse(line).messages[0]] })));`;
    const folder = project({ run: 'node c.cjs' }, { 'c.cjs': text }, { instruction });
    expect(report(folder)).toMatchObject({ verdict: 'verbatim' });
  });
});
