// Prints the matcher's accuracy on each set of labelled rows. .github/MATCHER.md has the options.
import { parseArgs } from 'node:util';
import { scorePreservationAsync } from '../../src/hosts/library/index.js';
import { earningsOf } from './earnings.js';
import { describeRow, keyOf, readPins, verdictOn, writePins } from './pins.js';
import { plainTfIdf } from './plain-tf-idf.js';
import { ratesOf } from './rates.js';
import { SETS } from './rows.js';
import { heldOutSets, thresholdSets } from './untrained-rows.js';

const { values: options } = parseArgs({
  options: {
    'held-out': { type: 'boolean' },
    judge: { type: 'boolean' },
    checks: { type: 'boolean' },
    pin: { type: 'boolean' },
  },
});
const allRows = Object.values(SETS).flat();

const scorer =
  (judge) =>
  ({ instruction, text }) =>
    scorePreservationAsync({ id: 'row', instruction }, text, { judge });

const MATCHERS = {
  'plain TF-IDF': plainTfIdf,
  semantic: scorer(),
  ...(options.judge && { 'with the judge': scorer({ use: 'nli' }) }),
};

async function printRates(sets) {
  for (const [name, rows] of Object.entries(sets)) {
    const table = {};
    for (const [matcher, score] of Object.entries(MATCHERS)) {
      const results = [];
      for (const row of rows) results.push(await score(row));
      table[matcher] = ratesOf(rows, results);
    }
    console.log(`\n${name}`);
    console.table(table);
  }
}

function pin() {
  if (!process.env.TEST_DATA) throw new Error('Set TEST_DATA, so that every row is pinned.');
  const before = readPins();
  const after = new Map(allRows.map((row) => [keyOf(row), verdictOn(row)]));
  for (const row of allRows) {
    const [was = 'new', is] = [before.get(keyOf(row)), after.get(keyOf(row))];
    if (was !== is) console.log(`${was} → ${is}, labelled ${row.verdict}: ${describeRow(row)}`);
  }
  writePins(after);
}

if (options.pin) pin();
else if (options.checks) console.table(earningsOf(Object.values(thresholdSets()).flat()));
else await printRates(options['held-out'] ? heldOutSets() : { ...SETS, ...thresholdSets() });
