// Why a recorded answer is not a whole, readable summary.
import { RAISE_THE_WINDOW } from '../../recording/dropped-input.js';
import { RECORD_COMMAND } from '../../recording/format.js';
import { number } from '../../text/phrases.js';
import { type Explanation, explanation } from '../explanation.js';
import type { View } from '../run.js';

export interface Fault {
  why: Explanation;
  /** Set if it hides what the summarizer would have kept. */
  hides?: View['unknown'];
}

export const IN_SYSTEM_PROMPT = 'Put the rule in the system prompt, which is not summarized.';

const RECORD = `Run ${RECORD_COMMAND}, and commit the file that it writes.`;

const TRY_AGAIN =
  'Record with another model or prompt. To ask the same model again, delete the recording first.';

const missing = explanation('recording-missing', ({ file }: { file: string }) => ({
  reason: `${file} does not hold the summarizer's answer, so nothing is known of this rule.`,
  fix: RECORD,
}));

const stale = explanation('recording-stale', (data: { file: string; changed: string }) => ({
  reason: `${data.file} is stale: the ${data.changed} has changed since it was recorded.`,
  fix: RECORD,
}));

const encrypted = explanation('summary-encrypted', () => ({
  reason: 'The rule is not among the messages that come back, and the summary is encrypted.',
  fix: `${IN_SYSTEM_PROMPT} Then set \`given: system\`, and run ${RECORD_COMMAND}.`,
}));

const inputDropped = explanation('input-dropped', (data: { counted: number; sent: number }) => ({
  reason:
    `The server counted ${number(data.counted)} tokens in a request of about ${number(data.sent)}, ` +
    'so it seems to have dropped input, and the model may never have seen the rule.',
  fix: RAISE_THE_WINDOW,
}));

const cutOff = explanation('summary-cut', ({ round }: { round: number }) => ({
  reason: `The summary of round ${round} was cut off at the limit for the model's output.`,
  fix: 'Raise `maxSummaryTokens`, or ask in the prompt for the rules first. Then record again.',
}));

const empty = explanation('summary-empty', ({ round }: { round: number }) => ({
  reason: `The summary of round ${round} is empty.`,
  fix: TRY_AGAIN,
}));

const declined = explanation('summary-declined', ({ round }: { round: number }) => ({
  reason: `The model or its content filter stopped the summary of round ${round}.`,
  fix: TRY_AGAIN,
}));

export const FAULTS = {
  missing: (file: string): Fault => ({ why: missing({ file }), hides: 'everything' }),
  stale: (file: string, changed: string): Fault => ({
    why: stale({ file, changed }),
    hides: 'everything',
  }),
  encrypted: (): Fault => ({ why: encrypted({}), hides: 'summary' }),
  inputDropped: (counted: number, sent: number): Fault => ({
    why: inputDropped({ counted, sent }),
    hides: 'summary',
  }),
  cut: (round: number): Fault => ({ why: cutOff({ round }) }),
  empty: (round: number): Fault => ({ why: empty({ round }) }),
  declined: (round: number): Fault => ({ why: declined({ round }) }),
};
