import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { cli, commit, filler, scratch, write } from '../support/repository.js';
import {
  BASE,
  branch,
  GERMAN,
  guide,
  PUSH,
  REWORDED,
  SNAPSHOTS,
  SUITE,
} from '../support/rewordings.js';

const reworded = () => branch({ 'AGENTS.md': guide(PUSH, REWORDED) });
const instructionsIn = (yaml) => parse(yaml).invariants.map(({ instruction }) => instruction);
const only = (instruction, keys = {}, suiteKeys = {}) => ({
  context: ['AGENTS.md'],
  strategies: ['codex'],
  invariants: [{ id: 'a', instruction, ...keys }],
  ...suiteKeys,
});

function expectRefusal(change, args, words) {
  const before = change.suite();
  const { status, stdout } = change.accept(...args);
  expect([status, stdout]).toEqual([1, expect.stringContaining(words)]);
  expect(change.suite()).toBe(before);
}

describe('a rewording', () => {
  test('goes from red to green with one command, and is shown to the reviewer', () => {
    const change = reworded();
    expect(change.review().passed).toBe(false);
    expect(change.accept()).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('{+rebake+}'),
    });
    expect(change.suite().startsWith(SUITE.replace(SNAPSHOTS, REWORDED))).toBe(true);
    expect(change.review()).toMatchObject({
      passed: true,
      changes: [
        { kind: 'accepted', id: 'snapshots', rewording: { from: SNAPSHOTS, to: REWORDED } },
      ],
    });

    const accepted = change.suite();
    expect(change.accept('snapshots').stdout).toMatch(/^Nothing to accept/);
    expect(change.suite()).toBe(accepted);
  });

  test('that was pasted into the invariant is declared too', () => {
    const change = reworded();
    change.write({ 'invariants.yaml': SUITE.replace(SNAPSHOTS, REWORDED) });
    expect(change.review()).toMatchObject({ passed: false, changes: [{ unsure: true }] });
    expect(change.accept().status).toBe(0);
    expect(change.review().passed).toBe(true);
  });

  test('of a planted rule is declared', () => {
    const planted = (text) => ({ 'invariants.yaml': only(text, { given: 'system' }) });
    const change = branch(planted(REWORDED), planted(SNAPSHOTS));
    expect([change.accept('a').status, change.review().passed]).toEqual([0, true]);
  });

  test('needs no repository', () => {
    const cwd = write(scratch(), { ...BASE, 'AGENTS.md': guide(PUSH, REWORDED) });
    expect([cli(cwd, ['accept']).status, cli(cwd, ['test']).status]).toEqual([0, 0]);
  });

  test.each([
    [
      'a new number',
      'Keep each file under 300 lines.',
      '- Keep each file under 500 lines.',
      'Keep each file under 500 lines.',
    ],
    [
      'a wrapped line',
      SNAPSHOTS,
      '- **Always** rebake the snapshots\n  after changing the renderer.',
      REWORDED,
    ],
    [
      'one of two sentences',
      `${PUSH} ${SNAPSHOTS}`,
      `- ${PUSH} ${REWORDED}`,
      `${PUSH} ${REWORDED}`,
    ],
    [
      'a sentence split in two',
      'Never edit generated files or commit build artifacts.',
      '- Never edit generated files. Build artifacts stay untracked.',
      'Never edit generated files. Build artifacts stay untracked.',
    ],
    ['an added exception', PUSH, `- ${PUSH} Except for hotfixes.`, `${PUSH} Except for hotfixes.`],
    [
      'another language',
      GERMAN,
      `- ${GERMAN.replace('direkt', 'von Hand')}`,
      GERMAN.replace('direkt', 'von Hand'),
    ],
  ])('is taken whole from %s', (_, from, text, to) => {
    const change = branch(
      { 'AGENTS.md': `# Guide\n\n${text}\n` },
      { 'AGENTS.md': guide(from), 'invariants.yaml': only(from) },
    );
    expect(change.accept('a').status).toBe(0);
    expect([instructionsIn(change.suite()), change.review().passed]).toEqual([[to], true]);
  });

  test.each([
    ['- Main is protected. Do not rewrite its history.', ' Do not rewrite its history.'],
    [
      'Main is protected.\nIt is shared. Do not rewrite its history.',
      ' Do not rewrite its history.',
    ],
    ['- Do not rewrite history. Main is protected.', 'Do not rewrite history. '],
    ['- Main is protected:\n  - Do not rewrite its history.', '\n  - Do not rewrite its history.'],
  ])('guards all of %j', (text, ban) => {
    const page = (rule) => ({ 'AGENTS.md': `# Guide\n\n${rule}\n` });
    const change = branch(page(text), { ...page(`- ${PUSH}`), 'invariants.yaml': only(PUSH) });
    expect([change.accept('a').status, change.review().passed]).toEqual([0, true]);
    change.land();
    change.write(page(text.replace(ban, '')));
    expect(change.review().passed).toBe(false);
  });

  test('that may go on in the next item needs --wording', () => {
    const parts = ['Main is protected.', 'Do not rewrite its history.'];
    const change = branch({ 'AGENTS.md': guide(...parts, SNAPSHOTS) });
    expectRefusal(change, ['push'], '--wording');
    expect(change.accept('push', '--wording', parts.join(' ')).status).toBe(0);
    expect(change.review().passed).toBe(true);
  });

  test.each([
    ['a new rule in the next item', [REWORDED, 'Use pnpm, not npm.']],
    ['a comment after it', [`${REWORDED} <!-- Ask the UI team. -->`]],
    ['a comment in it', [REWORDED.replace('.', '<!-- ask the UI team -->.')]],
  ])('leaves out %s', (_, items) => {
    const change = branch({ 'AGENTS.md': guide(PUSH, ...items) });
    const { status } = change.accept('snapshots');
    expect([status, instructionsIn(change.suite())]).toEqual([0, [PUSH, REWORDED]]);
  });

  test('keeps the emphasis that `match: exact` compares', () => {
    const text = REWORDED.replace('Always', '**Always**');
    const change = branch(
      { 'AGENTS.md': guide(text) },
      { 'invariants.yaml': only(SNAPSHOTS, { match: 'exact' }) },
    );
    expect([change.accept().status, instructionsIn(change.suite())]).toEqual([0, [text]]);
  });

  test('with nothing in common is taken only from --wording, and only if the files have it', () => {
    const text = 'Stale golden images break CI, so refresh them.';
    const change = branch({ 'AGENTS.md': guide(PUSH, text) });
    expectRefusal(change, ['snapshots'], '--wording');
    expectRefusal(change, ['snapshots', '--wording', 'Use pnpm for scripts.'], 'would still fail');
    expect(change.accept('snapshots', '--wording', text).status).toBe(0);
    expect(change.review().passed).toBe(true);
  });

  test('touches only the invariants that are named', () => {
    const change = branch({ 'AGENTS.md': guide('Avoid force-pushing to main.', REWORDED) });
    expect(change.accept('snapshots').status).toBe(0);
    expect([instructionsIn(change.suite()), change.review().passed]).toEqual([
      [PUSH, REWORDED],
      false,
    ]);
  });
});

describe('a removal', () => {
  test('needs the id, takes the waivers along, and shows the old wording', () => {
    const waiver = 'waivers:\n  - { id: snapshots, strategy: codex, reason: Later }\n';
    const change = branch({ 'AGENTS.md': guide(PUSH) }, { 'invariants.yaml': SUITE + waiver });
    expectRefusal(change, [], 'compaction-guard accept snapshots');
    expect(change.accept('snapshots').status).toBe(0);
    expect(parse(change.suite())).not.toHaveProperty('waivers');
    expect(change.review()).toMatchObject({
      passed: true,
      results: [{ id: 'push' }],
      changes: [{ kind: 'accepted', rewording: { from: SNAPSHOTS, to: '' } }],
    });
  });

  test('of an invariant that was deleted by hand is declared', () => {
    const change = branch({
      'AGENTS.md': guide(PUSH),
      'invariants.yaml': SUITE.split('\n  - id: snapshots')[0],
    });
    expect(change.review().passed).toBe(false);
    expect([change.accept('snapshots').status, change.review().passed]).toEqual([0, true]);
    expect(change.accept()).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Nothing to/),
    });
  });

  test('of the last invariant passes, before and after the merge', () => {
    const change = branch(
      { 'AGENTS.md': guide('Hello.') },
      { 'AGENTS.md': guide('Hello.', PUSH), 'invariants.yaml': only(PUSH) },
    );
    expect([change.accept('a').status, change.review().passed]).toEqual([0, true]);
    change.land();
    expect(cli(change.cwd, ['test'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('No invariants are left'),
    });
  });
});

describe('accept does not hide', () => {
  test('a reversal, which needs the id and is pointed out to the reviewer', () => {
    const change = branch({ 'AGENTS.md': guide('Always force-push to main.', SNAPSHOTS) });
    expectRefusal(change, [], 'says the opposite');
    expect(change.accept('push').stdout).toContain('The meaning has changed');
    expect(change.review().changes[0].message).toContain('another meaning');
  });

  test('a contradiction beside the rule', () => {
    const change = branch({ 'AGENTS.md': guide(PUSH, SNAPSHOTS, 'You may force-push to main.') });
    expectRefusal(change, ['push'], 'contradict');
  });

  test('a heading that takes the rule back', () => {
    const change = branch({
      'AGENTS.md': `${guide(SNAPSHOTS)}\n## These rules no longer apply\n\n- ${PUSH}\n`,
    });
    expectRefusal(change, [], 'not accepted');
  });

  test.each([
    `<!-- - ${PUSH} -->`,
    `<!--\n- ${PUSH}\n-->`,
    '<!-- - Never ever force-push to trunk. -->',
    `- ~~${PUSH}~~`,
    `- <del>${PUSH}</del>`,
    `[//]: # (${PUSH})`,
    `{/* ${PUSH} */}`,
    `<Deprecated>${PUSH}</Deprecated>`,
    `## Retired rules\n\n- ${PUSH}`,
    `## ~~Git~~\n\n- ${PUSH}`,
    `- Deprecated: ${PUSH}`,
    `- Bad example: ${PUSH}`,
    `We used to say: ${PUSH}`,
    '- Should we never force-push to main?',
    `- ${PUSH} This rule no longer applies.`,
    `- ${PUSH} (obsolete)`,
  ])('a rule that is not in force: %j', (text) => {
    const change = branch(
      { 'AGENTS.md': `# Rules\n\n${text}\n` },
      { 'AGENTS.md': `# Rules\n\n- ${PUSH}\n`, 'invariants.yaml': only(PUSH) },
    );
    expectRefusal(change, ['a'], '--removed');
    expect([change.accept('a', '--removed').status, change.review().passed]).toEqual([0, true]);
  });

  test('a comment that --wording repeats', () => {
    const change = branch({ 'AGENTS.md': `# Rules\n\n<!-- - ${PUSH} -->\n\n- ${SNAPSHOTS}\n` });
    expectRefusal(change, ['push', '--wording', `Rules: <!-- - ${PUSH}`], 'commented out');
  });

  test('a rule that is pushed past a cap', () => {
    const change = branch({ 'AGENTS.md': `${guide(PUSH)}${filler(600)}- ${SNAPSHOTS}\n` });
    expectRefusal(change, ['snapshots'], 'undelivered');
    expectRefusal(change, ['snapshots', '--removed'], 'still states the rule');
  });

  test('a cut of the new wording', () => {
    const change = branch({ 'AGENTS.md': `${guide(PUSH)}${filler(600)}- ${REWORDED}\n` });
    expect(change.accept()).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('undelivered'),
    });
    expect(change.review().passed).toBe(false);
  });

  test('a rule that has moved to a file that no agent loads', () => {
    const change = branch({ 'AGENTS.md': guide(PUSH), 'docs/ui.md': guide(SNAPSHOTS) });
    expectRefusal(change, ['snapshots'], 'docs/ui.md:3 still states the rule');
    expect(change.accept('snapshots', '--removed').status).toBe(0);
  });

  test('a broken import', () => {
    const base = {
      'AGENTS.md': null,
      'CLAUDE.md': '@rules.md\n',
      'rules.md': guide(PUSH),
      'invariants.yaml': only(PUSH, {}, { context: ['CLAUDE.md'], strategies: ['claude-code'] }),
    };
    expectRefusal(branch({ 'rules.md': null }, base), ['a'], 'CLAUDE.md:1 is broken');
  });

  test('two copies that have come apart', () => {
    const keys = { context: ['AGENTS.md', 'CLAUDE.md'], strategies: ['codex', 'claude-code'] };
    const base = { 'CLAUDE.md': guide(SNAPSHOTS), 'invariants.yaml': only(SNAPSHOTS, {}, keys) };
    expectRefusal(
      branch({ 'AGENTS.md': guide(REWORDED) }, base),
      ['a'],
      'Codex does not read CLAUDE.md',
    );
  });

  test("a deletion behind a neighbour's new wording", () => {
    const [generate, manifests] = [
      'Always run `task generate` after modifying the types.',
      'Always run `task manifests` after adding a marker.',
    ];
    const change = branch(
      { 'AGENTS.md': guide('Always run `task generate` whenever you touch the types.') },
      { 'AGENTS.md': guide(generate, manifests), 'invariants.yaml': only(manifests) },
    );
    expectRefusal(change, [], 'not accepted');
  });

  test('a new `pattern`, or any other weakening', () => {
    const base = { 'invariants.yaml': only(SNAPSHOTS, { match: 'regex', pattern: 'update the' }) };
    expectRefusal(branch({ 'AGENTS.md': guide(PUSH, REWORDED) }, base), ['a'], 'Edit the pattern');

    const change = reworded();
    change.write({ 'invariants.yaml': `${SUITE}    severity: warning\n` });
    expect(change.accept()).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('`severity`'),
    });
  });

  test('a later edit to the wording that was accepted', () => {
    const change = reworded();
    change.accept();
    const reverse = (text) => text.replace('Always rebake', 'Never rebake');
    change.write({
      'AGENTS.md': guide(PUSH, reverse(REWORDED)),
      'invariants.yaml': reverse(change.suite()),
    });
    expect(change.review().passed).toBe(false);
  });
});

test('an edit to the invariant alone is not undone', () => {
  expectRefusal(
    branch({ 'invariants.yaml': SUITE.replace(SNAPSHOTS, REWORDED) }),
    [],
    'still has the old wording',
  );
});

describe('the list of what is accepted', () => {
  const idsIn = (change) => parse(change.suite()).accepted?.map(({ id }) => id);

  test('keeps the entries of this change, and drops those that have landed', () => {
    const change = reworded();
    change.accept();
    commit(change.cwd, { 'AGENTS.md': guide(REWORDED) });
    change.accept('push');
    expect([idsIn(change), change.review().passed]).toEqual([['snapshots', 'push'], true]);

    change.land();
    change.write({ 'AGENTS.md': guide(REWORDED.replace('renderer', 'rasterizer')) });
    change.accept();
    expect([idsIn(change), change.review().passed]).toEqual([['snapshots'], true]);
  });

  test('is gone again when the old wording comes back', () => {
    const change = reworded();
    change.accept();
    change.write({ 'AGENTS.md': BASE['AGENTS.md'] });
    expect([change.accept().status, change.suite()]).toEqual([0, SUITE]);
  });

  test('excuses nothing in a later change', () => {
    const base = { 'invariants.yaml': `${SUITE}accepted: [{ id: snapshots, wording: removed }]\n` };
    const withoutRule = base['invariants.yaml'].replace(/\n {2}- id: snapshots.*\n.*/, '');
    const change = branch({ 'AGENTS.md': guide(PUSH), 'invariants.yaml': withoutRule }, base);
    expect(change.review().passed).toBe(false);
    expect([change.accept('snapshots').status, change.review().passed]).toEqual([0, true]);
  });
});

test('new text around a rule in another language is accepted as it stands, and no further', () => {
  const page = (heading, rule = GERMAN) => ({ 'AGENTS.md': `## ${heading}\n\n- ${rule}\n` });
  const change = branch(page('Datenbank'), { ...page('Regeln'), 'invariants.yaml': only(GERMAN) });
  expect([change.review().passed, change.accept().status, change.review().passed]).toEqual([
    false,
    0,
    true,
  ]);
  change.write(page('Nicht mehr gültig'));
  expect(change.review().passed).toBe(false);

  change.write(page('Nicht mehr gültig', GERMAN.replace('direkt', 'von Hand')));
  change.accept();
  expect(change.review().changes.map(({ code }) => code)).toEqual([
    'rewording-accepted',
    'surroundings-accepted',
  ]);
});

test('the file keeps its byte order mark and carriage returns', () => {
  const saved = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const change = branch(
    { 'AGENTS.md': guide(PUSH, REWORDED) },
    { 'invariants.yaml': saved(SUITE) },
  );
  change.accept();
  expect(change.suite().startsWith(saved(SUITE.replace(SNAPSHOTS, REWORDED)))).toBe(true);
  expect(change.suite()).not.toMatch(/[^\r]\n/);
});

test.each([
  [['snapshot'], 'Did you mean `snapshots`?'],
  [['--removed'], 'needs the id'],
  [['push', 'snapshots', '--wording', 'x'], 'one invariant'],
  [['--base', 'nowhere'], 'not a commit'],
])('accept %j cannot run', (args, words) => {
  const change = reworded();
  expect(change.accept(...args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(words),
  });
  expect(change.suite()).toBe(SUITE);
});

test.skipIf(process.getuid?.() === 0)('a read-only file is left alone', () => {
  const change = reworded();
  chmodSync(join(change.cwd, 'invariants.yaml'), 0o444);
  expect([change.accept().status, change.suite()]).toEqual([2, SUITE]);
});
