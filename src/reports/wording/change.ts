import type { TestChange } from '../../engine/report/report.js';

export const WAIVE_CHANGE =
  'If this is meant, add `{ id: …, covers: change, reason: … }` under `waivers`.';

export function describeChange({ message, waiver, kind }: TestChange): string {
  if (waiver === null) return message;
  const label = kind === 'waiver' ? 'Reason' : 'Waived';
  return `${message} ${label}: ${waiver}`;
}
