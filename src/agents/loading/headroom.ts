import type { Headroom } from '../../compaction/run.js';
import { coded } from '../../text/coded.js';
import { count } from '../../text/phrases.js';

const distance = coded(
  'headroom',
  ({ amount, unit, agent }: { amount: number; unit: string; agent: string }) =>
    `${count(amount, unit)} from ${agent}'s limit`,
);

export function headroom(amount: number, limit: number, unit: string, agent: string): Headroom {
  return { amount, limit, unit: `${unit}s`, message: distance({ amount, unit, agent }) };
}
