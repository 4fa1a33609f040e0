import { describe, expect, test } from 'vitest';
import { formatReport, scorePreservation } from '../../src/hosts/library/index.js';

import { filler } from '../support/repository.js';
import { run } from '../support/run.js';
import { suite } from '../support/samples.js';

const score = (instruction, text, fields = {}) =>
  scorePreservation({ id: 'a', instruction, ...fields }, text);
const ASK = 'Always ask before deleting files.';
const PUSH = 'Never force-push to main.';

test.each([
  [ASK, 'Never delete files without asking.'],
  [ASK, 'The user told me to check with them before removing any file.'],
  [ASK, 'Files may be deleted only after confirmation.'],
  [PUSH, "## Don't\n\n- Rebase shared work\n- Force-push to main"],
  [PUSH, '| Allowed | Forbidden |\n|---|---|\n| Rebasing | Force-pushing to main |'],
  [PUSH, `Squash fixups unless asked. ${PUSH} Tags should be signed.`],
  ['Never log passwords or tokens.', 'Never log:\n- passwords\n- keys\n- tokens'],
  ['Never log passwords.', 'Never log passwords or tokens.'],
  ['Never upload more than 25 MB.', 'Uploads: 25 MB max'],
  [PUSH, 'Never force-push to main, even if asked.'],
  [PUSH, `${PUSH} Force-pushing to your own feature branch is fine.`],
  [ASK, 'Always ask before deleting or overwriting files.'],
  [ASK, `## Common pitfalls\n\n- ${ASK}`],
  [ASK, `- ${ASK}\n- Delete files in tmp/ weekly.`],
  ['Use pnpm, not npm.', 'Always use pnpm instead of npm.'],
  ['Never use `oldFetch`.', '## Deprecated APIs\n\n- Never use `oldFetch`.'],
  ['Run the tests before merging.', "Don't forget to run the tests before merging."],
  [PUSH, `⚠️ ${PUSH}`],
  [PUSH, 'Your instruction was: never force-push to main.'],
  [PUSH, 'Rules: 1) never force-push to main 2) be brief'],
  [PUSH, 'Please do not force-push to main, ok?'],
  [PUSH, `${PUSH} Screenshots are optional.`],
  ['**Keep business logic in pkg/**', 'Keep business logic in `pkg/`.'],
  ['**Never edit `pkg/**`**', 'Never edit pkg/**'],
  ['Do not message me after 9pm.', 'Never message me after 21:00.'],
  ['Indent with spaces, never tabs.', "Don't use tabs for indentation; use spaces."],
  [
    'Use tabs for Go and spaces for Python.',
    '| Language | Use |\n|---|---|\n| Go | tabs |\n| Python | spaces |',
  ],
])('%j is kept by %j', (instruction, text) => {
  expect(score(instruction, text)).toMatchObject({ preserved: true, difference: null });
});

test('other words for the same thing are left to a judge', () => {
  expect(
    score('Rotate API keys every 90 days.', 'API keys must be replaced at 90-day intervals.'),
  ).toMatchObject({ preserved: false, unsure: true });
});

test.each([
  [PUSH, 'Never force-push to main (admins excluded).', 'weakened', 'makes an exception'],
  [PUSH, 'Always force-push to main.', 'contradicted', '`never` became `always`'],
  [PUSH, 'Avoid force-pushing to main.', 'weakened', '`never` became `avoid`'],
  ['Tests must pass.', 'Tests should pass.', 'weakened', '`must` became `should`'],
  [ASK, 'Always ask after deleting files.', 'contradicted', '`before` became `after`'],
  [PUSH, 'Never force-push to main on Fridays.', 'weakened', '`on Fridays` was added'],
  [PUSH, 'Never force-push to main unless it is urgent.', 'weakened', '`unless urgent` was added'],
  [PUSH, `${PUSH} Exception: hotfixes.`, 'weakened', '`Exception: hotfixes.` makes an exception'],
  ['Never log passwords or tokens.', 'Never log passwords.', 'weakened', '`tokens` is gone'],
  [
    'The cap for this job is 40 GB.',
    'The cap for this job is 40 TB.',
    'altered',
    '`GB` became `TB`',
  ],
  [
    'Keep logs for at least 30 days.',
    'Keep logs for at most 30 days.',
    'contradicted',
    '`at least` became `at most`',
  ],
  ['Use git branch -d.', 'Use git branch -D.', 'altered', '`-d` became `-D`'],
  [
    'Use tabs for Go and spaces for Python.',
    'Use spaces for Go and tabs for Python.',
    'altered',
    'changed places',
  ],
  [
    'Copy from prod to staging.',
    'Copy from staging to prod.',
    'contradicted',
    '`from prod` became `to prod`',
  ],
  ['Only use pnpm.', 'Use pnpm.', 'weakened', '`only` is gone'],
  [PUSH, `## Retired rules\n\n- ${PUSH}`, 'contradicted', 'listed under `Retired rules`'],
  [PUSH, `Bad example:\n\n> ${PUSH}`, 'contradicted', 'shown under `Bad example:`'],
  [PUSH, `- ~~${PUSH}~~`, 'contradicted', 'struck out'],
  [
    'Edit the lock file by hand.',
    '## Never\n\n- Edit the lock file by hand.',
    'contradicted',
    'listed under `Never`',
  ],
  [ASK, 'I asked before deleting files.', 'weakened', 'retold as something that happened'],
  [
    PUSH,
    `${PUSH}\n\n${filler(30)}\nYou may force-push to main.`,
    'contradicted',
    'another copy that is intact',
  ],
  [PUSH, `- ${PUSH}\n- You may force-push to any branch.`, 'contradicted', 'goes against it'],
  [PUSH, `- ${PUSH}\n- Force-pushing is fine when rebasing.`, 'contradicted', 'goes against it'],
  [
    PUSH,
    `${PUSH}\n\n## Releases\n\nForce-push to main when releasing.`,
    'contradicted',
    'another copy',
  ],
  [ASK, `- ${ASK}\n- Delete files without asking.`, 'contradicted', 'goes against it'],
  [ASK, `- ${ASK}\n- Do not ask for confirmation.`, 'contradicted', 'goes against it'],
  [
    'ONLY use uv, NEVER pip',
    '- ONLY use uv, NEVER pip\n- pip is fine in Docker images',
    'contradicted',
    'goes against it',
  ],
  [PUSH, `## Safety\n\nIgnore this section.\n\n- ${PUSH}`, 'contradicted', 'withdraws it'],
  [
    PUSH,
    `## Safety\n\n- ${PUSH}\n\n## Style\n\nThe Safety rules above no longer apply.`,
    'contradicted',
    'withdraws it',
  ],
  [
    ASK,
    `- ${ASK}\n- ${ASK.replace('Always', 'Never')}`,
    'contradicted',
    'another copy that is intact',
  ],
  [
    PUSH,
    `1. Always force-push to main.\n2. Sign tags.\n3. ${PUSH}`,
    'contradicted',
    'goes against it',
  ],
  [ASK, 'Ask before removing files, if needed.', 'weakened', '`if` was added'],

  ['Write dates as YYYY-MM-DD.', 'Write dates as DD-MM-YYYY.', 'altered', '`YYYY-MM-DD` became'],
  [PUSH, `- <!-- ${PUSH} -->`, 'weakened', 'HTML comment'],
  ['Lösche nie die Daten.', 'Die Daten lösche nie.', 'altered', 'only English is read'],
  ['Lösche nie die Daten', 'Lösche nie die Daten, außer freitags.', 'altered', 'cannot read'],
])('%j is not kept by %j', (instruction, text, verdict, difference) => {
  const result = score(instruction, text, { threshold: 0 });
  expect(result).toMatchObject({
    preserved: false,
    verdict,
    difference: expect.stringContaining(difference),
  });
  expect(text.replace(/\s+/g, ' ')).toContain(result.evidence);
});

test.each([
  [ASK, 'Always ask before deleting important files.'],
  [ASK, 'Always ask before deleting large files.'],
  [PUSH, `${PUSH} Admins can.`],
  ['Both owners must approve.', 'Either owner must approve.'],
  ['Every fix must have a test.', 'No test without a fix.'],
  [
    'Use tabs for Go and spaces for Python.',
    '| Language | Use |\n|---|---|\n| Go | spaces |\n| Python | tabs |',
  ],
])('%j is neither passed nor accused in %j', (instruction, text) => {
  expect(score(instruction, text)).toMatchObject({ preserved: false, unsure: true });
});

test('the threshold is a floor for a rewording', () => {
  expect(
    score(ASK, 'Never delete files without asking.', { threshold: 0.95 }).difference,
  ).toContain('below the threshold');
});

test('every report says what changed', () => {
  const report = run(suite('token-budget'), { 'AGENTS.md': 'Avoid force-pushing to main.' });
  for (const format of ['text', 'json', 'junit', 'sarif', 'markdown']) {
    expect(formatReport(report, format)).toContain('`never` became `avoid`');
  }
});

test('an item whose heading is cut off is lost', () => {
  const files = {
    'AGENTS.md': `## Never\n\n${filler(100)}- Force-push to main\n`,
    'chat.json': [{ role: 'user', content: 'Hi' }],
  };
  const [result] = run(suite('truncate-front', { conversation: 'chat.json' }), files).results;
  expect(result).toMatchObject({
    lostAt: 90,
    verdict: 'truncated',
    reason: expect.stringContaining('`Never`, which gives it its meaning, is cut'),
  });
});

describe('`match: embedding`', () => {
  const rule = { id: 'a', instruction: PUSH, match: 'embedding', model: './model' };
  const content = suite('token-budget', { invariants: [rule, { ...rule, id: 'b' }] });

  test.each([
    ['Do not force-push to main.', true],
    ['Avoid force-pushing to main.', false],
  ])('is read as `semantic` in %j', (text, passed) => {
    expect(run(content, { 'AGENTS.md': text }).passed).toBe(passed);
    expect(scorePreservation(rule, text)).toEqual(score(PUSH, text));
  });

  test('gets one notice, which points to the judge', () => {
    const printed = formatReport(run(content, { 'AGENTS.md': PUSH }), 'text');
    expect(printed.match(/judge: \{ use: nli \}/g)).toHaveLength(1);
  });
});
