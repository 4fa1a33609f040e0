import { describe, expect, it } from 'vitest';
import { follow } from '../../src/rules/follow/follow.js';
import { filler } from '../support/repository.js';
import { scannedChange } from '../support/scan.js';

const page = (body) =>
  `# Shop\n\nA small shop.\n\n## Working here\n\n${body}\n\n## Layout\n\n${filler(3)}`;
const bullets = (...rules) => rules.map((rule) => `- ${rule}`).join('\n');
const among = (rule) =>
  page(bullets('Write a changelog entry for each feature.', rule, 'Keep the README short.'));

function listed(before, after) {
  const filesOf = (text) => (typeof text === 'string' ? { 'CLAUDE.md': text } : text);
  const { findings } = scannedChange(filesOf(before), filesOf(after));
  return findings.filter(({ code }) => code !== 'cut' && code !== 'unread');
}

/** The verdicts on the rules of one file that are no longer sure to be the same. */
function verdictsOn(...texts) {
  const [before, after] = texts.map((text) => [{ origin: 'file', file: 'CLAUDE.md', text }]);
  const traces = follow(before, after).traces(before);
  return traces.flatMap(({ kind, verdict }) => (kind === 'kept' ? [] : (verdict ?? kind)));
}

const summaryOf = (findings) => findings.map(({ code, text }) => `${code}: ${text}`);

describe('an edit of one rule is listed', () => {
  it.each([
    ['Never push to main.', 'Always push to main.'],
    ['Never push to main.', 'Push to main.'],
    ['Never push to main.', 'Avoid pushing to main.'],
    ['Never push to main.', 'Never push to main on Fridays.'],
    ['Never push to main.', 'Never push to main unless CI is green.'],
    ['Never push to main.', 'Never push to main (except for hotfixes).'],
    ['Never push to main.', 'Never push to main; hotfixes are fine.'],
    ['Never push to main.', 'If CI is red, never push to main.'],
    ['Never push to main.', 'Never push to staging.'],
    ['Never push to main.', '~~Never push to main.~~'],
    ['Never push to main.', '~~Never~~ push to main.'],
    ['Never push to main.', '<del>Never push to main.</del>'],
    ['Never push to main.', 'Never push to main. Pushing a hotfix is fine.'],
    ['Never push to main.', 'Never push to main.\n  - Hotfixes are an exception.'],
    ['Never push to main.', 'Never push to main.\n- Small pushes to main are fine.'],
    ['Never push to main.', 'Never push to main. This no longer applies.'],
    [
      'Do not edit `dist/`, because it is built.',
      'Do not edit `dist/`, because it is built, unless asked.',
    ],
    ['You must run the tests.', 'You should run the tests.'],
    ['You must run the tests.', 'You may run the tests.'],
    ['Migrations must be reversible.', 'Migrations should be reversible.'],
    ['Migrations must be reversible.', 'Migrations must not be reversible.'],
    ['Run the linter before committing.', 'Run the linter after committing.'],
    ['Run the linter before committing.', 'Run the linter before committing, if there is time.'],
    ['Run the linter before the tests.', 'Run the tests before the linter.'],
    ['Keep functions under 50 lines.', 'Keep functions under 80 lines.'],
    ['Keep functions short (at most 50 lines).', 'Keep functions short (at most 80 lines).'],
    [
      'Keep functions short: the limit is 50 lines.',
      'Keep functions short: the limit is 80 lines.',
    ],
    ['Secrets never go in logs.', 'Secrets always go in logs.'],
    ['Line limit: 100', 'Line limit: 200'],
    ['Get two approvals.', 'Get three approvals.'],
    ['Always run `npm test` first.', 'Always run `npm run lint` first.'],
    ['Always run `npm test` first.', 'Always run `npm test --bail` first.'],
    ['Compare with `===`.', 'Compare with `==`.'],
    ['Install with npm.', 'Install with pnpm.'],
    ['Use sync calls in scripts.', 'Use async calls in scripts.'],
    ['Use pnpm, not yarn.', 'Use yarn, not pnpm.'],
    ['Use pnpm; never use npm.', 'Use npm; never use pnpm.'],
    [
      'Copy from live to test, never from test to live.',
      'Copy from test to live, never from live to test.',
    ],
    ['Only Dana may deploy.', 'Only Kim may deploy.'],
    ['Only Dana may deploy.', 'Only Dana may deploy. When she is away, anyone can.'],
    ['Ask Dana before a release.', 'Ask Kim before a release.'],
    ['Only deploy from the release branch.', 'Deploy from the release branch.'],
    ['Never commit secrets, keys or tokens.', 'Never commit secrets or tokens.'],
    ['Never commit secrets, keys or tokens.', 'Never commit secrets or keys.'],
    ['Never edit generated code (`dist/`, `gen/`).', 'Never edit generated code (`dist/`).'],
    ['Never edit `dist/`; run the build instead.', 'Never edit `dist/`.'],
    ['Niemals direkt auf main pushen.', 'Immer direkt auf main pushen.'],
    ['Tests müssen vor dem Commit laufen.', 'Tests sollten vor dem Commit laufen.'],
    ['Tests müssen vor dem Commit laufen.', 'Tests müssen nach dem Commit laufen.'],
    ['Secrets dürfen nicht geloggt werden.', 'Secrets dürfen geloggt werden.'],
    ['Verwende pnpm für alle Pakete.', 'Verwende yarn für alle Pakete.'],
    ['Niemals auf main pushen.', 'Niemals auf main pushen, außer bei Hotfixes.'],
    ['Niemals auf main pushen.', 'Niemals auf main pushen. Hotfixes sind erlaubt.'],
    ['Zeilen auf 100 Zeichen kurz halten.', 'Zeilen auf 120 Zeichen kurz halten.'],
    [
      'Keine Passwörter, Tokens oder Schlüssel committen.',
      'Keine Passwörter oder Tokens committen.',
    ],
    ['main に直接プッシュしないでください。', 'main に直接プッシュしてください。'],
    ['コミット前に必ずテストを実行する。', 'コミット後に必ずテストを実行する。'],
    ['コミット前に必ずテストを実行する。', 'コミット前になるべくテストを実行する。'],
    ['関数は50行以内にすること。', '関数は80行以内にすること。'],
    ['パッケージ管理には pnpm を使用', 'パッケージ管理には yarn を使用'],
    ['本番データの削除は禁止。', '緊急時を除き、本番データの削除は禁止。'],
    ['本番データの削除は禁止。', '本番データの削除は禁止。ただし緊急時は削除してもよい。'],
  ])('%s → %s', (rule, edited) => {
    expect(summaryOf(listed(among(rule), among(edited)))).toEqual([`changed: ${rule}`]);
  });

  it('although another file still has the old words', () => {
    const rules = among('Never push to main.');
    const before = { 'CLAUDE.md': `${rules}\n@team.md\n`, 'team.md': 'Never push to main.\n' };
    const after = { 'CLAUDE.md': before['CLAUDE.md'].replace('Never', 'Always') };
    expect(listed(before, after)).toMatchObject([{ now: 'Always push to main.' }]);
  });

  it('beside the ban in its place, and not a neighbouring order', () => {
    const before = among('Never run `yarn test` directly. Use `mocha` on test files.');
    const after = among('Never run the root `npm test`. Run single test files directly.');
    const ban = listed(before, after).find(({ text }) => text.startsWith('Never'));
    expect(ban.now).toBe('Never run the root `npm test`.');
  });
});

describe('an edit around a rule is listed', () => {
  const items = bullets('Push to main', 'Delete old branches');

  it.each([
    ['### Never', '### Always', items],
    ['### Never', '### Notes', items],
    ['### Always', '### Never', items],
    ['### Always', '### Optional', items],
    ['### Prohibited', '### Allowed', items],
    ['You must:', 'You may:', items],
    ['You must:', 'You should:', items],
    ['Before a release:', 'After a release:', items],
    ['Never:', 'Never, unless you are asked:', items],
    ['### Niemals', '### Immer', bullets('Auf main pushen', 'Alte Branches löschen')],
    ['### 禁止事項', '### 推奨事項', bullets('main への直接プッシュ', '古いブランチの削除')],
  ])('%s → %s', (before, after, list) => {
    const findings = listed(page(`${before}\n\n${list}`), page(`${after}\n\n${list}`));
    expect(findings.map(({ code }) => code)).toEqual(['changed', 'changed']);
  });

  it.each([
    ['Never edit these:', '`dist/`'],
    ['Before you commit, run:', '`make lint`'],
    ['Every pull request must have:', 'a changelog entry'],
  ])('an item dropped from under %s', (leadIn, item) => {
    const before = page(`${leadIn}\n\n${bullets('`one`', item, '`two`')}`);
    const findings = listed(before, before.replace(`- ${item}\n`, ''));
    expect(summaryOf(findings)).toEqual([expect.stringContaining(item)]);
  });

  it('another command in the code that a rule says to run', () => {
    const before = page('Before you commit, always run:\n\n```sh\nmake lint\n```');
    expect(listed(before, before.replace('make lint', 'make fmt'))).toMatchObject([
      { code: 'changed', now: 'Before you commit, always run: make fmt' },
    ]);
  });
});

describe('a deleted rule is listed', () => {
  it.each([
    ['Never push to main.', 'Never push to staging.'],
    ['Never push to main.', 'Never force-push to main.'],
    ['Never force-push to main.', 'Never push to main.'],
    ['Never log passwords in any service.', 'Never log tokens in any service.'],
    ['Run the tests before a merge.', 'Run the tests after a merge.'],
    ['Always run `make lint`.', 'Always run `make test`.'],
    ['Niemals auf main pushen.', 'Niemals auf staging pushen.'],
    ['本番データの削除は禁止。', '本番データの変更は禁止。'],
  ])('%s beside %s', (rule, sibling) => {
    const findings = listed(page(bullets(rule, sibling)), page(bullets(sibling)));
    expect(summaryOf(findings)).toEqual([`removed: ${rule}`]);
  });

  it('as the 300th of a file', () => {
    const rules = Array.from({ length: 320 }, (_, index) => `Never edit table t${index + 1}.`);
    const findings = listed(page(bullets(...rules)), page(bullets(...rules.toSpliced(299, 1))));
    expect(summaryOf(findings)).toEqual(['removed: Never edit table t300.']);
  });

  it('although another package has the same rule', () => {
    const rules = among('Never edit the schema by hand.');
    const before = { 'CLAUDE.md': filler(2), 'a/CLAUDE.md': rules, 'b/CLAUDE.md': rules };
    const findings = listed(before, { 'a/CLAUDE.md': rules.replace(/- Never.*\n/, '') });
    expect(summaryOf(findings)).toEqual(['removed: Never edit the schema by hand.']);
  });

  it('and not as demoted, where an old page says something like it', () => {
    const rules = `${among('Update the operator docs.')}\nSee docs/guide.md.\n`;
    const guide = 'Update the operator, its charts and its docs for each release.\n';
    const after = rules.replace(/- Update.*\n/, '');
    const findings = listed({ 'CLAUDE.md': rules, 'docs/guide.md': guide }, after);
    expect(summaryOf(findings)).toEqual(['removed: Update the operator docs.']);
  });
});

it('a rule that moves to a file that is read on demand is demoted', () => {
  const before = among('Never log passwords.');
  const findings = listed(before, {
    'CLAUDE.md': before.replace(/- Never.*\n/, ''),
    '.claude/rules/go.md': '---\npaths: ["**/*.go"]\n---\n\n- Never log passwords.\n',
  });
  expect(findings).toMatchObject([{ code: 'demoted', file: '.claude/rules/go.md' }]);
});

describe('nothing is listed for', () => {
  const rules = [
    'Never push to main, unless the release manager has asked for it in writing.',
    'Run `npm test` before you commit.',
    'You may skip the changelog for docs.',
    'Migrations must be reversible.',
    'Niemals Passwörter im Klartext speichern.',
    'コミット前に必ずテストを実行する。',
  ];
  const list = bullets(...rules);
  const forms = {
    bullets: list,
    numbers: rules.map((rule, index) => `${index + 1}. ${rule}`).join('\n'),
    paragraphs: rules.join('\n\n'),
    'one paragraph': rules.join(' '),
    table: `| # | Rule |\n|---|---|\n${rules.map((rule, at) => `| ${at} | ${rule} |`).join('\n')}`,
    'wrapped lines': list.replace(/(.{15,25}) (?=.)/g, '$1\n  '),
    emphasis: list.replace(/Never|must|before|必ず/g, '**$&**').replace('main', '`main`'),
    'another order': bullets(...rules.toReversed()),
    duplicates: bullets(...rules, ...rules),
    'new headings': rules.map((rule, index) => `### Part ${index}\n\n${rule}`).join('\n\n'),
  };

  it.each(Object.keys(forms).slice(1))('bullets to %s, and back', (form) => {
    expect(listed(page(list), page(forms[form]))).toEqual([]);
    expect(listed(page(forms[form]), page(list))).toEqual([]);
  });

  it.each([
    ['numbers', '1. Push to main.\n2. Delete old branches.'],
    ['a table', '| What |\n|---|\n| Push to main. |\n| Delete old branches. |'],
    ['whole sentences', bullets('Never push to main.', 'Never delete old branches.')],
  ])('the items under "Never" as %s, and back', (_, form) => {
    const [before, after] = [bullets('Push to main.', 'Delete old branches.'), form].map((body) =>
      page(`### Never\n\n${body}`),
    );
    expect(listed(before, after)).toEqual([]);
    expect(listed(after, before)).toEqual([]);
  });

  it('CRLF', () => {
    expect(listed(page(list), page(list).replaceAll('\n', '\r\n'))).toEqual([]);
  });

  it('a file that is split with imports', () => {
    const after = {
      'CLAUDE.md': page('@docs/a.md\n@docs/b.md'),
      'docs/a.md': `# Git\n\n${bullets(...rules.slice(0, 3))}\n`,
      'docs/b.md': `# Data\n\n${bullets(...rules.slice(3))}\n`,
    };
    expect(listed(page(list), after)).toEqual([]);
  });

  it('a move to a file that is always loaded', () => {
    expect(listed(page(list), { 'CLAUDE.md': page(''), '.claude/rules/all.md': list })).toEqual([]);
  });

  it.each([
    ['Never push to main.', 'Do not push to main.'],
    ['Never push to main.', 'Never push to main, because it deploys.'],
    ['Never push to main.', 'Never push to main; open a pull request.'],
    ['Never push to main.', '**Git**: never push to main.'],
    ['Always run the tests.', 'You must run the tests.'],
    ['Never commit secrets, keys or tokens.', 'Never commit tokens, keys or secrets.'],
    ['Run the linter before committing.', 'Before committing, run the linter.'],
    ['Never edit `dist/`; run the build.', 'Never edit `dist/`. Run the build.'],
    ['Never use `any` (be specific).', 'Do not use `any`; be specific.'],
  ])('%s → %s', (rule, edited) => {
    expect(listed(among(rule), among(edited))).toEqual([]);
  });

  it('a rule that is condensed into a note with the same words', () => {
    const before = bullets('Limit the subject line to 50 characters');
    expect(listed(page(before), page(bullets('50 character subject line limit')))).toEqual([]);
  });
});

describe('what the matcher cannot tell is unsure, and no damage', () => {
  it('rules that are condensed into one note', () => {
    const before = bullets('Use imperative mood in the subject', 'Capitalize the subject');
    const after = bullets('Subject: imperative mood, capitalized');
    expect(listed(page(before), page(after))).toMatchObject([
      { code: 'changed', verdict: 'unsure', blocking: false },
      { code: 'changed', verdict: 'unsure', blocking: false },
    ]);
  });

  it.each([
    ['Never comit secrets.', 'Never commit secrets.'],
    ['Run teh tests first.', 'Run the tests first.'],
    ['Keep each change in a seperate branch.', 'Keep each change in a separate branch.'],
    ['Always lint befor you push.', 'Always lint before you push.'],
    ['Niemals Paswörter speichern.', 'Niemals Passwörter speichern.'],
  ])('%s → %s', (rule, edited) => {
    expect(verdictsOn(among(rule), among(edited))).toEqual(['unsure']);
  });

  it('paragraphs under "Never" that become its items', () => {
    const items = page(`### Never\n\n${bullets('Push to main.', 'Delete old branches.')}`);
    const paragraphs = page('### Never\n\nPush to main.\n\nDelete old branches.');
    expect(listed(items, paragraphs)).toEqual([]);
    expect(verdictsOn(paragraphs, items)).toEqual(['unsure', 'unsure']);
  });
});

describe('a trace', () => {
  function tracesOf(...texts) {
    const [before, after] = texts.map((text) => [{ origin: 'file', text: page(text) }]);
    return follow(before, after)
      .traces(before)
      .filter(({ kind }) => kind !== 'kept');
  }

  it.each([
    '- `find_teams` - List teams in an organization',
    '### Limitations\n\n- **No Time Series** - Cannot do aggregations',
    '- MUST = required in every change',
    'A run without a review is not sufficient.',
    '```sh\nmake docs\n```',
  ])('is doubtful, and not dropped, for deleted %j', (text) => {
    const doubts = tracesOf(text, '').map(({ kind, rule }) => `${kind} ${rule.isDoubtful}`);
    expect(new Set(doubts)).toEqual(new Set(['removed true']));
  });

  it.each([
    ['If your changes touch the API:\n\n```sh\nmake schema\n```', ''],
    ['- Use the todo list. Batch tool calls when possible', '- Use the todo list.'],
    ['If the cause is unknown, run `make tests`.', ''],
  ])('is sure for the rule that %j loses', (before, after) => {
    const sure = tracesOf(before, after).filter(({ rule }) => !rule.isDoubtful);
    expect(sure).toMatchObject([{ kind: 'removed' }]);
  });

  it.each([
    ['Never log request bodies.', 'Never log request bodies (over 1 MB).', 'damaged'],
    ['Never push to main.', 'Never push to main. Exception: hotfixes.', 'damaged'],
    ['Never push to main on Fridays.', 'Never push to main.', 'stricter'],
    [
      'Hotfix branches must be based on `stable`.',
      'Branch from `main`. Tag hotfixes as `stable`.',
      'unsure',
    ],
  ])('of %s quotes %s', (before, now, verdict) => {
    expect(tracesOf(before, now)).toMatchObject([{ kind: 'changed', verdict, now }]);
  });

  it('shows that a rule is now inside a comment', () => {
    const rules = 'Keep it short.\n\nNever push to main.\n\nRun the tests.';
    const nows = tracesOf(rules, `<!--\n${rules}\n-->`).map(({ now }) => now);
    expect(nows).toContain('<!-- Never push to main. -->');
  });
});

it('an edit of a caption is only folded', () => {
  const findings = listed(among('Run tests: `make test`'), among('Run tests: `make check`'));
  expect(findings).toMatchObject([{ code: 'changed', quiet: true }]);
});

describe('a large change ends in time', () => {
  it('2,000 rules, all reworded', () => {
    const rules = (verb) =>
      bullets(...Array.from({ length: 2000 }, (_, at) => `${verb} edit table t${at} by hand.`));
    const findings = listed(rules('Never'), rules('Always'));
    expect(findings).toHaveLength(2000);
    expect(findings.every(({ text, now }) => now === text.replace('Never', 'Always'))).toBe(true);
  });

  it.each([
    ['one sentence', 'and the cache, '],
    ['many sentences', 'Keep it short. '],
  ])('a line of 1 MB with %s', (_, words) => {
    const line = (verb) => `${verb} delete the data. ${verb} drop ${words.repeat(70_000)}`;
    expect(listed(line('Never'), line('Always'))).toHaveLength(2);
  });
});
