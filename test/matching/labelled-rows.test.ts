import { describe, expect, test } from 'vitest';
import { scorePreservation } from '../../src/hosts/library/index.js';
import { isKept, SETS } from '../accuracy/rows.js';

/** Few enough that a test is far from its time limit on a busy machine. */
const ROWS_PER_TEST = 100;

const results = new Map();

function passes(row) {
  if (!results.has(row)) {
    results.set(row, scorePreservation({ id: 'a', instruction: row.instruction }, row.text));
  }
  return results.get(row).preserved;
}

describe.each(['variants (tuned on)', 'written (tuned on)'])('%s', (name) => {
  const rows = SETS[name];
  for (let start = 0; start < rows.length; start += ROWS_PER_TEST) {
    test(`no damaged row passes, from row ${start + 1}`, () => {
      const passing = rows.slice(start, start + ROWS_PER_TEST).filter(passes);
      expect(passing.filter((row) => !isKept(row.verdict))).toEqual([]);
    });
  }

  // The tests above have scored every row by now.
  test('most kept rows pass', () => {
    const kept = rows.filter((row) => isKept(row.verdict));
    expect(kept.filter(passes).length / kept.length).toBeGreaterThan(0.7);
  });
});
