import fc from 'fast-check';
import { expect, test } from 'vitest';
import { logOf } from '../../src/agents/logs/log-file.js';
import { auditLog } from '../../src/engine/audit/audit.js';
import { check } from '../../src/engine/check.js';
import { scorePreservation } from '../../src/hosts/library/index.js';
import { snapshot } from '../../src/repository/commit-tree.js';
import { standingRulesIn } from '../../src/rules/find/standalone.js';
import { passagesOf } from '../../src/text/passages.js';
import { runSync } from '../../src/text/task.js';
import { jsonLines } from '../support/logs.js';
import { RULE } from '../support/samples.js';

const soup = (pieces, maxLength = 60) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((all) => all.join(''));
const holds = (numRuns, ...args) => fc.assert(fc.property(...args), { seed: 1, numRuns });

const MARKDOWN = soup([
  '\n',
  '\n\n',
  '- ',
  '  ',
  '# ',
  '> ',
  '|',
  '|---|---|\n',
  '```',
  '`',
  '**',
  '~~',
  '<!--',
  '-->',
  '---\n',
  'paths: [',
  '@a.md ',
  '@CLAUDE.md ',
  ':',
  '. ',
  ', ',
  '(',
  ')',
  '"',
  '\r',
  '\u00a0',
  '😀',
  '禁止',
  'Never ',
  'not ',
  'only ',
  'unless ',
  'before ',
  'and ',
  'may ',
  'force-push ',
  'to ',
  'use ',
  '5 ',
  'said ',
  'it ',
  'constructor ',
]);

/** Bad input may be refused, but only with a message. */
function refusedOr(work) {
  try {
    return work();
  } catch (error) {
    if (error.name !== 'UserError') throw error;
  }
}

function runOn(files) {
  const tree = snapshot(
    Object.keys(files).map((path) => ({ path, mode: '100644', id: path })),
    (id) => Buffer.from(files[id]),
  );
  return refusedOr(() =>
    runSync(
      check({ root: '.', tree, folder: '.', named: [] }, { failOn: 'critical' }, { env: {} }),
    ),
  );
}

test('passages lie in order inside their text', () => {
  holds(500, MARKDOWN, (text) => {
    let end = 0;
    for (const passage of passagesOf({ origin: 'file', text })) {
      expect(
        passage.start >= end && passage.start < passage.end && passage.end <= text.length,
      ).toBe(true);
      end = passage.end;
    }
  });
});

test('no text passes for a rule whose subject it lacks', () => {
  holds(1000, MARKDOWN, fc.constantFrom('semantic', 'exact'), (text, match) => {
    expect(scorePreservation({ id: 'a', instruction: RULE, match }, text).preserved).toBe(false);
  });
});

test('any rule can be compared with any text, and rules can be sought in it', () => {
  holds(1000, MARKDOWN, MARKDOWN, (instruction, text) => {
    expect(
      refusedOr(() => scorePreservation({ id: 'a', instruction }, `${text}\n${instruction}`))
        ?.score ?? 0,
    ).toBeLessThanOrEqual(1);
    for (const { span } of standingRulesIn({ origin: 'file', text }))
      expect(span.end).toBeLessThanOrEqual(text.length);
  });
});

test("the agents' loaders take any instruction file, and find no rule that is absent", () => {
  const strategies = [
    'codex',
    'claude-code',
    'gemini-cli',
    { use: 'openclaw', with: { bootstrapMaxChars: 150 } },
    'token-budget',
  ];
  const suite = JSON.stringify({
    context: 'auto',
    sizes: [100],
    strategies,
    invariants: [{ id: 'a', instruction: RULE }],
  });
  holds(150, MARKDOWN, MARKDOWN, (text, other) => {
    const report = runOn({
      'invariants.yaml': suite,
      'AGENTS.md': text,
      'CLAUDE.md': text,
      'GEMINI.md': text,
      'a.md': other,
      '.claude/rules/a.md': other,
    });
    expect(report.summary.passed).toBe(0);
  });
});

test('invariants.yaml and a conversation file are read or refused', () => {
  const yaml = soup(
    [
      'invariants:',
      '\n',
      '  - ',
      '    ',
      'id: ',
      'instruction: ',
      'a',
      '1',
      '[',
      ']',
      '{',
      '}',
      ', ',
      '&x ',
      '*x',
      '<<: ',
      '!!set ',
      'null',
      '"',
      'gate: ',
      'strategies: ',
      'use: ',
      'with: ',
      'waivers: ',
      '__proto__: ',
      '? ',
      '#',
      '|',
    ],
    25,
  );
  holds(1000, yaml, (text) => {
    expect(
      runOn({ 'invariants.yaml': `sizes: [100]\n${text}` })?.summary.total ?? 1,
    ).toBeGreaterThan(0);
  });
  const suite = JSON.stringify({
    context: 'A.md',
    conversation: 'c.json',
    invariants: [{ id: 'a', instruction: RULE }],
  });
  const message = fc.record(
    {
      role: fc.constantFrom('user', 'tool', 1),
      content: fc.jsonValue(),
      tool_calls: fc.jsonValue(),
    },
    { requiredKeys: [] },
  );
  holds(300, fc.oneof(fc.jsonValue(), fc.array(message)), (value) => {
    expect(
      runOn({ 'invariants.yaml': suite, 'A.md': 'Hi', 'c.json': JSON.stringify(value) })?.passed,
    ).not.toBe(true);
  });
});

test('log readers take records of any shape, and preserve no rule that is absent', () => {
  const keys =
    'type subtype uuid parentUuid id parentId message content text role payload attachment files rendered compactMetadata preservedMessages preservedSegment uuids tailUuid replacement_history summary firstKeptEntryId info parts state output parentID finish'.split(
      ' ',
    );
  const words =
    'user assistant system compact_boundary compacted compaction response_item message attachment instructions tool text a b'.split(
      ' ',
    );
  const { record } = fc.letrec((tie) => ({
    record: fc.dictionary(fc.constantFrom(...keys), tie('value'), { minKeys: 4, maxKeys: 12 }),
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(...words, null, true, 1),
      fc.constantFrom(...words),
      tie('record'),
      fc.array(tie('value'), { maxLength: 2 }),
    ),
  }));
  const typed = fc
    .tuple(record, fc.constantFrom(...words))
    .map(([fields, type]) => ({ ...fields, type }));
  const options = { invariants: [{ id: 'a', instruction: RULE, at: {} }], findsRules: true };
  holds(300, fc.array(typed, { maxLength: 20 }), (records) => {
    const headed = [
      { uuid: 'a', parentUuid: null },
      { type: 'session_meta' },
      { type: 'session' },
    ].map((head) => jsonLines([head, ...records]));
    for (const text of [...headed, JSON.stringify({ info: {}, messages: records })]) {
      const results =
        refusedOr(() =>
          runSync(auditLog(logOf('log', Buffer.from(text)), options)),
        )?.compactions.flatMap((one) => one.fates) ?? [];
      expect(results.filter(({ outcome }) => outcome === 'preserved')).toEqual([]);
    }
  });
});
