// A later build may add fields and reword prose. All else that a release gave its users remains.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadSuite } from '../../src/config/suite.js';
import { formatReport } from '../../src/hosts/library/index.js';
import { FORMATS } from '../../src/reports/format.js';
import { workingTree } from '../../src/repository/working-tree.js';
import { ROOT, scratch, write } from '../support/repository.js';
import { alertsIn, exitCodeOf, fieldsOf, outputOf, SURFACES } from './observe.js';

const FIXTURES = join(import.meta.dirname, 'fixtures');

const RESULT_VERDICTS = `file id strategy severity match given require passed gated blocking waiver
  stated outcome verdict lostAt round compaction change location declaredAt`.split(/\s+/);
const SCAN_VERDICTS = ['code', 'agents', 'cwd', 'file', 'line', 'change', 'blocking', 'accepted'];
const CHANGE_VERDICTS = ['kind', 'file', 'id', 'severity', 'waiver', 'blocking'];

const pick = (value, keys) => Object.fromEntries(keys.map((key) => [key, value[key]]));

function missingFrom(current, released) {
  const names = new Set(current);
  return [...new Set(released)].filter((name) => !names.has(name));
}

const testVerdicts = ({ results, changes }) => ({
  results: results.map((result) => ({
    ...pick(result, RESULT_VERDICTS),
    sizes: result.sizes.map((cell) => pick(cell, ['size', 'outcome'])),
  })),
  changes: changes.map((change) => pick(change, CHANGE_VERDICTS)),
});

const auditVerdicts = ({ logs }) => ({
  logs: logs.map(({ file, agent, compactions }) => ({
    file,
    agent,
    compactions: compactions.map(({ number, line, results }) => ({
      number,
      line,
      results: results.map((result) => pick(result, ['instruction', 'outcome', 'verdict'])),
    })),
  })),
});

const scanVerdicts = ({ findings }) => ({
  findings: findings.map((finding) => pick(finding, SCAN_VERDICTS)),
});

/** For each kind of report: what must stay, and a text that every format has. */
const KINDS = {
  audit: [auditVerdicts, () => 'force-push'],
  scan: [scanVerdicts, ({ findings }) => findings[0].file],
  report: [testVerdicts, ({ results }) => results[0].id],
};

describe.each(readdirSync(FIXTURES))('what release %s gave its users', (release) => {
  const fixture = (name) => JSON.parse(readFileSync(join(FIXTURES, release, name), 'utf8'));

  describe.each(readdirSync(join(FIXTURES, release, 'runs')))('%s', (name) => {
    const { project, status, alerts, report } = fixture(`runs/${name}`);
    const [verdictsOf, landmarkOf] = KINDS[project.args[0]];
    const format = (as) => formatReport(report, as, {});

    test('gives the same verdicts, exit code, JSON fields and alerts', () => {
      const now = outputOf(ROOT, project);
      expect(now.status).toBe(status);
      expect(now.report).toMatchObject({
        ...pick(
          report,
          ['version', 'passed', 'summary'].filter((key) => key in report),
        ),
        ...verdictsOf(report),
      });
      expect(missingFrom(fieldsOf(now.report), fieldsOf(report))).toEqual([]);
      expect(now.alerts).toMatchObject(alerts);
    });

    // SARIF names only the rules that are lost, so the next test covers it.
    test.each(FORMATS.filter((as) => as !== 'sarif'))('its report still renders as %s', (as) => {
      const text = format(as).replace(/<script type="module">.*<\/script>/s, '');
      expect(text).toContain(landmarkOf(report));
      expect(text).not.toMatch(/undefined|NaN|\[object Object\]/);
    });

    test('its report still gives the same JSON and alerts', () => {
      expect(JSON.parse(format('json'))).toMatchObject(report);
      expect(alertsIn(format('sarif'))).toMatchObject(alerts);
    });
  });

  test.each(Object.entries(fixture('surfaces.json')))('%s: nothing is gone', (name, released) => {
    expect(missingFrom(SURFACES[name](ROOT), released)).toEqual([]);
  });

  const { projects, statuses } = fixture('exit-codes.json');
  test.each(Object.entries(statuses))('%s exits with %i', (run, status) => {
    expect(exitCodeOf(ROOT, projects, run)).toBe(status);
  });

  test('a file that asks for embeddings still opens', () => {
    const tree = workingTree(write(scratch(), fixture('embedding.json')));
    expect(loadSuite(tree, 'invariants.yaml').invariants).toMatchObject([{ match: 'semantic' }]);
  });
});
