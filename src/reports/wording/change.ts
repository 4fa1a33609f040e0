import { acceptCommand, waiverAdvice } from '../../config/acceptance.js';
import type { TestChange } from '../../engine/report/report.js';
import { joinPresent } from './joining.js';
import { PLEASE_CONFIRM, rewordingLines } from './rewording.js';

export function describeChange({ message, waiver, kind }: TestChange): string {
  if (waiver === null) return message;
  const label = kind === 'waiver' ? 'Reason' : 'Waived';
  return `${message} ${label}: ${waiver}`;
}

export const changeTitle = ({ id, unsure }: TestChange): string =>
  unsure ? `Invariant ${id} is ${PLEASE_CONFIRM}` : `The test of ${id} is weakened`;

/** For a format that has one line for it. */
export const changeInOneLine = ({ message, rewording }: TestChange): string =>
  joinPresent([message, ...rewordingLines(rewording)], ' ');

export function fixForChange({ id, code, rewording }: TestChange): string {
  const accept = `run \`${acceptCommand(id)}\``;
  if (rewording) return `If this is meant, ${accept}.`;
  if (code === 'file-removed')
    return `Restore the file. If this is meant, leave only \`scan: {}\` in it, and ${waiverAdvice(id)}.`;
  if (code !== 'invariant-removed') return `If this is meant, ${waiverAdvice(id)}.`;
  return `If the rule is gone on purpose, ${accept}. To stop testing a rule that stays, ${waiverAdvice(id)}.`;
}
