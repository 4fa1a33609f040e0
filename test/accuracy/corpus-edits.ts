// Rule sentences of public instruction files, with edits that a model wrote and labelled. The
// sentences are not ours to commit, so a line of corpus-edits.jsonl says where one is, and an edit
// is its label and its parts: new words, or a range of the sentence with its white space collapsed.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unpack } from '../support/external-data.js';
import { jsonLines } from './rows.js';

export function corpusEdits() {
  const folders = { trees: unpack('trees'), 'instruction-files': unpack('instruction-files') };
  return jsonLines(join(import.meta.dirname, 'corpus-edits.jsonl')).flatMap(
    ({ file, start, end, edits }, index) => {
      const whole = readFileSync(join(folders[file.split('/')[0]], '..', file), 'utf8');
      const instruction = whole.slice(start, end).replace(/\s+/g, ' ');
      const wordsOf = (part) => (typeof part === 'string' ? part : instruction.slice(...part));
      return edits.map(([verdict, ...parts]) => ({
        instruction,
        verdict,
        text: parts.map(wordsOf).join(''),
        isForThreshold: index % 12 === 0,
        place: { before: whole.slice(0, start), after: whole.slice(end) },
      }));
    },
  );
}
