import { quoting } from '../../../text/coded.js';
import { type Passage, passagesOf } from '../../../text/passages.js';
import { textOf } from '../../../text/source.js';
import { CELLS, COLUMNS, EXEMPTS } from '../../lexicon/surroundings.js';
import { type Check, firstAmong, ofStatement } from '../check.js';
import type { Difference } from '../difference.js';
import { contradicted, weakened } from '../difference.js';
import { labelDifference } from './labels.js';

const rowSays = quoting('row-says', (text) => `its row says ${text}`);

/** In passages, of which a cell has one for each line. */
const ROW_REACH = 24;

export const tableRow: Check = {
  id: 'table-row',
  message: 'another cell of its row withdraws or narrows it',
  valid: [['Sign every tag.', '| Rule | Exceptions |\n|-|-|\n| Sign every tag | none |']],
  invalid: [
    ['Sign every tag.', '| Rule | Status |\n|-|-|\n| Sign every tag | retired |'],
    ['Sign every tag.', '| Rule | Exceptions |\n|-|-|\n| Sign every tag | hotfixes |'],
  ],
  run: ofStatement(({ rule, site: { passages } }) => {
    const [cell] = passages;
    if (cell?.block.kind !== 'row') return undefined;
    const others = passagesOf(cell.source)
      .slice(Math.max(0, cell.index - ROW_REACH), cell.index + ROW_REACH)
      .filter((other) => other.block === cell.block && !passages.includes(other));
    const forbids = rule.clauses.some(({ polarity }) => polarity === 'dont');
    return firstAmong(others, (other) => cellDifference(other, forbids));
  }),
};

function cellDifference(cell: Passage, ruleForbids: boolean): Difference | undefined {
  const header = cell.ancestors.findLast(({ block }) => block.kind === 'header-row');
  const [title, text] = [header ? textOf(header) : '', textOf(cell)];
  const says = rowSays({ text: `${title}: ${text}` });
  const isNo = CELLS.no.test(text);
  const isBan = CELLS.ban.test(text) || (isNo && COLUMNS.permission.test(title));
  if ((isBan && !ruleForbids) || (isNo && COLUMNS.inForce.test(title))) return contradicted(says);

  const namesCase = COLUMNS.exceptions.test(title) && !CELLS.noCase.test(text);
  if (namesCase || (COLUMNS.notes.test(title) && EXEMPTS.test(text))) return weakened(says);
  const isStatus = COLUMNS.status.test(title) || text.split(/\s+/).length <= 2;
  return isStatus && !COLUMNS.badExamples.test(title) ? labelDifference(text, false) : undefined;
}
