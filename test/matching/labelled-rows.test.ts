import { describe, expect, test } from 'vitest';
import { describeRow, keyOf, readPins, verdictOn } from '../accuracy/pins.js';
import { isKept, SETS } from '../accuracy/rows.js';

/** Few enough that a test is far from its time limit on a busy machine. */
const ROWS_PER_TEST = 100;

const pins = readPins();

describe.each(Object.entries(SETS))('%s', (_, rows) => {
  for (let start = 0; start < rows.length; start += ROWS_PER_TEST) {
    test(`each row has its pinned verdict, from row ${start + 1}`, () => {
      const changes = rows.slice(start, start + ROWS_PER_TEST).flatMap((row) => {
        const [was, is] = [pins.get(keyOf(row)), verdictOn(row)];
        return was === is ? [] : `${was} → ${is}: ${describeRow(row)}`;
      });
      expect(changes, 'If these are meant, run `npm run accuracy -- --pin`').toEqual([]);
    });
  }
});

test.each(['variants (tuned on)', 'written (tuned on)'])(
  'no pass is pinned for damage in %s',
  (name) => {
    const passing = SETS[name].filter((row) => isKept(pins.get(keyOf(row))));
    expect(passing.filter((row) => !isKept(row.verdict))).toEqual([]);
  },
);
