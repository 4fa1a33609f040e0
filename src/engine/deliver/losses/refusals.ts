import { posix } from 'node:path';
import type { LoadOmission } from '../../../agents/loading/loader.js';
import { uniqueBy } from '../../../text/groups.js';
import type { Span } from '../../../text/source.js';
import { type Delivery, sourcesDelivered, spansDelivered } from '../deliveries.js';
import { fragmentsOf } from '../fragments.js';
import type { Loss } from './loss.js';

/** The files that are meant for an agent, that it refuses, and whose text it gets nowhere else. */
export const refusalsIn = (delivery: Delivery): Loss[] =>
  lackedOf(delivery, 0, ({ kind }) => kind === 'refused');

/** AGENTS.md is for every agent. One that has most of its text has a twin of it. */
export const unsharedIn = (delivery: Delivery): Loss[] =>
  lackedOf(
    delivery,
    0.5,
    ({ kind, span, explain }) =>
      kind === 'skipped' &&
      span.source.file === posix.join(delivery.cwd, 'AGENTS.md') &&
      explain(span).edit !== undefined,
  );

/** The omitted files of whose text the agent lacks more than `share`. */
function lackedOf(delivery: Delivery, share: number, test: (one: LoadOmission) => boolean): Loss[] {
  const omitted = delivery.loader.omissions.filter(test);
  if (omitted.length === 0) return [];

  const isLoaded = sourcesDelivered([delivery]);
  const delivered = new Set(fragmentsOf(spansDelivered(delivery)).map(({ key }) => key));
  function isLacked(span: Span): boolean {
    const all = fragmentsOf([span]).filter(({ hasWords }) => hasWords);
    return all.filter(({ key }) => !delivered.has(key)).length > share * all.length;
  }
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
