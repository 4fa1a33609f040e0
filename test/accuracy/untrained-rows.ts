// `npm test` reads none of these, so that no edit gets feedback from them.
import { DATA } from '../support/external-data.js';
import { corpusEdits } from './corpus-edits.js';
import { historyPairs } from './history-pairs.js';
import { writtenAs } from './rows.js';

const setsFor = (purpose) => ({
  [`written (${purpose})`]: writtenAs(`${purpose}-`),
  ...(DATA && { [`real edits (${purpose})`]: historyPairs(`${purpose}-edits.tsv`) }),
});

/** The judge's threshold is chosen on these, and so is which checks may accuse. */
export const thresholdSets = () => ({
  ...setsFor('threshold'),
  ...(DATA && {
    'written edits (threshold)': corpusEdits().filter((row) => row.isForThreshold),
  }),
});

/** Nothing is chosen on these. */
export const heldOutSets = () => setsFor('held-out');
