// Shows where this checkout's dist/ prints something else than the released build does.
// Usage: npm run compare -- [--with COMMIT] [GROUP]...
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { structuredPatch } from 'diff';
import { ROOT } from '../support/repository.js';
import { distOf, RELEASE } from './build.js';
import { GROUPS } from './cases.js';

const MAX_SHOWN_LINES = 12;
const MAX_LINE_LENGTH = 300;

const buildIn = (dist) => ({
  dist,
  library: createRequire(import.meta.url)(join(dist, 'library/index.cjs')),
});

/** A JSON report may gain fields, so only those that the release has are compared. */
function withFieldsOf(released, value) {
  if (Array.isArray(value)) return value.map((one, index) => withFieldsOf(released?.[index], one));
  const areObjects = [released, value].every((one) => one !== null && typeof one === 'object');
  if (!areObjects) return value;
  const keys = Object.keys(released);
  return Object.fromEntries(keys.map((key) => [key, withFieldsOf(released[key], value[key])]));
}

function* changedLines(before, after, label) {
  if (typeof before === 'object' && typeof after === 'object') {
    for (const key of Object.keys({ ...before, ...after })) {
      yield* changedLines(before[key], after[key], `${label} ${key}`);
    }
    return;
  }
  if (before === after) return;
  const isReport = label.endsWith(' json') && [before, after].every((one) => one?.endsWith('}\n'));
  const comparable = isReport
    ? `${JSON.stringify(withFieldsOf(JSON.parse(before), JSON.parse(after)), null, 2)}\n`
    : after;
  const { hunks } = structuredPatch('', '', `${before}`, `${comparable}`, '', '', { context: 0 });
  for (const line of hunks.flatMap(({ lines }) => lines)) yield `${label.trim()}: ${line}`;
}

const { values, positionals } = parseArgs({
  options: { with: { type: 'string', default: RELEASE } },
  allowPositionals: true,
});
const [released, current] = [distOf(values.with), join(ROOT, 'dist')].map(buildIn);

for (const group of positionals.length > 0 ? positionals : Object.keys(GROUPS)) {
  const tally = { same: 0, different: 0 };
  for (const [name, outputOf] of GROUPS[group]()) {
    const lines = [...changedLines(outputOf(released), outputOf(current), '')];
    tally[lines.length === 0 ? 'same' : 'different']++;
    if (lines.length === 0) continue;
    process.exitCode = 1;
    console.log(`\n${group}: ${name}`);
    for (const line of lines.slice(0, MAX_SHOWN_LINES)) console.log(line.slice(0, MAX_LINE_LENGTH));
  }
  console.log(`${group}: ${tally.same} same, ${tally.different} different`);
}
