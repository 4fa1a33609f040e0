// Prints what each value of MIN_ODDS would give on the threshold rows.
// Usage: TEST_DATA=FOLDER tsx scripts/judge/threshold.ts
import { BUILT_IN } from '../../src/config/judge.js';
import { preservationOf } from '../../src/matching/assess.js';
import { assessWithJudge } from '../../src/matching/judge/hearing.js';
import { loadScorer } from '../../src/matching/judge/models/built-in.js';
import { findTransformers } from '../../src/matching/judge/models/transformers.js';
import { nliJudge } from '../../src/matching/judge/nli-judge.js';
import { searchIn } from '../../src/matching/registry.js';
import { Recording } from '../../src/recording/recording.js';
import { memoize } from '../../src/repository/memoize.js';
import { runAsync } from '../../src/text/task.js';
import { ratesOf } from '../../test/accuracy/rates.js';
import { thresholdSets } from '../../test/accuracy/untrained-rows.js';

const scorer = await loadScorer(findTransformers(process.cwd()), { env: process.env });
const oddsOf = memoize((pair) => scorer(...JSON.parse(pair)));

async function resultOf({ instruction, text }, least) {
  const model = async (asked) => (await oddsOf(JSON.stringify([asked.text, asked.rule]))) > least;
  const judge = nliJudge({ use: 'nli', model: BUILT_IN }, new Recording('', []), model);
  const rule = { id: 'row', instruction };
  const matches = searchIn([{ origin: 'compacted', text }])(rule);
  return preservationOf((await runAsync(assessWithJudge(rule, matches, judge))).assessment);
}

for (const [name, rows] of Object.entries(thresholdSets())) {
  const table = {};
  for (const least of [0, 1, 2, 3, 4, 5, 6]) {
    const results = [];
    for (const row of rows) results.push(await resultOf(row, least));
    table[least] = ratesOf(rows, results);
  }
  console.log(`\n${name}`);
  console.table(table);
}
