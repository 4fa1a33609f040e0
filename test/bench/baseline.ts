import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import stemmer from 'natural/lib/natural/stemmers/porter_stemmer.js';
import TfIdf from 'natural/lib/natural/tfidf/tfidf.js';
import { parse } from 'yaml';

const SIZES = [90, 75, 50, 25, 10];
const STRATEGIES = 6;

/**
 * The plain way: for every cell, cut the text and build a natural TfIdf of its lines. That would
 * take hours, so one rule is timed at each size and the time is scaled to all cells.
 */
export function baselineMs(folder) {
  const text = readFileSync(join(folder, 'AGENTS.md'), 'utf8');
  const { invariants } = parse(readFileSync(join(folder, 'invariants.yaml'), 'utf8'));
  const started = performance.now();
  for (const size of SIZES) {
    const index = new TfIdf();
    for (const line of text.slice(0, (text.length * size) / 100).split('\n')) {
      index.addDocument(stemmer.tokenizeAndStem(line));
    }
    index.tfidfs(stemmer.tokenizeAndStem(invariants[0].instruction));
  }
  return (performance.now() - started) * STRATEGIES * invariants.length;
}
