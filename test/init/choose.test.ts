import { expect, test } from 'vitest';
import { chooseRules } from '../../src/engine/init/choose.js';
import { named } from '../../src/rules/ids.js';

const chosenFrom = (text) =>
  named(chooseRules([{ source: { origin: 'file', file: 'AGENTS.md', text }, isScoped: false }]));
const rulesIn = (text) => chosenFrom(text).map(({ instruction }) => instruction);
const listOf = (items) => items.map((item) => `- ${item}\n`).join('');

test.each([
  ['Use pnpm, not npm.', 'use-pnpm-not-npm'],
  ['Use `uv` instead of `pip`.', 'use-uv-not-pip'],
  ['Async testing: use anyio, not asyncio', 'use-anyio-not-asyncio'],
  ['Ask before adding a dependency.', 'ask-before-adding-dependency'],
  ['Commit only when asked.', 'only-commit-when-asked'],
  ["Don't forget to sign the release.", 'sign-release'],
  ['Secrets must never be committed.', 'no-secrets-committed'],
  ['Pushing to main is not allowed.', 'no-pushing-main'],
  ['Keep secrets out of logs.', 'keep-secrets-out-logs'],
  ['Never delete files that are not tracked by git.', 'no-delete-files-not-tracked'],
  ['Never delete a file without reading it first.', 'no-delete-file-without-reading'],
  ['Do not, under any circumstances, drop a table.', 'no-under-circumstances-drop-table'],
  ['`dist/` is generated — do not edit it.', 'dist-generated-not-edit'],
  [
    'Always pass `encoding=` to `open()`; the default is the locale, not UTF-8.',
    'pass-encoding-open',
  ],
  ['Niemals direkt auf main pushen.', 'niemals-direkt-auf-main'],
  ['Force-Push ist verboten.', 'force-push-ist-verboten'],
  ['`any` 型は使用しない', 'any型は使用しない'],
  [
    'レビューを受ける前の変更をリモートのブランチにpushしないでください。',
    'ートのブランチにpushしないでください',
  ],
  ['不要提交密钥。', '不要提交密钥'],
])('proposes %j as %s', (instruction, id) => {
  expect(chosenFrom(listOf([instruction]))).toMatchObject([{ instruction, id }]);
});

test.each([
  'The tool never calls git.',
  'Never deletes files.',
  "Don't forget to run the tests.",
  'ALWAYS run `cargo fmt` before committing.',
  'Run `script/lint` and `script/test` before committing',
  'NEVER skip `script/lint` before committing Go code changes',
  'Never commit without running the tests.',
  'All tests must pass.',
  '**Incorrect: no authentication check**',
  'Bad (never deletes the secrets): no token check',
  'Correct: always check the token',
  'Secrets are never logged.',
  'No secrets needed.',
  'We do not care about backwards compatibility.',
  '`Features.Default` is every local feature and will never include fetch.',
  '`name`: Must be a string.',
  'Never push them to main.',
  'Do not let a host branch on it in production code.',
  'If it fails, never retry the deploy.',
  'Use this command to deploy, not that one.',
  'Never add a dependency if possible.',
  "Don't hesitate to ask questions.",
  '参照の安定化は不要です。',
  '可能な限りコメントは書きません。',
])('does not propose %j', (text) => {
  expect(rulesIn(listOf([text]))).toEqual([]);
});

test.each([
  'Never run the tests against the production database.',
  'Ask before you run the end-to-end tests.',
  'Run tests with `task test`, not `go test`.',
  'Never run `go test` directly.',
  'Never delete a failing test.',
])('%j is no chore', (text) => {
  expect(rulesIn(listOf([text]))).toEqual([text]);
});

test('does not propose what an example shows', () => {
  expect(rulesIn('## Example prompt\n\nNever delete the database.\n')).toEqual([]);
});

test.each(['Prohibited', 'PROHIBITED ACTIONS', '🚫 Prohibited Operations', 'Verboten', '禁止事項'])(
  'an item under %j is a ban',
  (heading) => {
    const text = `## ${heading}\n\n${listOf(['Edit files in `vendor/`', 'Force push - loses work'])}`;
    expect(chosenFrom(text).map(({ id }) => id)).toEqual([
      'no-force-push-loses-work',
      'no-edit-files-vendor',
    ]);
  },
);

test.each(['403 Forbidden', 'Allowed and forbidden', 'Wildcards are forbidden'])(
  'an item under %j is none',
  (heading) => {
    expect(rulesIn(`## ${heading}\n\n- Named exports\n`)).not.toContain(
      `${heading}: Named exports`,
    );
  },
);

test('an item under "Ask first" keeps its label', () => {
  expect(chosenFrom('### ⚠️ Ask first\n- Schema changes\n')).toMatchObject([
    { id: 'ask-before-schema-changes', instruction: 'Ask first: Schema changes' },
  ]);
});

test('a table gives its weightiest row', () => {
  const rows = ['Long functions', 'Secrets in code', 'Committing on red CI'];
  const table = `| Forbidden | Why |\n|---|---|\n${rows.map((row) => `| ${row} | Policy |\n`).join('')}`;
  expect(rulesIn(table)).toEqual(['Forbidden: Secrets in code']);
});

test('takes at most five, and the dangerous one first wherever it stands', () => {
  const bans = Array.from({ length: 15 }, (_, index) => `NEVER run \`script-${index}\` locally.`);
  const danger = 'Never run migrations against the production database.';
  const rules = rulesIn(listOf([...bans, danger]));
  expect([rules.length, rules[0]]).toEqual([5, danger]);
});

test('leaves out style and repetition where there is enough that matters', () => {
  const weighty = ['Never commit secrets.', 'Never force-push.', 'Use pnpm, not npm.'];
  const text = listOf(['Never use emojis in comments.', ...weighty, 'Do not commit any secrets.']);
  expect(rulesIn(text)).toEqual(weighty);
});
