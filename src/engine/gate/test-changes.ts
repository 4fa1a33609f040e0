import type { Severity } from '../../config/invariant.js';
import type { Waiver } from '../../config/suite.js';
import { type Coded, coded } from '../../text/coded.js';
import type { Location } from '../../text/source.js';
import type { Comparison } from '../compare/compare.js';
import type { InvariantChange } from '../compare/test-changes.js';
import { isCurrent } from './waivers.js';

/** Something that a change does to the test itself. */
export interface GatedChange {
  kind: 'weakened' | 'reworded' | 'waiver' | 'judge';
  file: string;
  id: string;
  severity: Severity;
  message: Coded;
  location: Location;
  /** The waiver that this is, or that excuses it. */
  waiver?: Waiver;
  blocking: boolean;
}

const newWaiver = coded('new-waiver', (data: Pick<Waiver, 'covers' | 'strategy' | 'until'>) => {
  const losses = data.strategy === undefined ? 'every loss' : `losses under ${data.strategy}`;
  const scope = data.covers === 'change' ? 'a change to its test' : losses;
  return `A new waiver accepts ${scope}${data.until ? ` until ${data.until}` : ''}.`;
});

/** Only a new waiver excuses a weakening: an old one was given for something else. */
export function gateChanges(
  { invariantChanges, newWaivers, suites }: Comparison,
  counts: (severity: Severity) => boolean,
): GatedChange[] {
  const added = suites.flatMap((suite) =>
    suite.waivers.filter((waiver) => newWaivers.has(waiver)).map((waiver) => ({ waiver, suite })),
  );

  function excuseFor({ file, id, formerId, strategy }: InvariantChange): Waiver | undefined {
    const isFileGone = !suites.some((suite) => suite.file === file);
    return added.find(({ waiver, suite }) => {
      const isInReach = suite.file === file || isFileGone;
      const namesInvariant = waiver.id === id || waiver.id === formerId;
      const coversStrategy = waiver.strategy === undefined || waiver.strategy === strategy;
      return isInReach && namesInvariant && coversStrategy && isCurrent(waiver);
    })?.waiver;
  }

  const changes = invariantChanges.map((change): GatedChange => {
    if (change.kind !== 'weakened') return { ...change, blocking: false };
    const waiver = excuseFor(change);
    return { ...change, waiver, blocking: !waiver && counts(change.severity) };
  });

  const isShownAsExcuse = (waiver: Waiver) =>
    waiver.covers === 'change' && changes.some((change) => change.waiver === waiver);
  const announcements = added
    .filter(({ waiver }) => !isShownAsExcuse(waiver))
    .map(({ waiver, suite }): GatedChange => {
      const { id, covers, strategy, until, at } = waiver;
      return {
        kind: 'waiver',
        file: suite.file,
        id,
        severity: suite.invariants.find((one) => one.id === id)?.severity ?? 'critical',
        message: newWaiver({ covers, strategy, until }),
        location: at,
        waiver,
        blocking: false,
      };
    });
  return [...changes, ...announcements];
}
