import { groupBy, uniqueBy } from '../../../text/groups.js';
import { quote, someOf } from '../../../text/phrases.js';
import type { Span } from '../../../text/source.js';
import { wouldBlock } from '../../gate/losses.js';
import { describeCause } from '../../report/to-result.js';
import type { ComparedLoss } from '../compare/compare-losses.js';
import type { PathGone } from '../dangling/dangling.js';
import type { Finding } from '../report.js';
import { agentsOf, placeOf } from './describe.js';
import { excerptOf } from './excerpt.js';

const MAX_FIXES = 3;

const dataOf = ({ why }: ComparedLoss) => why.data as PathGone;

/** One for each file, and one for all the files that lose the same paths. */
export function danglingFindings(losses: ComparedLoss[], mayBlock: boolean): Finding[] {
  const standing = ({ change, cause, isAccepted }: ComparedLoss) =>
    [change, !cause, isAccepted].join();
  const blockingFirst = losses.toSorted((a, b) => Number(wouldBlock(b)) - Number(wouldBlock(a)));
  const byFile = groupBy(blockingFirst, (loss) => `${standing(loss)}\0${loss.file}`);
  const byCause = groupBy(
    byFile,
    ([first]) => `${standing(first)}\0${first.cause ? dataOf(first).target : first.file}`,
  );
  return byCause.map((files) => {
    const group = files.flat();
    const [[first]] = files;
    const { file, reference, change, cause, excuse, isAccepted = false } = first;
    const distinct = uniqueBy(group, (one) => dataOf(one).path);
    const paths = someOf(distinct.map((one) => quote(dataOf(one).path)));
    const others = files.length > 1 ? someOf(files.map(([one]) => one.file)) : undefined;
    const fixes = [...new Set(distinct.map(({ why }) => why.toProse().fix))];
    const canPin = group.some((one) => dataOf(one).repair && !dataOf(one).isGuess);
    const place = placeOf([reference as Span]);
    return {
      code: 'dangling',
      ...agentsOf(group.map(({ delivery }) => delivery)),
      ...place,
      text: dataOf(first).path,
      now: null,
      change: change ?? null,
      blocking: mayBlock && wouldBlock(first),
      accepted: isAccepted,
      dangerous: false,
      reason: `${others ? `${others} name` : `${file} names`} ${paths}, which ${distinct.length > 1 ? 'do' : 'does'} not exist.`,
      fix: [
        ...fixes.slice(0, MAX_FIXES),
        ...(canPin ? ['`compaction-guard pin --write` follows each rename.'] : []),
      ].join(' '),
      lost: null,
      cause: cause ? describeCause(cause) : null,
      ...(excuse && { excuse: describeCause(excuse) }),
      ...(change === 'new' && !cause && { quiet: true }),
      ...(group.length > 1 && {
        also: group.slice(1).map((one) => placeOf([one.reference as Span])),
      }),
      paths: distinct.map((one) => dataOf(one).path),
      excerpt: excerptOf(first, place),
    };
  });
}
