import { describe, expect, test } from 'vitest';
import { filler } from '../support/repository.js';
import { RULE } from '../support/samples.js';
import { digestOf, FULL, scannedChange, TAIL } from '../support/scan.js';

const NEW_LINE = `${'- The garden has a pond'.padEnd(62, ' y')}.\n`;
const lossesIn = (report) => digestOf(report).filter((line) => /^(?:cut|unread)/.test(line));
const changeOf = (before, after) => scannedChange({ 'AGENTS.md': before }, { 'AGENTS.md': after });

describe('text past a cap', () => {
  test('blocks on just the lines that were pushed out, and names those that did it', () => {
    const report = changeOf(FULL + TAIL, NEW_LINE + NEW_LINE.replace('pond', 'well') + FULL + TAIL);
    expect(digestOf(report)).toEqual([
      'cut AGENTS.md:513-514 new blocks',
      'cut AGENTS.md:515-519 existing',
    ]);
    expect(report.findings[0].cause).toMatchObject({
      message: '2 lines added at AGENTS.md:1 (+128 bytes) push this text out.',
      location: { line: 1 },
      addedLines: 2,
    });
  });

  test.each([
    ['at the end', TAIL + NEW_LINE, 518],
    [
      'in place of a cut line',
      TAIL.replace(/- Never.*/, '- Leave all customer records alone.'),
      515,
    ],
    ['between cut lines', TAIL.replace('- Never', `${NEW_LINE}- Never`), 515],
    ['beside an edit', TAIL.replace('database.\n', `data store.\n${NEW_LINE}`), 516],
  ])('blocks if it is added %s', (_, tail, line) => {
    expect(lossesIn(changeOf(FULL + TAIL, FULL + tail))[0]).toBe(
      `cut AGENTS.md:${line} new blocks`,
    );
  });

  test.each([
    ['edited', TAIL.replace('production', 'live')],
    ['rewritten', TAIL.replace(/- Never.*/, '- Leave all records in production alone.')],
    ['made longer', TAIL.replace('database.', 'database. Ask the owner about it first.')],
    ['removed', TAIL.replace(/- Never.*\n/, '')],
    ['reordered', `${TAIL.trim().split('\n').reverse().join('\n')}\n`],
    ['wrapped', TAIL.replaceAll(' own ', ' own\n  ')],
    ['given other markers', TAIL.replaceAll('- ', '1. ')],
  ])('does not block if it was cut already and is %s', (_, tail) => {
    const report = changeOf(FULL + TAIL, FULL + tail);
    expect([report.passed, lossesIn(report)]).toEqual([true, [expect.stringMatching(/existing$/)]]);
  });

  test('blocks if a rule is moved there, though the file keeps its size', () => {
    const rule = `${`- ${RULE}`.padEnd(63)}\n`;
    const rest = FULL.slice(64);
    expect(digestOf(changeOf(rule + rest + NEW_LINE, rest + NEW_LINE + rule))).toEqual([
      'cut AGENTS.md:513 new blocks',
      'cut AGENTS.md:513 fixed',
    ]);
  });

  test('blocks if new line endings or a lower cap put it there', () => {
    expect(changeOf(FULL, FULL.replaceAll('\n', '\r\n')).passed).toBe(false);
    const lowered = { '.codex/config.toml': 'project_doc_max_bytes = 32704\n' };
    expect(scannedChange({ 'AGENTS.md': FULL }, lowered).findings).toMatchObject([
      { line: 512, blocking: true, cause: { location: { file: '.codex/config.toml', line: 1 } } },
    ]);
  });

  test('in a package is blamed on the root file that grew', () => {
    const base = { 'AGENTS.md': FULL.slice(64), 'a/AGENTS.md': RULE };
    expect(scannedChange(base, { 'AGENTS.md': FULL }).findings).toMatchObject([
      {
        file: 'a/AGENTS.md',
        change: 'new',
        blocking: false,
        cause: { location: { file: 'AGENTS.md' } },
      },
    ]);
  });

  test('can be accepted in the same change', () => {
    const report = changeOf(FULL, `${FULL}<!-- compaction-guard: accept cut -->\n${TAIL}`);
    expect(digestOf(report)).toEqual(['cut AGENTS.md:513-518 new accepted']);
  });

  test('is fixed by a higher cap, and stays old when its file is renamed', () => {
    const base = { 'AGENTS.md': FULL + TAIL };
    const raised = { '.codex/config.toml': 'project_doc_max_bytes = 65536\n' };
    expect(digestOf(scannedChange(base, raised))).toEqual(['cut AGENTS.md:513-517 fixed']);
    const renamed = { 'AGENTS.md': { link: 'guide.md' }, 'guide.md': FULL + TAIL };
    expect(digestOf(scannedChange(base, renamed))).toEqual(['cut guide.md:513-517 existing']);
  });

  test("blocks if OpenClaw's file grows over its limit", () => {
    const report = scannedChange({ 'SOUL.md': filler(270) }, { 'SOUL.md': filler(290) });
    expect(digestOf(report)).toEqual(['cut SOUL.md:212-220 new blocks']);
  });
});

describe('a file that no agent can load any more', () => {
  const imported = { 'CLAUDE.md': '# Guide\n\n@docs/rules.md\n', 'docs/rules.md': RULE };

  test.each([
    [
      { 'AGENTS.md': RULE },
      { 'AGENTS.override.md': 'Hi.' },
      'AGENTS.md:1',
      'AGENTS.override.md is new.',
    ],
    [
      { 'CLAUDE.md': RULE },
      { 'CLAUDE.md': null, 'claude.md': RULE },
      'claude.md:1',
      'This text was moved from CLAUDE.md:1 to claude.md:1.',
    ],
    [
      imported,
      { 'docs/rules.md': null, 'docs/rule-book.md': RULE },
      'CLAUDE.md:3',
      'This change takes away the file that CLAUDE.md:3 imports.',
    ],
    [
      imported,
      { 'CLAUDE.md': '# Guide\n\n@doc/rules.md\n' },
      'CLAUDE.md:3',
      'CLAUDE.md:3 changes `@docs/rules.md` to `@doc/rules.md`.',
    ],
  ])('blocks, from %j to %j', (base, change, place, cause) => {
    const report = scannedChange(base, change);
    expect(lossesIn(report)).toEqual([`unread ${place} new blocks`]);
    expect(report.findings[0].cause?.message).toBe(cause);
  });

  test('does not block if the base could not load it either', () => {
    const broken = { 'CLAUDE.md': '@gone.md\n', 'AGENTS.md': RULE, 'AGENTS.override.md': 'Hi.' };
    const report = scannedChange(broken, { 'CLAUDE.md': '# Guide\n\n@gone.md\n' });
    expect(digestOf(report)).toEqual([
      'unread CLAUDE.md:3 existing',
      'unread AGENTS.md:1 existing',
    ]);
  });
});

test('deleting the last instruction file lists its rules', () => {
  expect(digestOf(scannedChange({ 'CLAUDE.md': RULE }, { 'CLAUDE.md': null }))).toEqual([
    'removed CLAUDE.md:1 new',
  ]);
});

test('a narrower scope is said', () => {
  const change = {
    'AGENTS.md': FULL + TAIL,
    'invariants.yaml': { scan: { ignore: ['AGENTS.md'], agents: ['claude-code'] } },
  };
  expect(scannedChange({ 'AGENTS.md': FULL }, change)).toMatchObject({
    passed: true,
    notices: [
      'This change takes `AGENTS.md` out of the scan.',
      'This change limits the scan to claude-code.',
    ],
  });
});

test('a change can repair settings that the base cannot load', () => {
  const base = { 'AGENTS.md': RULE, '.codex/config.toml': '=' };
  expect(scannedChange(base, { '.codex/config.toml': '' })).toMatchObject({
    passed: true,
    notices: [expect.stringContaining('At the base')],
  });
});
