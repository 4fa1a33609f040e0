import type { Diagnostic } from '../../compaction/run.js';
import { LOGS, type Suite, type Waiver } from '../../config/suite.js';
import { quote } from '../../text/phrases.js';
import { nearest } from '../../text/user-error.js';
import type { Result } from '../report/report.js';

type Loss = Pick<Result, 'id' | 'strategy' | 'stated'>;

/** A waiver holds through its last day, in UTC. */
export const isCurrent = ({ until }: Waiver): boolean =>
  until === undefined || new Date().toISOString().slice(0, 10) <= until;

/**
 * A waiver for one strategy excuses what that strategy does to the rule. It does not excuse deleting or reversing the
 * rule in the files, or one old waiver would hide every later edit.
 */
const covers = (waiver: Waiver, loss: Loss): boolean =>
  waiver.covers !== 'change' &&
  waiver.id === loss.id &&
  (waiver.strategy === undefined || (waiver.strategy === loss.strategy && loss.stated));

export const waiverFor = (loss: Loss, waivers: Waiver[]): Waiver | undefined =>
  waivers.find((one) => covers(one, loss) && isCurrent(one));

export function withWaiver(result: Result, { waivers }: Pick<Suite, 'waivers'>): Result {
  const waiver = result.passed ? undefined : waiverFor(result, waivers);
  return waiver
    ? { ...result, waiver: { reason: waiver.reason, until: waiver.until ?? null } }
    : result;
}

export function idleWaivers(
  { waivers, invariants, strategies }: Suite,
  results: Result[],
): Diagnostic[] {
  const losses = results.filter((result) => !result.passed);
  return waivers.flatMap((waiver): Diagnostic[] => {
    const { id, strategy, until, at } = waiver;
    const say = (level: Diagnostic['level'], text: string) => [
      { level, message: `The waiver for ${quote(id)} ${text}`, at },
    ];
    const unknown = (kind: string, name: string, known: string[]) => {
      const similar = nearest(name, known);
      return say(
        'warning',
        `names no ${kind} of this file. ${similar ? `Did you mean ${quote(similar)}?` : 'Remove it.'}`,
      );
    };
    if (waiver.covers === 'change')
      return say(
        'note',
        'matters only in the change that adds it. Remove it once that has landed.',
      );
    const [ids, names] = [
      invariants.map((one) => one.id),
      [...strategies.map((one) => one.name), LOGS],
    ];
    if (!ids.includes(id)) return unknown('invariant', id, ids);
    if (strategy !== undefined && !names.includes(strategy))
      return unknown('strategy', strategy, names);
    if (!isCurrent(waiver))
      return say('warning', `expired on ${until}. Fix the loss, or set a new date.`);
    if (losses.some((loss) => covers(waiver, loss))) return [];
    if (losses.some((loss) => loss.id === id && !loss.stated)) {
      return say(
        'warning',
        'does not apply: it names a strategy, and the rule is missing or changed in the files.',
      );
    }
    return say('note', 'is not needed now. Remove it, or it will hide the next loss.');
  });
}
