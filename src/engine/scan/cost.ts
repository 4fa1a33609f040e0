// What the instructions that are always on cost an agent.
import { groupBy } from '../../text/groups.js';
import { size, someOf } from '../../text/phrases.js';
import type { Span } from '../../text/source.js';
import { type Delivery, spansAtStart } from '../deliver/deliveries.js';
import { bytesIn, KnownText, sentencesIn } from '../deliver/known-text.js';
import type { ScannedAgent } from './report.js';

/** From these sizes on, the cost is worth a notice. */
const GROSS_BYTES = { total: 100_000, repeated: 10_000 };

type Repeats = NonNullable<ScannedAgent['repeated']>;

const cache = new WeakMap<Delivery, Repeats>();

export const alwaysOnBytes = (delivery: Delivery): number => bytesIn(spansAtStart(delivery));

/** The sentences that an earlier file has too, word for word or nearly. */
export function repeatsIn(delivery: Delivery): Repeats {
  const cached = cache.get(delivery);
  if (cached) return cached;
  // A file that only imports another is common, and not worth reading the other for.
  const files = groupBy(spansAtStart(delivery), ({ source }) => source.file ?? '').filter((spans) =>
    spans.some(({ start, end }) => end - start > 20),
  );
  const earlier = new KnownText();
  const repeated = files.slice(1).flatMap((spans, at): Span[] => {
    earlier.add(files[at] ?? []);
    return sentencesIn(spans).filter((one) => earlier.has(one));
  });
  const worstFirst = groupBy(repeated, ({ source }) => source.file ?? '').sort(
    (a, b) => bytesIn(b) - bytesIn(a),
  );
  const repeats = {
    bytes: bytesIn(repeated),
    files: worstFirst.flatMap(([{ source }]) => source.file ?? []),
  };
  cache.set(delivery, repeats);
  return repeats;
}

export function costNotice(delivery: Delivery): string[] {
  const [total, { bytes, files }] = [alwaysOnBytes(delivery), repeatsIn(delivery)];
  const claim = `${delivery.agent.name} gets ${size(total)} of instructions with every request`;
  if (bytes >= GROSS_BYTES.repeated) {
    return [`${claim}, and ${size(bytes)} of that twice. Remove the copies in ${someOf(files)}.`];
  }
  return total >= GROSS_BYTES.total
    ? [`${claim}. Let it read what is seldom needed on demand.`]
    : [];
}
