// verdicts.tsv has what the matcher says of every tuning row, so that no row changes unseen.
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

export const describeRow = ({ instruction, text }) =>
  `${JSON.stringify(instruction)} in ${JSON.stringify(text.slice(0, 300))}`;
