import { expect, test } from 'vitest';
import { assessIn, preservationOf } from '../../src/matching/assess.js';
import { isRule } from '../../src/rules/find/find.js';
import { follow } from '../../src/rules/follow/follow.js';
import { passagesOf } from '../../src/text/passages.js';
import { SETS } from '../accuracy/rows.js';

const ROWS_PER_TEST = 200;

const asFile = (text) => ({ origin: 'file', file: 'AGENTS.md', text });

function isOneRule(text) {
  const passages = passagesOf(asFile(text));
  return passages.length === 1 && isRule(passages[0]);
}

function named({ instruction, text }) {
  const assessment = assessIn({ id: 'row', instruction }, [asFile(text)]);
  const { preserved, unsure, verdict } = preservationOf(assessment);
  if (preserved) return 'kept';
  return unsure || verdict === 'missing' ? 'not shown' : 'damaged';
}

function unnamed({ instruction, text }) {
  const before = [asFile(instruction)];
  const [{ kind, verdict }] = follow(before, [asFile(text)]).traces(before);
  if (kind === 'kept') return 'kept';
  return verdict === 'damaged' ? 'damaged' : 'not shown';
}

const rows = Object.values(SETS)
  .flat()
  .filter(({ instruction }) => isOneRule(instruction));

for (let start = 0; start < rows.length; start += ROWS_PER_TEST) {
  test(`an edit reads the same whether or not the rule is named, from row ${start + 1}`, () => {
    const disagreements = rows.slice(start, start + ROWS_PER_TEST).flatMap((row) => {
      const [asInvariant, inScan] = [named(row), unnamed(row)];
      return asInvariant === inScan
        ? []
        : `${asInvariant}, but ${inScan}: ${row.instruction} → ${row.text.slice(0, 200)}`;
    });
    expect(disagreements).toEqual([]);
  });
}
