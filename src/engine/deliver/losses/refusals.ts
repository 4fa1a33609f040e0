import { uniqueBy } from '../../../text/groups.js';
import type { Span } from '../../../text/source.js';
import { type Delivery, sourcesDelivered, spansDelivered } from '../deliveries.js';
import { fragmentsOf } from '../fragments.js';
import type { Loss } from './loss.js';

/** The files that are meant for an agent, that it refuses, and whose text it gets nowhere else. */
export function refusalsIn(delivery: Delivery): Loss[] {
  const omitted = delivery.loader.omissions.filter(({ kind }) => kind === 'refused');
  if (omitted.length === 0) return [];

  const isLoaded = sourcesDelivered([delivery]);
  const delivered = new Set(fragmentsOf(spansDelivered(delivery)).map(({ key }) => key));
  const isLacked = (span: Span) =>
    fragmentsOf([span]).some(({ key, hasWords }) => hasWords && !delivered.has(key));
  return uniqueBy(omitted, ({ span }) => span.source.file ?? '')
    .filter(({ span }) => !isLoaded.has(span.source) && isLacked(span))
    .map(({ span, explain }) => ({
      code: 'unread',
      delivery,
      file: span.source.file ?? '',
      spans: [span],
      why: explain(span),
    }));
}
