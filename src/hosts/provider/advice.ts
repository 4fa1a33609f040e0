// What went wrong in a call, and what to do about it.
import * as v from 'valibot';
import type { Request } from '../../recording/request.js';
import { quote, shorten } from '../../text/phrases.js';
import { isTimeout, isUnreachable, type Refusal, refusalIn } from './clients.js';
import { ENDPOINTS } from './endpoints.js';

const MAX_SAID_LENGTH = 200;

/** llama.cpp's and OpenAI's. */
const OVERFLOW_CODES: unknown[] = ['exceed_context_size_error', 'context_length_exceeded'];
/** Anthropic has no code for it, and nor have some servers that copy OpenAI's words. */
const OVERFLOW_WORDS = /prompt is too long|maximum context length/i;

const isOverflow = ({ status, codes, message }: Refusal): boolean =>
  status === 413 ||
  codes.some((code) => OVERFLOW_CODES.includes(code)) ||
  OVERFLOW_WORDS.test(message);

const isSpentQuota = ({ status, codes, message }: Refusal): boolean =>
  status === 402 ||
  codes.some((code) => /^insufficient_quota$|spend_limit_reached$/.test(String(code))) ||
  /credit balance is too low/i.test(message);

/** The provider does not take back what the recording says that it wrote. */
const ALTERED_CODES: unknown[] = [
  'invalid_encrypted_content',
  'compaction_signature_invalid',
  'compaction_content_mismatch',
];

const sentences = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(' ');

function checkAddress({ use }: Request): string {
  const { addressVariable, addressForm, ifAbsent } = ENDPOINTS[use];
  const check = `Check that ${addressVariable} is the address of the API, which ${addressForm}.`;
  return sentences(check, ifAbsent);
}

function sendLess({ use, kind }: Request): string {
  const window = `a model, or a server at ${ENDPOINTS[use].addressVariable}, with a larger window`;
  return kind === 'summary'
    ? `The request is too long. Lower \`workTokens\`, shorten \`conversation\`, or use ${window}.`
    : `The request is too long. Use ${window}.`;
}

function remedyFor(refusal: Refusal, request: Request): string {
  const { keyVariable, checkModel } = ENDPOINTS[request.use];
  const { status, codes } = refusal;
  if (isOverflow(refusal)) return sendLess(request);
  if (isSpentQuota(refusal)) {
    return `The quota is spent. Add credit or raise the limit, or set ${keyVariable} to another account's key.`;
  }
  if (codes.some((code) => ALTERED_CODES.includes(code))) {
    return 'It does not accept the summary of the round before. Restore the recording, or delete it and record again.';
  }
  switch (status) {
    case 401:
      return `Check ${keyVariable}.`;
    case 403:
      return `Check that ${keyVariable} may use this model.`;
    case 404:
      return `Check the model's name. ${checkAddress(request)}`;
    case 405:
    case 501:
      return checkAddress(request);
    case 429:
      return `That is a rate limit on ${keyVariable}. Wait or raise it, then run the command again.`;
    default:
      return status >= 500 ? 'Run the command again later.' : checkModel;
  }
}

/** Keys are hidden before the server's words are shortened, which could leave half of one. */
export function adviceOn(error: Error, request: Request, hide: (text: string) => string): string {
  const { keyVariable, addressVariable } = ENDPOINTS[request.use];
  if (isTimeout(error)) {
    return `The provider did not answer in time. Check ${addressVariable}, or run the command again with a longer --timeout.`;
  }
  if (isUnreachable(error)) {
    return `The provider cannot be reached. Check ${addressVariable} and the network.`;
  }
  if (error instanceof SyntaxError) return adviceOnShape(request);

  const said = shorten(hide(error.message), MAX_SAID_LENGTH);
  const refusal = refusalIn(error);
  if (!refusal) return `The call failed (${said}). Check ${keyVariable} and ${addressVariable}.`;
  const wait = Math.round(refusal.waitSeconds);
  const asks = wait > 0 ? `It asks for a wait of ${wait} s.` : undefined;
  return sentences(`The provider refused (${said}).`, asks, remedyFor(refusal, request));
}

/** Some gateways send an error with status 200. */
const errorBodySchema = v.object({
  error: v.union([v.string(), v.object({ message: v.string() })]),
});

export function adviceOnShape(request: Request, answer?: unknown): string {
  if (!v.is(errorBodySchema, answer)) {
    return `The reply is not the JSON of ${ENDPOINTS[request.use].answer}. ${checkAddress(request)}`;
  }
  const message = typeof answer.error === 'string' ? answer.error : answer.error.message;
  const remedy = OVERFLOW_WORDS.test(message) ? sendLess(request) : checkAddress(request);
  return `The provider answered with an error (${shorten(message, MAX_SAID_LENGTH)}). ${remedy}`;
}

/** Anthropic answers with status 200 even if it made no summary, and the stop reason says why. */
export function adviceOnMissingBlock(stopReason: string | undefined, request: Request): string {
  const stopped = stopReason ? ` (it stopped with ${quote(stopReason)})` : '';
  const problem = `The reply has no compaction block${stopped}.`;
  switch (stopReason) {
    case 'max_tokens':
      return `${problem} Raise \`maxSummaryTokens\`.`;
    case 'model_context_window_exceeded':
      return `${problem} ${sendLess(request)}`;
    case 'refusal':
      return `${problem} The model declined. Change the conversation, the prompt or the model.`;
    default:
      return `${problem} ${ENDPOINTS[request.use].checkModel} ${checkAddress(request)}`;
  }
}
