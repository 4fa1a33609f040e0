import type { IncomingHttpHeaders } from 'node:http';
import type { ErrorObject } from 'openai/resources';
import { API_KEY, Refusal, unknownKeyIn } from './api.js';

export function openaiError(status: number, message: string, code: string | null = null) {
  const error: ErrorObject = { message, type: 'invalid_request_error', param: null, code };
  return new Refusal(status, { error });
}

export function checkKey({ authorization }: IncomingHttpHeaders): void {
  if (authorization === `Bearer ${API_KEY}`) return;
  throw openaiError(401, `Incorrect API key provided: ${authorization}`, 'invalid_api_key');
}

export function checkParameters<Value extends object>(
  value: Value,
  required: (keyof Value & string)[],
  optional: (keyof Value & string)[] = [],
): void {
  const unknown = unknownKeyIn(value, [...required, ...optional]);
  if (unknown) throw openaiError(400, `Unknown parameter: '${unknown}'.`, 'unknown_parameter');
  const missing = required.find((key) => value[key] === undefined);
  if (missing) throw openaiError(400, `Missing required parameter: '${missing}'.`);
}

/** What its two endpoints share. */
export const OPENAI = {
  env: (origin: string) => ({ OPENAI_BASE_URL: `${origin}/v1`, OPENAI_API_KEY: API_KEY }),
  notFound: () => openaiError(404, 'Unknown request URL.', 'unknown_url'),
  overflow: () =>
    openaiError(
      400,
      'Your input exceeds the context window of this model.',
      'context_length_exceeded',
    ),
};
