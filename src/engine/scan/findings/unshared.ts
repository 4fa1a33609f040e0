import { groupBy } from '../../../text/groups.js';
import { count, lines, list, size, someOf } from '../../../text/phrases.js';
import { bytesIn } from '../../deliver/known-text.js';
import { keyOfStart } from '../../deliver/starts.js';
import type { ComparedUnshared } from '../compare/compare-unshared.js';
import type { Finding } from '../report.js';
import { agentsOf, namesOf, placeOf, startOf } from './describe.js';

type OfAgent = [ComparedUnshared, ...ComparedUnshared[]];

const WAY_TO_ACCEPT =
  'If the difference is meant, put `compaction-guard: accept unshared` in an HTML comment above the text.';

/** One list for each agent. What the change brings about is not mixed with what is old. */
export function unsharedByAgent(all: ComparedUnshared[]): OfAgent[] {
  const sure = all.filter(({ kind }) => kind !== 'own');
  return groupBy(sure, ({ delivery }) => keyOfStart(delivery)).map((own) => {
    const fresh = own.filter(({ change }) => change === 'new');
    return fresh.length > 0 ? (fresh as OfAgent) : own;
  });
}

export function adviceOnUnshared([first, ...others]: OfAgent): Pick<Finding, 'reason' | 'fix'> {
  const { delivery, file, kind, spans, readers, why } = first;
  const text =
    kind === 'part' ? `${count(spans.length, 'sentence')} in ${lines(placeOf(spans))}` : file;
  const names = list(readers.map(({ agent }) => agent.name));
  const whoGets =
    readers.length > 0 ? `, which ${names} ${readers.length > 1 ? 'get' : 'gets'}` : '';
  const more = `${size(bytesIn(others.flatMap((one) => one.spans)))} in ${someOf(others.map((one) => one.file))}`;
  const { reason, fix } = why.toProse();
  const byPin = others.some((one) => one.why.edit)
    ? ' `compaction-guard pin` mends the other files too.'
    : '';
  return {
    reason: `${namesOf([delivery])} does not get ${text}${whoGets}. ${reason}${others.length > 0 ? ` It also lacks ${more}.` : ''}`,
    fix: `${fix}${byPin} ${WAY_TO_ACCEPT}`,
  };
}

export function unsharedFinding(group: OfAgent): Finding {
  const [{ delivery, spans, change }, ...others] = group;
  return {
    code: 'unshared',
    ...agentsOf([delivery]),
    ...placeOf(spans),
    text: startOf(spans),
    now: null,
    change: change ?? null,
    blocking: false,
    accepted: false,
    ...adviceOnUnshared(group),
    // To pick the rules out of the text would take longer than the whole scan.
    dangerous: false,
    lost: { bytes: bytesIn(spans), headings: [], rules: [] },
    ...(others.length > 0 && { also: others.map((one) => placeOf(one.spans)) }),
    cause: null,
  };
}
