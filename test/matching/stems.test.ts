import stemmer from 'natural/lib/natural/stemmers/porter_stemmer.js';
import { expect, test } from 'vitest';
import { computeStem, stemOf } from '../../src/matching/find/stems.js';
import { CUES } from '../../src/matching/lexicon/cues.js';
import * as vocabulary from '../../src/matching/lexicon/vocabulary.js';

const HEADER = `// Each word of the lexicon, with its stem where that differs. Do not edit: run
// npx vitest run test/matching/stems.test.ts --update
`;

const lists = [...Object.values(vocabulary), ...Object.values(CUES)];
const words = [...new Set(lists.join(' ').match(/[a-z']+/g))].sort();

test('the precomputed stems are current', async () => {
  const entries = words.map((word) =>
    computeStem(word) === word ? word : `${word}:${computeStem(word)}`,
  );
  const lines = entries.join(' ').replace(/(.{1,100})(?: |$)/g, '$1\n');
  await expect(`${HEADER}export const LEXICON_STEMS = \`\n${lines}\`;\n`).toMatchFileSnapshot(
    '../../src/matching/lexicon/stems.generated.ts',
  );
});

test('a word of the lexicon has the same stem as if it were not there', () => {
  expect(words.map(stemOf)).toEqual(words.map(computeStem));
});

test.each(
  `ponies agreed hopping happy relational digitizer electric hopeful adjustment
  homologou communism adoption generator probate controll branch`.split(/\s+/),
)('%s has the stem that natural gives it', (word) => {
  expect(stemOf(word)).toBe(stemmer.stem(word));
});
