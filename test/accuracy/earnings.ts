import { scorePreservation } from '../../src/hosts/library/index.js';
import { CHECKS } from '../../src/matching/checks/checks.js';
import { isAccused } from './rates.js';
import { isKept } from './rows.js';

const score = ({ instruction, text }) => scorePreservation({ id: 'row', instruction }, text);

/** What each check earns and costs: the rows whose answer changes when it is switched off. */
export function earningsOf(rows) {
  const scored = rows.map((row) => ({ row, result: score(row) }));
  return Object.fromEntries(
    CHECKS.map((check) => {
      const { run } = check;
      check.run = () => undefined;
      const decided = scored
        .filter(({ result }) => result.check === check.id)
        .map(({ row, result }) => ({ isKept: isKept(row.verdict), result, without: score(row) }));
      check.run = run;

      const stopped = decided.filter(({ without }) => without.preserved);
      const accused = decided.filter(
        ({ result, without }) => isAccused(result) && !isAccused(without),
      );
      const earnings = {
        'damaged stopped': stopped.filter((one) => !one.isKept).length,
        'damaged named': accused.filter((one) => !one.isKept).length,
        'kept stopped': stopped.filter((one) => one.isKept).length,
        'kept accused': accused.filter((one) => one.isKept).length,
      };
      return [check.id, earnings];
    }),
  );
}
