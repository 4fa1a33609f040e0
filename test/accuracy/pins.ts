// verdicts.tsv has what the matcher says of every labelled row, so that no row changes unseen.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scorePreservation } from '../../src/hosts/library/index.js';

const PATH = join(import.meta.dirname, 'verdicts.tsv');

export const keyOf = ({ instruction, text }) =>
  createHash('sha256').update(`${instruction}\0${text}`).digest('hex').slice(0, 8);

export function verdictOn({ instruction, text }) {
  const { verdict, unsure, check } = scorePreservation({ id: 'row', instruction }, text);
  return [unsure ? 'unsure' : verdict, check].filter(Boolean).join(' ');
}

export function readPins() {
  const lines = readFileSync(PATH, 'utf8').trim().split(/\r?\n/);
  return new Map(lines.map((line) => line.split('\t')));
}

export function writePins(pins) {
  const lines = [...pins].map(([key, verdict]) => `${key}\t${verdict}\n`);
  writeFileSync(PATH, lines.sort().join(''));
}

/** A held-out row is named by its key alone, so that nobody tunes on it by accident. */
export const describeRow = (row) =>
  row.isHeldOut
    ? `held-out row ${keyOf(row)}`
    : `${JSON.stringify(row.instruction)} in ${JSON.stringify(row.text.slice(0, 300))}`;
