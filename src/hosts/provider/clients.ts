import type { Beta } from '@anthropic-ai/sdk/resources';
import OpenAI from 'openai';
import type { Call } from '../../recording/request.js';
import sdk from './anthropic.cjs';

const { Anthropic } = sdk;

interface Connection {
  apiKey: string;
  baseURL: string;
  timeoutSeconds: number;
}

const COMPACTION_ON_REQUEST = 'compact-2026-09-04';

/** How long a server asks us to wait before the next try, as the clients read it. */
function secondsToWait(headers: Headers | undefined): number {
  const after = headers?.get('retry-after') ?? '';
  return (
    Number.parseFloat(headers?.get('retry-after-ms') ?? '') / 1000 ||
    Number.parseFloat(after) ||
    (Date.parse(after) - Date.now()) / 1000 ||
    0
  );
}

const fetchWithin =
  (timeoutSeconds: number): typeof fetch =>
  async (url, init) => {
    const response = await fetch(url, init);
    // A client's own timeout can end with the headers, and a body can stall too.
    await response.clone().arrayBuffer();
    if (response.ok || secondsToWait(response.headers) <= timeoutSeconds) return response;
    // A client would sleep for as long as it is told to.
    const refusal = new Response(response.body, response);
    refusal.headers.set('x-should-retry', 'false');
    return refusal;
  };

/** The clients retry, and pass on whatever comes with status 200, even a web page. */
export function send({ use, body }: Call, connection: Connection): Promise<unknown> {
  const options = {
    apiKey: connection.apiKey,
    baseURL: connection.baseURL,
    timeout: Math.ceil(connection.timeoutSeconds * 1000),
    fetch: fetchWithin(connection.timeoutSeconds),
    logLevel: 'off' as const,
  };
  // The casts are for the items that the provider wrote itself, whose form we do not know.
  switch (use) {
    case 'openai-chat':
      return new OpenAI(options).chat.completions.create(body);
    case 'openai-compact': {
      const input = body.input as OpenAI.Responses.ResponseInput;
      return new OpenAI(options).responses.compact({ ...body, input });
    }
    case 'anthropic-compact': {
      const messages = body.messages as Beta.BetaMessageParam[];
      const client = new Anthropic({ ...options, openTelemetry: false });
      return client.beta.messages.create({ ...body, messages, betas: [COMPACTION_ON_REQUEST] });
    }
  }
}

const CLIENTS = [OpenAI, Anthropic];

export const isTimeout = (error: Error): boolean =>
  CLIENTS.some((client) => error instanceof client.APIConnectionTimeoutError);

export const isUnreachable = (error: Error): boolean =>
  CLIENTS.some((client) => error instanceof client.APIConnectionError);

/** An answer with an error status. */
export interface Refusal {
  status: number;
  /** The provider's names for the error, from the general to the exact. */
  codes: unknown[];
  message: string;
  waitSeconds: number;
}

export function refusalIn(error: Error): Refusal | undefined {
  const { message } = error;
  if (error instanceof OpenAI.APIError && error.status) {
    return {
      status: error.status,
      codes: [error.type, error.code],
      message,
      waitSeconds: secondsToWait(error.headers),
    };
  }
  if (error instanceof Anthropic.APIError && error.status) {
    return {
      status: error.status,
      codes: [error.type, error.errorCode],
      message,
      waitSeconds: secondsToWait(error.headers),
    };
  }
  return undefined;
}
