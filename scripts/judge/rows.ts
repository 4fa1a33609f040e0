// Prints the rows that the built-in judge is trained on, as it would be shown them, one JSON a line.
// Usage: TEST_DATA=FOLDER tsx scripts/judge/rows.ts [--swaps] > rows.jsonl
import { assessIn } from '../../src/matching/assess.js';
import { excerptOf } from '../../src/matching/judge/excerpt.js';
import { plain, premiseOf } from '../../src/matching/judge/premise.js';
import { corpusEdits } from '../../test/accuracy/corpus-edits.js';
import { historyPairs } from '../../test/accuracy/history-pairs.js';
import { isKept, SETS, writtenAs } from '../../test/accuracy/rows.js';
import { swapsIn } from './swaps.js';

/** A longer text is shown only around the passage that the matcher finds. */
const MAX_WHOLE_TEXT = 320;

const fileOf = (text) => ({ origin: 'file', text });
const shown = (span) => premiseOf(excerptOf({ span }));
const every = (step) => (_, index) => index % step === 0;

function asShown(row) {
  if (row.text.length <= MAX_WHOLE_TEXT) return row;
  const { span } = assessIn({ id: 'row', instruction: row.instruction }, [fileOf(row.text)]);
  return span ? { ...row, text: shown(span) } : [];
}

function amongNeighbours({ place: { before, after }, ...row }) {
  const source = fileOf(before + row.text + after);
  const span = { source, start: before.length, end: before.length + row.text.length };
  return { ...row, text: shown(span) };
}

/** What most resembles a rule in its file, once the rule is deleted. */
function deleted({ place: { before, after }, instruction }) {
  const { span, verdict, isUnsure } = assessIn({ id: 'row', instruction }, [
    fileOf(before + after),
  ]);
  const isRestated = isKept(verdict) || isUnsure;
  return span && !isRestated ? { instruction, verdict: 'missing', text: shown(span) } : [];
}

const written = [...SETS['variants (tuned on)'], ...SETS['written (tuned on)']];
const isCopy = ({ verdict }) => verdict === 'verbatim';
const edits = corpusEdits().filter((row) => !row.isForThreshold);
const reversed = historyPairs('reversed-edits.tsv').map(({ instruction, text, verdict }) => ({
  instruction: text,
  text: instruction,
  verdict,
}));
const real = [...SETS['real edits (tuned on)'], ...reversed];

const rows = [
  ...[...written.filter((row) => !isCopy(row)), ...written.filter(isCopy).filter(every(3))],
  ...SETS['known misses'],
  ...writtenAs('training-'),
]
  .flatMap(asShown)
  .concat(
    edits.map((row, index) => (index % 7 === 0 ? amongNeighbours(row) : row)),
    edits.filter(every(24)).flatMap(deleted),
    // Real edits are few, so each counts twice.
    real,
    real,
  );

/** The second pass keeps a share of the first one's rows, so that they are not forgotten. */
const withSwaps = () => [
  ...swapsIn(rows.map(({ instruction }) => plain(instruction))),
  ...rows.filter(every(4)),
];

for (const { instruction, text, verdict } of process.argv.includes('--swaps')
  ? withSwaps()
  : rows) {
  const row = { premise: plain(text), claim: plain(instruction), kept: isKept(verdict) };
  console.log(JSON.stringify(row));
}
