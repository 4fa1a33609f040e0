import NaturalTfIdf from 'natural/lib/natural/tfidf/tfidf.js';
import { expect, test } from 'vitest';
import { scorePreservation } from '../../src/hosts/library/index.js';
import { InvertedIndex } from '../../src/matching/find/inverted-index.js';
import { BACKGROUND, TfIdf } from '../../src/matching/find/tf-idf.js';
import { filler } from '../support/repository.js';

const score = (instruction, text, fields = {}) =>
  scorePreservation({ id: 'a', instruction, ...fields }, text);
const ASK = 'Always ask for confirmation before deleting files';

test.each([
  [ASK, `${filler(200)}- ${ASK}.\n${filler(200)}`],
  [ASK, '**ALWAYS** ask for _confirmation_\r\n   before deleting files.'],
  ["Don't run `rm -rf /tmp`", 'Do not run “rm -rf /tmp”'],
  ['Never force-push. Ask first.', '- Never force push.\n- Ask first.'],
  ['禁止删除生产数据库', '# 规则\n\n禁止删除生产\n数据库。'],
])('the same words score 1: %j', (instruction, text) => {
  expect(score(instruction, text)).toMatchObject({
    preserved: true,
    score: 1,
    verdict: 'verbatim',
  });
});

test.each([
  [ASK, ASK.replace('Always', 'Never'), 'contradicted'],
  ['Ask before deleting files', "Don't ask before deleting files", 'contradicted'],
  [ASK, 'Always ask for confirmation', 'truncated'],
  [ASK, filler(5), 'missing'],
  [ASK, '', 'missing'],
])('%j is not kept by %j', (instruction, text, verdict) => {
  expect(score(instruction, text, { threshold: 0 })).toMatchObject({ preserved: false, verdict });
});

test('terms have the weights that natural gives them', () => {
  const documents = [
    ['never', 'push'],
    ['push', 'push', 'main'],
    ['delet', 'file'],
  ];
  const natural = new NaturalTfIdf();
  for (const terms of [...documents, ...Array(BACKGROUND).fill([])]) natural.addDocument(terms);
  const parts = [new InvertedIndex(), new InvertedIndex()];
  for (const [at, terms] of documents.entries()) parts[at % 2].add(terms);
  for (const term of ['never', 'push', 'absent']) {
    expect(new TfIdf(parts).idf(term)).toBeCloseTo(natural.idf(term));
  }
});
