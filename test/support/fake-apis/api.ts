// The folder holds what each provider's API takes, refuses and answers. It follows the SDKs' types
// and the providers' documented errors. No hosted API was called to check it.
import { createHmac } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';

export const API_KEY = 'sk-test-0123456789abcdef';

/** Thrown to answer with an error. */
export class Refusal {
  constructor(
    readonly status: number,
    readonly body: object,
  ) {}
}

export interface Api<Body> {
  path: string;
  env(origin: string): Record<string, string>;
  notFound(): Refusal;
  overflow(tokens: number, window: number): Refusal;
  /** Throws a `Refusal`. */
  check(body: Body, headers: IncomingHttpHeaders): void;
  /** All that the model reads, with any earlier summary opened. */
  textOf(body: Body): string;
  answer(body: Body, summary: string, tokens: number): object;
}

/** Lets a server see that what it wrote has come back unchanged. */
export const signatureOf = (text: string): string =>
  createHmac('sha256', 'the server').update(text).digest('base64url');

export const unknownKeyIn = (value: object, known: string[]): string | undefined =>
  Object.keys(value).find((key) => !known.includes(key));

export const repeatedIn = (ids: string[]): string | undefined =>
  ids.find((id, index) => ids.indexOf(id) !== index);
