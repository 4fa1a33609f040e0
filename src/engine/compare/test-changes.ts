import type { Invariant, Severity } from '../../config/invariant.js';
import type { Suite, Waiver } from '../../config/suite.js';
import { evidenceOf } from '../../matching/assess.js';
import { type Coded, coded } from '../../text/coded.js';
import { onOneLine, place, quote } from '../../text/phrases.js';
import { type Location, startOfLine } from '../../text/source.js';
import { acceptedChanges, REWORDING_ACCEPTED } from './accepted.js';
import { type Counterparts, rewordingOf } from './counterparts.js';
import type { Declared, Revision } from './revision.js';
import { type Weakening, weakeningFinder } from './weakenings.js';

/** Something that a change does to one invariant's test. The gate decides whether it blocks. */
export interface InvariantChange extends Pick<Weakening, 'rewording' | 'isUnsure'> {
  kind: 'weakened' | 'reworded' | 'accepted' | 'judge' | 'recording';
  file: string;
  id: string;
  formerId: string;
  /** As it was in the base. */
  severity: Severity;
  message: Coded;
  location: Location;
  /** Set if it concerns one strategy, so that a waiver for that strategy can excuse it. */
  strategy?: string;
}

const reworded = coded(
  'reworded',
  ({ at, from, to }: { at?: Location; from: string; to: string }) =>
    `${at ? place(at) : 'The invariant'} went from ${quote(from)} to ${quote(to)}.`,
);

export function invariantChanges(pairs: Counterparts, head: Suite[]): InvariantChange[] {
  const headFiles = head.map(({ file }) => file);
  const weakeningsOf = weakeningFinder(headFiles);
  return [...pairs].flatMap(([before, after]): InvariantChange[] => {
    const { suite, invariant } = after ?? before;
    const { file } = suite;
    const leftItsFile = !after && headFiles.includes(file);
    const about = {
      file,
      id: invariant.id,
      formerId: before.invariant.id,
      severity: before.invariant.severity,
      location: leftItsFile ? startOfLine(file, 1) : invariant.at,
    };
    const accepted = acceptedChanges(before, after, head).map(
      (change): InvariantChange => ({ ...about, kind: 'accepted', ...change }),
    );
    if (accepted.length > 0 && !after) return accepted;

    const isWordingAccepted = accepted.some(({ message }) => message.code === REWORDING_ACCEPTED);
    const changes = weakeningsOf(before, after)
      .filter(({ rewording }) => !(isWordingAccepted && rewording))
      .map((weakening): InvariantChange => {
        const isLetThrough = weakening.isUnsure && suite.unsure === 'warn';
        return { ...about, kind: isLetThrough ? 'reworded' : 'weakened', ...weakening };
      });
    if (accepted.length + changes.length > 0 || !after) return [...accepted, ...changes];
    const message = rewordedInvariant(before, after) ?? rewordedRule(before, after);
    return message ? [{ ...about, kind: 'reworded', message }] : [];
  });
}

const isVerbatim = (from: string, to: string): boolean =>
  rewordingOf(from, to).verdict === 'verbatim';

function rewordedInvariant(before: Declared, after: Declared): Coded | undefined {
  const [from, to] = [before.invariant.instruction, after.invariant.instruction];
  return isVerbatim(from, to) && isVerbatim(to, from) ? undefined : reworded({ from, to });
}

function rewordedRule(before: Declared, after: Declared): Coded | undefined {
  const [old, now] = [before, after].map(({ evaluations }) =>
    evaluations.find(({ outcome }) => outcome === 'preserved'),
  );
  if (!old || now?.assessment.verdict !== 'paraphrased') return undefined;
  const [from, to] = [evidenceOf(old.assessment), evidenceOf(now.assessment)];
  if (!from || !to || isVerbatim(from, to)) return undefined;
  return reworded({ at: now.location, from, to });
}

/** The head's waivers that the base lacks, even under an invariant's former id or file. */
export function newWaivers(pairs: Counterparts, base: Revision[], head: Suite[]): Set<Waiver> {
  const keyOf = (file: string, id: string, { strategy, reason, until, covers }: Waiver) =>
    JSON.stringify([file, id, strategy, onOneLine(reason), until, covers]);
  const laterSelves = new Map<Invariant | undefined, Declared | undefined>(
    [...pairs].map(([before, after]) => [before.invariant, after]),
  );

  const known = new Set<string>();
  for (const { suite } of base) {
    for (const waiver of suite.waivers) {
      const later = laterSelves.get(suite.invariants.find(({ id }) => id === waiver.id));
      for (const now of later ? [later.suite] : head) {
        known.add(keyOf(now.file, waiver.id, waiver));
        if (later) known.add(keyOf(now.file, later.invariant.id, waiver));
      }
    }
  }
  return new Set(
    head.flatMap((suite) =>
      suite.waivers.filter((waiver) => !known.has(keyOf(suite.file, waiver.id, waiver))),
    ),
  );
}
