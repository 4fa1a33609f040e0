import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import type { ChatCompletionCreateParams } from 'openai/resources';
import { onTestFinished } from 'vitest';
import { anthropicCompact } from './fake-apis/anthropic-compact.js';
import { API_KEY, type Api, Refusal } from './fake-apis/api.js';
import { openaiChat } from './fake-apis/openai-chat.js';
import { openaiCompact } from './fake-apis/openai-compact.js';
import { ROOT } from './repository.js';

export { API_KEY };

type Send = (response: ServerResponse) => void;

/** The model's words, or a function that answers in its own way. */
type Answer = string | Send;

export const send =
  (status: number, body: string | object, type = 'application/json') =>
  (response: ServerResponse) =>
    response
      .writeHead(status, { 'content-type': type, 'retry-after-ms': '1' })
      .end(typeof body === 'string' ? body : JSON.stringify(body));

export const refuse = (status: number, message: string) => send(status, { error: { message } });

export const APIS = {
  'openai-chat': openaiChat,
  'openai-compact': openaiCompact,
  'anthropic-compact': anthropicCompact,
};

const DEFAULT_WINDOW = 100_000;

/** A server on loopback, for the length of one test. `calls` has the requests that it took. */
async function start<Body>(api: Api<Body>, answerTo: (body: Body) => Send) {
  const calls: Body[] = [];
  const server = createServer(async (request, response) => {
    try {
      const body = (await json(request)) as Body;
      if (request.url?.split('?')[0] !== api.path) throw api.notFound();
      api.check(body, request.headers);
      calls.push(body);
      answerTo(body)(response);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      send(error.status, error.body)(response);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { calls, origin, env: api.env(origin) };
}

/** An OpenAI-compatible chat server that counts 200 tokens in every request. */
export const startProvider = (answerTo: (body: ChatCompletionCreateParams) => Answer) =>
  start(openaiChat, (body) => {
    const answer = answerTo(body);
    return typeof answer === 'string' ? send(200, openaiChat.answer(body, answer, 200)) : answer;
  });

/** A server for any protocol. Its model gets the text that it would read, and has a window. */
export function startSummarizer(
  use: keyof typeof APIS,
  summarize: (text: string) => Answer,
  window = DEFAULT_WINDOW,
) {
  const api: Api<object> = APIS[use];
  return start(api, (body) => {
    const text = api.textOf(body);
    const tokens = Math.ceil(text.length / 4);
    if (tokens > window) throw api.overflow(tokens, window);
    const answer = summarize(text);
    return typeof answer === 'string' ? send(200, api.answer(body, answer, tokens)) : answer;
  });
}

/** Runs the built command line without blocking, so that a server in this process can answer it. */
export async function cliAsync(cwd: string, args: string[], env = {}) {
  const child = spawn(process.execPath, [join(ROOT, 'dist/cli/index.js'), ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status, stdout, stderr };
}
