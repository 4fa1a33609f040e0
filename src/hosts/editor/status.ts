import type { Cap } from '../../agents/loading/loader.js';
import type { Survey } from '../../engine/deliver/survey.js';
import { BYTES_PER_KB, number } from '../../text/phrases.js';
import type { Status } from './protocol.js';

const NEAR = 0.9;

const fullnessOf = ({ used, limit }: Cap): number => used / Math.max(1, limit);

/** Rounded away from the cap, so that the figure never hides on which side of it a file is. */
function amountsOf({ used, limit, unit }: Cap): string {
  if (unit !== 'bytes') return `${number(used)} of ${number(limit)} ${unit}`;
  const round = used > limit ? Math.ceil : Math.floor;
  const kilobytes = (bytes: number) => round((10 * bytes) / BYTES_PER_KB) / 10;
  return `${kilobytes(used).toFixed(1)} of ${kilobytes(limit)} KB`;
}

/** The caps that a file counts towards. Other folders' starts matter only if the root's have none. */
export function statusOf({ deliveries }: Survey, file: string): Omit<Status, 'uri' | 'version'> {
  const all = deliveries.flatMap((delivery) =>
    delivery.loader.caps
      .filter(({ files }) => files.includes(file))
      .map((cap) => ({ delivery, cap })),
  );
  const used = all.filter(({ delivery }) => delivery.isUsed);
  const caps = (used.length > 0 ? used : all).sort((a, b) => fullnessOf(b.cap) - fullnessOf(a.cap));
  const lines = caps.map(({ delivery, cap }) => `${delivery.agent.name} ${amountsOf(cap)}`);
  const fullness = caps[0] ? fullnessOf(caps[0].cap) : 0;
  const belowCap = fullness >= NEAR ? 'near' : 'ample';
  return {
    text: lines[0] ?? null,
    details: lines.join('\n'),
    level: fullness > 1 ? 'over' : belowCap,
  };
}
