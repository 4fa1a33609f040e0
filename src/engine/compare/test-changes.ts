import type { Waiver } from '../../config/suite.js';
import { quote } from '../../text/phrases.js';
import { isCurrent } from '../gate/waivers.js';
import type { TestChange } from '../report/report.js';
import { rewordingOf } from './counterparts.js';
import type { Declared, Revision } from './revision.js';
import { weakeningsOf } from './weakenings.js';

/** What the change does to the test itself: weakenings, rewordings and new waivers. Whether they block is decided later. */
export function testChanges(
  pairs: Map<Declared, Declared | undefined>,
  base: Revision[],
  head: Revision[],
): { changes: TestChange[]; fresh: Set<Waiver>; used: Set<Waiver> } {
  const fresh = newWaivers(pairs, base, head);
  const headFiles = head.map(({ suite }) => suite.file);
  const used = new Set<Waiver>();

  const changes = [...pairs].flatMap(([before, after]): TestChange[] => {
    const { suite, invariant } = after ?? before;
    const about = {
      file: suite.file,
      id: invariant.id,
      severity: before.invariant.severity,
      blocking: false,
    };
    const location =
      after || !headFiles.includes(suite.file)
        ? invariant.at
        : { file: suite.file, line: 1, column: 1, endColumn: 2 };
    const weakenings = weakeningsOf(before, after, headFiles).map(
      ({ message, strategy }): TestChange => {
        // An old waiver was given for something else, and must not let every later weakening through.
        const waiver = fresh.find(({ waiver: one, file }) => {
          const isInReach = file === suite.file || !headFiles.includes(suite.file);
          return (
            isInReach &&
            [before.invariant.id, invariant.id].includes(one.id) &&
            isCurrent(one) &&
            (one.strategy ?? strategy) === strategy
          );
        })?.waiver;
        if (waiver) used.add(waiver);
        return { ...about, kind: 'weakened', message, location, waiver: waiver?.reason ?? null };
      },
    );
    const message = after && weakenings.length === 0 ? rewording(before, after) : undefined;
    return message ? [{ ...about, kind: 'reworded', message, location, waiver: null }] : weakenings;
  });

  const announced = fresh.filter(({ waiver }) => !used.has(waiver) || waiver.covers !== 'change');
  return {
    fresh: new Set(fresh.map(({ waiver }) => waiver)),
    used,
    changes: [...changes, ...announced.map(({ waiver, file }) => announce(waiver, file, head))],
  };
}

function rewording(before: Declared, after: Declared): string | undefined {
  const [was, is] = [before.invariant, after.invariant];
  if ([rewordingOf(was, is), rewordingOf(is, was)].some(({ verdict }) => verdict !== 'verbatim')) {
    return `The invariant went from ${quote(was.instruction)} to ${quote(is.instruction)}.`;
  }
  const [oldText, newText] = [before, after].map(({ results, invariant }) =>
    results.get(invariant.id)?.find(({ outcome }) => outcome === 'preserved'),
  );
  if (!oldText?.evidence || !newText?.evidence || newText.verdict !== 'paraphrased')
    return undefined;
  const isSame =
    rewordingOf({ ...was, instruction: oldText.evidence }, { ...is, instruction: newText.evidence })
      .verdict === 'verbatim';
  return isSame
    ? undefined
    : `${newText.location.file}:${newText.location.line} went from ${quote(oldText.evidence)} to ${quote(newText.evidence)}.`;
}

function newWaivers(
  pairs: Map<Declared, Declared | undefined>,
  base: Revision[],
  head: Revision[],
) {
  const keyOf = (file: string, id: string, { strategy, reason, until, covers }: Waiver) =>
    JSON.stringify([file, id, strategy, reason.replace(/\s+/g, ' ').trim(), until, covers]);
  const old = new Set(
    base.flatMap(({ suite }) =>
      suite.waivers.flatMap((waiver) => {
        const later = [...pairs].find(
          ([before]) => before.suite === suite && before.invariant.id === waiver.id,
        )?.[1];
        const files = later ? [later.suite.file] : head.map((side) => side.suite.file);
        return files.flatMap((file) =>
          [waiver.id, later?.invariant.id ?? waiver.id].map((id) => keyOf(file, id, waiver)),
        );
      }),
    ),
  );
  return head.flatMap(({ suite: { file, waivers } }) =>
    waivers
      .filter((waiver) => !old.has(keyOf(file, waiver.id, waiver)))
      .map((waiver) => ({ waiver, file })),
  );
}

function announce(
  { id, strategy, until, reason, at, covers }: Waiver,
  file: string,
  head: Revision[],
): TestChange {
  const scope =
    covers === 'change'
      ? 'a change to its test'
      : strategy === undefined
        ? 'every loss'
        : `losses under ${strategy}`;
  const severity =
    head.find(({ suite }) => suite.file === file)?.suite.invariants.find((one) => one.id === id)
      ?.severity ?? 'critical';
  const message = `A new waiver accepts ${scope}${until ? ` until ${until}` : ''}.`;
  return {
    kind: 'waiver',
    file,
    id,
    severity,
    message,
    location: at,
    waiver: reason,
    blocking: false,
  };
}
