import { reasonOf } from '../../agents/loading/loader.js';
import type { Headroom } from '../../compaction/run.js';
import type { Coded } from '../../text/coded.js';
import { overlaps, type Source, type Span } from '../../text/source.js';
import type { Delivery } from '../deliver/deliveries.js';
import type { Survey } from '../deliver/survey.js';

/** Whether and when one agent gets one text. */
export interface Arrival {
  delivery: Delivery;
  when: 'always' | 'on-demand' | 'never';
  why?: Coded;
  headroom?: Headroom;
}

const knows = ({ loader }: Delivery, source: Source): boolean =>
  loader.has(source) || loader.omissions.some(({ span }) => span.source === source);

export const isInstructionFile = ({ deliveries }: Survey, source: Source): boolean =>
  deliveries.some((delivery) => knows(delivery, source));

/** For each agent in use and, where that does not get the file, for its start in the file's own folder. */
export function arrivalsOf({ deliveries }: Survey, span: Span): Arrival[] {
  const used = deliveries.filter(({ isUsed }) => isUsed);
  const others = deliveries.filter(
    ({ isUsed, agent, loader }) =>
      !isUsed &&
      loader.has(span.source) &&
      !used.some((one) => one.agent === agent && one.loader.has(span.source)),
  );
  return [...used, ...others].map((delivery) => arrivalOf(delivery, span));
}

function arrivalOf(delivery: Delivery, span: Span): Arrival {
  const { loader, atStart, onDemand } = delivery;
  const headroom = loader.limits.get(span.source)?.(span);
  const why = loader.routes.get(span.source);
  if (atStart.holds(span)) return { delivery, when: 'always', why, headroom };
  if (onDemand.holds(span)) return { delivery, when: 'on-demand', why, headroom };
  const omission = loader.omissions.findLast((one) => overlaps(one.span, span));
  return { delivery, when: 'never', why: omission && reasonOf(omission.explain(span)) };
}
