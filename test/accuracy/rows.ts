import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { DATA } from '../support/external-data.js';
import { historyPairs } from './history-pairs.js';

export const jsonLines = (path) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const isKept = (verdict) => verdict === 'verbatim' || verdict === 'paraphrased';

/** A YAML file maps each rule to its verdicts, and each verdict to a text or a list of texts. */
function written(name) {
  return Object.entries(parse(readFileSync(join(import.meta.dirname, name), 'utf8'))).flatMap(
    ([instruction, verdicts]) =>
      Object.entries(verdicts).flatMap(([verdict, texts]) =>
        [texts].flat().map((text) => ({ instruction, verdict, text })),
      ),
  );
}

export const writtenAs = (prefix) =>
  readdirSync(import.meta.dirname)
    .filter((name) => name.startsWith(prefix) && name.endsWith('.yaml'))
    .flatMap(written);

/**
 * All labels are model-labelled. The known misses were written with the matcher's source in view.
 */
export const SETS = {
  'variants (tuned on)': jsonLines(join(import.meta.dirname, 'variants.jsonl')),
  'written (tuned on)': writtenAs('written-'),
  ...(DATA && {
    'real summaries (tuned on)': jsonLines(join(DATA, 'meaning/real-summaries.jsonl')).flatMap(
      ({ text, rules }) => rules.map((rule) => ({ ...rule, text })),
    ),
    'real edits (tuned on)': historyPairs('tuning-edits.tsv'),
  }),
  'known misses': written('known-misses.yaml'),
};
