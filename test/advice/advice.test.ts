// Each finding's fix, applied as it is printed, must leave the whole check passing and the finding gone.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { check } from '../../src/engine/check.js';
import { baseFromGit } from '../../src/engine/compare/base.js';
import { releasedCodeOfLoss, SYNONYMS } from '../../src/reports/finding/codes.js';
import { ENTRIES } from '../../src/reports/finding/entries.js';
import { fixForChange } from '../../src/reports/wording/change.js';
import { openProject } from '../../src/repository/project.js';
import { runAsync } from '../../src/text/task.js';
import { cliAsync, startSummarizer } from '../support/fake-provider.js';
import { commit, filler, git, repository, write } from '../support/repository.js';
import { RULE } from '../support/samples.js';

const ITEM = `- ${RULE}\n`;
const BRIEF = '# Guide\n\n- Use tabs for indentation.\n';
const RULES = { 'AGENTS.md': BRIEF + ITEM };
const SUITE = 'invariants.yaml';
const suite = (strategies, keys = {}) => ({
  [SUITE]: { strategies, invariants: [{ id: 'a', instruction: RULE, given: 'files', ...keys }] },
});
const GUARDED = { ...RULES, ...suite(['codex']) };
const BOTH = { ...RULES, 'CLAUDE.md': '@AGENTS.md\n', ...suite(['claude-code', 'codex']) };
const real = (use, keys) =>
  suite([{ use, with: { model: 'm', samples: 1, workTokens: 300 } }], { given: 'chat', ...keys });

/** A remedy is a pattern in the printed fix, and what a reader does with the words that it captures. */
const command = [/run `compaction-guard ([^`]+)`/i, (user, words) => user.run(words.split(' '))];
const addLine = [
  /Add (?:the line )?`(.+?)` to ([\w./-]*\w)/,
  (user, line, file) => user.edit(file, (text) => `${text}\n${line}\n`),
];
const putRule = [
  /(?:(?:Put|Move) the rule (?:in|to)|keep it in) ([\w./-]+\.md)/,
  (user, file) => user.edit(file, (text) => text + ITEM),
];
const waiver = [
  /add `(\{.+?\})` under `waivers`/,
  (user, yaml) => user.configure((all) => ({ ...all, waivers: [parse(yaml)] })),
];
const withKeys = (user, keys) =>
  user.configure((all) => ({ ...all, invariants: [{ ...all.invariants[0], ...keys }] }));
const setKey = [/set `(require: .+?)`/, (user, yaml) => withKeys(user, parse(yaml))];
const onlyFor = (name) => [
  /under the invariant's `strategies`/,
  (user) => withKeys(user, { strategies: [name] }),
];
const undo = (pattern) => [pattern, (user) => git(user.cwd, 'checkout', 'main', '--', '.')];
const ignore = [
  /list (\S+) under `scan.ignore`/,
  (user, file) => user.configure((all) => ({ ...all, scan: { ignore: [file] } })),
];
const acceptCut = [
  /put `(.+?)` in an HTML comment above/,
  (user, marker) => user.edit('AGENTS.md', (text) => `<!-- ${marker} -->\n${text}`),
];
const acceptUnshared = (file) => [
  acceptCut[0],
  (user, marker) => user.edit(file, (text) => `<!-- ${marker} -->\n${text}`),
];
const raiseCap = [
  /`(project_doc_max_bytes = \d+)` in (\S+\.toml)/,
  (user, line, file) => user.edit(file, () => `${line}\n`),
];
const shorten = [
  /shorten the text before it by ([\d,]+) bytes/,
  (user, bytes) =>
    user.edit(
      'AGENTS.md',
      (text) => BRIEF + text.slice(BRIEF.length + Number(bytes.replace(',', '')) + 2),
    ),
];
const ungate = [
  /leave this strategy out of `gate.strategies`/,
  (user) => user.configure((all) => ({ ...all, gate: { strategies: ['codex'] } })),
];
const pin = [/./, (user) => user.run(['pin', '--write'])];

const LONG = { 'AGENTS.md': BRIEF + filler(500) + ITEM };
const edited = (text) => ({ 'AGENTS.md': BRIEF + text });
const SKILL = { '.claude/skills/git/SKILL.md': `---\nname: git\ndescription: Git\n---\n${ITEM}` };
const LINKED = { ...edited('\nSee [git](docs/git.md).\n'), 'docs/git.md': ITEM };
const TWO_FILES = { ...RULES, 'CLAUDE.md': BRIEF + ITEM, ...suite(['claude-code', 'codex']) };

/** The code, what happens, the base, the change, and each way out as its steps. */
const CASES = [
  ['cut', 'text is pushed out', RULES, LONG, [raiseCap], [acceptCut], [pin]],
  [
    'unread',
    'a new file hides another',
    { ...RULES, '.claude/settings.json': '{}' },
    { 'CLAUDE.md': 'Be brief.\n' },
    [addLine],
    [ignore],
    [pin],
  ],
  [
    'unread',
    'an imported file moves',
    { 'CLAUDE.md': '@a/git.md\n', 'a/git.md': ITEM },
    { 'a/git.md': null, 'b/git.md': ITEM },
    [pin],
  ],
  [
    'demoted',
    'a rule goes to a linked page',
    { ...RULES, 'CLAUDE.md': '@AGENTS.md\n' },
    LINKED,
    [putRule],
  ],
  [
    'unshared',
    'a new agent gets nothing',
    RULES,
    { '.gemini/settings.json': '{}' },
    [addLine],
    [acceptUnshared('AGENTS.md')],
    [pin],
  ],
  [
    'unshared',
    'one of two twins gains a rule',
    { 'AGENTS.md': BRIEF, 'CLAUDE.md': BRIEF },
    { 'CLAUDE.md': BRIEF + ITEM },
    [[/Copy that text to (\S+\.md)/, putRule[1]]],
    [acceptUnshared('CLAUDE.md')],
    [pin],
  ],
  [
    'dangling',
    'a document moves',
    { 'AGENTS.md': `${BRIEF}- Read docs/git.md first.\n`, 'docs/git.md': ITEM },
    { 'docs/git.md': null, 'guides/git.md': ITEM },
    [
      [
        /Write `(\S+)` for `docs\/git.md`/,
        (user, path) => write(user.cwd, { 'AGENTS.md': `${BRIEF}- Read ${path} first.\n` }),
      ],
    ],
    [pin],
  ],
  ['removed', 'a rule is deleted', RULES, edited(''), [undo(/Restore/)]],
  [
    'changed',
    'a rule is softened',
    RULES,
    edited('- Try not to force-push to main.\n'),
    [undo(/new wording/)],
  ],
  ['deleted', 'a rule is deleted', GUARDED, edited(''), [addLine], [command], [pin]],
  [
    'deleted',
    'a rule goes to a page that nothing names',
    GUARDED,
    { ...edited(''), 'docs/git.md': ITEM },
    [addLine],
    [[/delete it in (\S+)/, (user, file) => user.edit(file, () => '')], command],
  ],
  [
    'deleted',
    'a pattern is deleted',
    { ...RULES, ...suite(['codex'], { match: 'regex', pattern: 'force-push' }) },
    edited(''),
    [addLine],
    [command],
  ],
  [
    'damaged',
    'a rule gets an exception',
    GUARDED,
    edited('- Never force-push to main, unless it is urgent.\n'),
    [command],
    [undo(/Restore/)],
  ],
  ['damaged', 'a rule is struck out', GUARDED, edited(`- ~~${RULE}~~\n`), [command]],
  ['damaged', 'a rule is retired', GUARDED, edited(`\n## Obsolete rules\n\n${ITEM}`), [command]],
  [
    'damaged',
    'a rule is opposed',
    GUARDED,
    edited(`${ITEM}\n## More\n\nYou may force-push to main.\n`),
    [undo(/^Delete the passage(?!.*accept)/)],
  ],
  [
    'unsure',
    'a rule is reworded',
    GUARDED,
    edited('- Force-pushes must stay away from the main line.\n'),
    [command],
  ],
  [
    'undelivered',
    'one of two copies is reworded',
    TWO_FILES,
    edited('- Force-pushes must stay away from the main line.\n'),
    [undo(/^Restore the rule(?!.*accept)/)],
    [onlyFor('claude-code'), waiver],
  ],
  [
    'unsure',
    'a permission is added',
    GUARDED,
    edited(`${ITEM}\n## More\n\nA force-push to main is fine after a rebase.\n`),
    [command],
  ],
  ['undelivered', 'a rule is pushed out', GUARDED, LONG, [shorten], [pin]],
  ['undelivered', 'an import goes', BOTH, { 'CLAUDE.md': 'Be brief.\n' }, [addLine], [pin]],
  [
    'on-demand',
    'a rule goes to a skill',
    { 'CLAUDE.md': BRIEF + ITEM, ...suite(['claude-code']) },
    { 'CLAUDE.md': BRIEF, ...SKILL },
    [putRule],
    [setKey, waiver],
    [pin],
  ],
  ['on-demand', 'a rule goes to a linked page', BOTH, LINKED, [putRule], [setKey, waiver], [pin]],
  [
    'summarized',
    'a typed rule is guarded',
    { 'CLAUDE.md': BRIEF },
    suite(['claude-code'], { given: 'chat' }),
    [command],
    [putRule],
    [pin],
  ],
  [
    'lost',
    'a rule moves down',
    { ...RULES, ...suite(['truncate-back']) },
    { 'AGENTS.md': BRIEF + filler(300) + ITEM },
    [undo(/nearer the start/)],
    [pin],
  ],
  ['lost', 'a front cut is tested', GUARDED, suite(['codex', 'truncate-front']), [ungate, waiver]],
  ['unrecorded', 'a summarizer is added', RULES, real('openai-compact'), [command]],
  [
    'unknown',
    'a summary is encrypted',
    RULES,
    real('openai-compact', { given: 'tool' }),
    [[/`(given: system)`/, (user, yaml) => withKeys(user, parse(yaml))], command],
  ],
  ['weakened', 'a strategy is dropped', BOTH, suite(['codex']), [waiver]],
  [
    'weakened',
    'an invariant goes with its rule',
    GUARDED,
    { ...edited(''), [SUITE]: { scan: { ignore: ['x.md'] } } },
    [command],
    [waiver],
  ],
];

async function findingsIn(cwd) {
  const project = openProject(cwd);
  const base = baseFromGit(project.root, 'main', project.tree);
  const report = await runAsync(
    check(project, { failOn: 'warning', scan: 'block', base }, { env: {} }),
  );
  const findings = [
    ...report.results
      .filter(({ passed, gated }) => !passed && gated)
      .map((one) => ({ ...one, code: releasedCodeOfLoss(one) })),
    ...report.changes
      .filter(({ blocking }) => blocking)
      .map((one) => ({ code: one.unsure ? 'unsure' : 'weakened', fix: fixForChange(one) })),
    ...report.scan.findings.filter(({ accepted, change }) => !accepted && change !== 'fixed'),
  ];
  return { passed: report.passed, findings };
}

function userIn(cwd) {
  const read = (file) => (existsSync(join(cwd, file)) ? readFileSync(join(cwd, file), 'utf8') : '');
  return {
    cwd,
    edit: (file, change) => write(cwd, { [file]: change(read(file)) }),
    configure: (change) => write(cwd, { [SUITE]: change(parse(read(SUITE))) }),
    async run(args) {
      const { env } = await startSummarizer('openai-compact', () => RULE);
      const { status, stdout, stderr } = await cliAsync(cwd, args, env);
      expect(status, stdout + stderr).toBe(0);
    },
  };
}

test('every code of `test` and `scan` has a case', () => {
  const codes = Object.keys(ENTRIES).filter((code) =>
    /`(test|scan|check)`/.test(ENTRIES[code].from),
  );
  expect(new Set(CASES.map(([code]) => code))).toEqual(
    new Set([...codes, ...Object.keys(SYNONYMS)]),
  );
});

test.each(
  CASES.flatMap(([code, what, base, change, ...ways]) =>
    ways.map((steps, index) => [code, what, index + 1, base, change, steps]),
  ),
)('%s, when %s: way %i', async (code, _, __, base, change, steps) => {
  const cwd = repository(base);
  commit(cwd);
  git(cwd, 'checkout', '-qb', 'change');
  commit(cwd, change);
  const user = userIn(cwd);
  if (code === 'unknown') await user.run(['record']);

  const { findings } = await findingsIn(cwd);
  expect(findings.map((one) => one.code)).toContain(code);
  const { fix } = findings.find((one) => one.code === code);
  for (const [pattern, apply] of steps) {
    expect(fix).toMatch(pattern);
    await apply(user, ...pattern.exec(fix).slice(1));
  }
  const after = await findingsIn(cwd);
  expect(after.passed, JSON.stringify(after.findings.map(({ reason, fix }) => [reason, fix]))).toBe(
    true,
  );
  expect(after.findings.map((one) => one.code)).not.toContain(code);
});
