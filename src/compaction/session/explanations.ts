import { coded } from '../../text/coded.js';
import { number } from '../../text/phrases.js';
import { explanation } from '../explanation.js';
import type { Step } from './policy.js';

/** An agent's name, and where a rule is safe from its compactions. */
export interface Home {
  agent: string;
  home: string;
}

export interface Overflow {
  tokens: number;
  limit: number;
  isCompactionOff: boolean;
}

export const moveHome = ({ agent, home }: Home): string =>
  `Put the rule in ${home}, which ${agent} sends again after every compaction.`;

export const compacted = explanation('compacted', (data: Home & Step & { ordinal: number }) => ({
  reason: `Compaction ${data.ordinal} (${data.trigger}) ${data.effect}`,
  fix: moveHome(data),
}));

export const toolOutputCut = explanation('tool-output-cut', (data: Home & { cut: string }) => ({
  reason: data.cut,
  fix: moveHome(data),
}));

export const notSent = explanation('not-sent', (data: Home) => ({
  reason: 'The agent does not send this text.',
  fix: moveHome(data),
}));

const describeOverflow = ({ tokens, limit }: Overflow): string =>
  `The run stops: a request of ${number(tokens)} tokens is over the limit of ${number(limit)}, ` +
  'so the model is not called.';

export const stopWarning = coded('run-stops', describeOverflow);

export const runStops = explanation('run-stops', (overflow: Overflow) => ({
  reason: describeOverflow(overflow),
  fix: overflow.isCompactionOff
    ? 'The settings turn automatic compaction off, so every long run stops. ' +
      'Turn it on, or test only `sizes: [100]`.'
    : 'Shorten the instructions, or let compaction fire before the limit.',
}));
