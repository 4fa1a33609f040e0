import type { Recording } from '../../recording/recording.js';
import { estimatedTokens, type Request } from '../../recording/request.js';
import { count, list, quote } from '../../text/phrases.js';

/** One call to a provider, and the recording that wants its reply. */
export interface Call {
  recording: Recording;
  request: Request;
}

/** Those that can be made now. A later round has to wait for the summary before it. */
export const callsFor = (recordings: Recording[]): Call[] =>
  recordings.flatMap((recording) => recording.missing.map((request) => ({ recording, request })));

/** Those, and the later ones as far as they can be foreseen. */
export const requestsAhead = (recordings: Recording[]): Request[] =>
  recordings.flatMap(({ missing, foreseen }) => [...missing, ...foreseen]);

export function costOf(requests: Request[]): string {
  const models = [...new Set(requests.map(({ body }) => quote(body.model)))];
  const tokens = requests.reduce((sum, request) => sum + estimatedTokens(request), 0);
  return `Needs ${count(requests.length, 'call')} to ${list(models)}, with about ${count(tokens, 'token')} of input.`;
}

/** "openai-chat, round 2" */
export const purposeOf = ({ kind, about }: Request): string =>
  kind === 'summary' ? `${about.strategy}, round ${about.round}` : 'the judge';
