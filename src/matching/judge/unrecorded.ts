import { RECORD_COMMAND } from '../../recording/format.js';
import { type Coded, coded } from '../../text/coded.js';

export const UNRECORDED = `The judge has no recorded answer for this text: run ${RECORD_COMMAND}.`;

export const UNRECORDED_CODE = 'unrecorded';

/** For a text that `record` sees only if an invariants file leads to it. */
export const unrecorded = coded<{ difference?: Coded }>(UNRECORDED_CODE, ({ difference }) => {
  const advice =
    `the judge has no recorded answer, and ${RECORD_COMMAND} gets one ` +
    'for the `context` and `logs` of invariants.yaml';
  return difference ? `${difference.toProse()}; ${advice}` : advice;
});
