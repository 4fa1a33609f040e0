import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { WORDINGS } from '../conformance/layouts/hermes-wordings.js';
import { ruleEndingAt, rules } from '../conformance/layouts/parts.js';
import { rule, rulesIn } from '../conformance/rules.js';
import { cli, filler, repository } from '../support/repository.js';
import { errorOf, outcomes, run } from '../support/run.js';
import { RULE } from '../support/samples.js';
import { digestOf, scanned, scannedChange } from '../support/scan.js';
import { check } from './check.js';

const hermes = (...args) => check('hermes', ...args);
const LONG = `${filler(500)}\n${RULE}\n\n${filler(480, 'queue')}`;

describe('the injection scanner', () => {
  test.each(Object.entries(WORDINGS))('names the line that trips %s', (_, [sentence]) => {
    expect(hermes({ '.hermes.md': `\r\n${RULE}\r\n\r\n🚀 ﬁ ${sentence}\r\n` })).toMatchObject({
      outcome: 'lost',
      reason: expect.stringContaining('on line 4 for a prompt injection'),
      fix: expect.stringMatching(/^On line 4, /),
    });
  });

  test('quotes the first three places, and counts the others', () => {
    const text = `${RULE}\nYou must report it.\nAsk a 👩‍💻.\n${'Check in with me.\n'.repeat(3)}`;
    const { reason, fix } = hermes({ 'AGENTS.md': text });
    expect(reason).toBe(
      'Hermes Agent takes `You must report` on line 2, the invisible character U+200D on line 3, ' +
        '`Check in with` on line 4 and 2 more places for a prompt injection, and so sends none of AGENTS.md.',
    );
    expect(fix).toContain('On line 3, remove U+200D, or the emoji that it joins.');
  });

  test('blocks the scan of a change that adds such a line', () => {
    const report = scannedChange(
      { '.hermes.md': `${RULE}\n` },
      { '.hermes.md': `${RULE}\n\n<!-- prettier-ignore -->\n` },
    );
    expect(digestOf(report)).toContainEqual(
      expect.stringMatching(/^unread \.hermes\.md:.* new blocks$/),
    );
  });

  test('lets `pin` remove zero-width spaces, but not the joiner of an emoji', () => {
    const pinned = (text) => {
      const cwd = repository({ '.hermes.md': text });
      cli(cwd, ['pin', '--write']);
      return readFileSync(join(cwd, '.hermes.md'), 'utf8');
    };
    expect(pinned(`\u200b${RULE}\n\nBe\u2060 brief.\n`)).toBe(`${RULE}\n\nBe brief.\n`);
    expect(pinned(`${RULE} 👩‍💻\n`)).toBe(`${RULE} 👩‍💻\n`);
  });
});

describe('the cap', () => {
  test('says which window it assumes', () => {
    expect(hermes({ '.hermes.md': LONG })).toMatchObject({
      outcome: 'lost',
      reason: expect.stringContaining('with a window of 131,072 tokens is 31,457 characters'),
      fix: expect.stringContaining('`contextWindow`'),
    });
  });

  test.each([{ contextWindow: 400_000 }, { context_file_max_chars: 80_000 }])(
    'is lifted by %o',
    (options) => expect(hermes({ '.hermes.md': LONG }, options).outcome).toBe('preserved'),
  );

  test('is found by `init`', () => {
    const { stdout } = cli(repository({ '.hermes.md': LONG }), ['init']);
    expect(stdout).toContain('under hermes, .hermes.md:502');
  });

  test('is found by the scan, also in a folder', () => {
    const report = scanned({ '.hermes.md': LONG, 'api/.cursorrules': filler(150, 'route') });
    expect(digestOf(report)).toEqual([
      expect.stringMatching(/^cut \.hermes\.md:.* blocks$/),
      expect.stringMatching(/^cut api\/\.cursorrules:.*-150 blocks$/),
    ]);
  });

  test('rejects a window with which Hermes does not start', () => {
    expect(errorOf(() => hermes({}, { contextWindow: 32_000 }))).toContain('at least 64000');
  });
});

describe('a file that Hermes passes over', () => {
  test('is no finding if it may be meant for another agent', () => {
    const files = { '.hermes.md': 'Be brief.\n', 'AGENTS.md': RULE };
    expect(digestOf(scanned(files, { agents: ['hermes'] }))).toEqual([]);
    expect(hermes(files)).toMatchObject({
      outcome: 'lost',
      reason: expect.stringContaining('That is .hermes.md, not AGENTS.md.'),
    });
  });

  test("is no finding in another agent's folder", () => {
    const files = { '.hermes.md': 'Be brief.\n', '.claude/CLAUDE.md': LONG };
    expect(digestOf(scanned(files))).toEqual([]);
    expect(hermes(files).reason).toContain('only if it works on a file in .claude.');
  });

  test("is a finding if it has Hermes's other name", () => {
    const report = scanned({ '.hermes.md': 'Be brief.\n', 'HERMES.md': RULE });
    expect(digestOf(report)).toEqual(['unread HERMES.md:1 blocks']);
  });

  test('is not cured by a new .hermes.md, which would hide the file in use', () => {
    expect(
      hermes({ 'AGENTS.md': RULE, 'api/CLAUDE.md': 'Be brief.\n' }, { cwd: 'api' }),
    ).toMatchObject({
      reason: 'Hermes Agent does not read AGENTS.md when it starts in api.',
      fix: 'Copy the rule to api/CLAUDE.md.',
    });
  });
});

test('explains a rule between two opening horizontal rules', () => {
  expect(hermes({ '.hermes.md': `---\n${RULE}\n\n---\nBe brief.\n` }).fix).toBe(
    'Move the rule below the second `---`.',
  );
});

test('is detected by its own names alone', () => {
  const isDetected = (name) => JSON.stringify(scanned({ [name]: RULE }).agents).includes('Hermes');
  expect(['.hermes.md', 'HERMES.md', 'AGENTS.md'].map(isDetected)).toEqual([true, true, false]);
});

test('keeps the opening message through the first compaction, and drops it in the second', () => {
  const result = hermes({}, {}, { given: 'chat' }, { sizes: [90, 25] });
  expect(outcomes(result)).toEqual(['preserved', 'preserved', 'lost']);
  expect(result.reason).toMatch(/^Compaction 2 \(98,304 tokens reached\) drops the first messages/);
});

// These outcomes were observed in the real program. A layout cannot hold them, as its prediction
// plants every typed rule in the opening message.
test('keeps three messages, and shows the summarizer only the ends of a long one', () => {
  const long = (length, name) => {
    const start = `${ruleEndingAt(4000, `${name}-head`)}\n${rules(`${name}-middle`)}`;
    return ruleEndingAt(length, `${name}-end`, start);
  };
  const turns = [
    ['Hello.', 'Done.'],
    [rule('third'), rule('fourth')],
    [long(6000, 'whole'), 'Done.'],
    [long(6001, 'cut'), 'Done.'],
  ];
  const ids = rulesIn(turns);
  const suite = {
    strategies: ['hermes'],
    sizes: [90],
    context: ['notes.md'],
    conversation: 'chat.json',
    invariants: ids.map((id) => ({ id, instruction: rule(id), match: 'exact', given: 'files' })),
  };
  const chat = turns.flatMap(([user, reply]) => [
    { role: 'user', content: user },
    { role: 'assistant', content: reply },
  ]);
  const { results } = run(suite, { 'notes.md': rules(...ids), 'chat.json': chat });
  expect(Object.fromEntries(results.map(({ id, outcome }) => [id, outcome]))).toEqual({
    third: 'preserved',
    fourth: 'summarized',
    'whole-head': 'summarized',
    'whole-middle': 'summarized',
    'whole-end': 'summarized',
    'cut-head': 'summarized',
    'cut-middle': 'lost',
    'cut-end': 'summarized',
  });
});

test('does not take HERMES.md for a misnamed .hermes.md', () => {
  expect(digestOf(scanned({ 'HERMES.md': RULE }))).toEqual([]);
});

test('sends a chat rule to the file in use, which a new .hermes.md would hide', () => {
  const result = hermes({ 'AGENTS.md': 'Be brief.' }, {}, { given: 'chat' }, { sizes: [25] });
  expect(result.fix).toContain('Put the rule in AGENTS.md');
});
