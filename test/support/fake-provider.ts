import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import type { ChatCompletion, ChatCompletionCreateParams } from 'openai/resources';
import { onTestFinished } from 'vitest';
import { ROOT } from './repository.js';

export const API_KEY = 'sk-test-0123456789abcdef';

/** The model's words, or a function that answers in its own way. */
type Answer = string | ((response: ServerResponse) => void);

export const send =
  (status: number, body: string | object, type = 'application/json') =>
  (response: ServerResponse) =>
    response
      .writeHead(status, { 'content-type': type, 'retry-after-ms': '1' })
      .end(typeof body === 'string' ? body : JSON.stringify(body));

export const refuse = (status: number, message: string) => send(status, { error: { message } });

const completion = (model: string, content: string): ChatCompletion => ({
  id: 'chatcmpl-1',
  object: 'chat.completion',
  created: 0,
  model,
  choices: [
    {
      index: 0,
      finish_reason: 'stop',
      logprobs: null,
      message: { role: 'assistant', content, refusal: null },
    },
  ],
  usage: { prompt_tokens: 200, completion_tokens: 20, total_tokens: 220 },
});

/** An OpenAI-compatible chat server on loopback, for the length of one test. */
export async function startProvider(answerTo: (body: ChatCompletionCreateParams) => Answer) {
  const calls: ChatCompletionCreateParams[] = [];
  const server = createServer(async (request, response) => {
    const body = (await json(request)) as ChatCompletionCreateParams;
    const { url, headers } = request;
    if (url !== '/v1/chat/completions') return refuse(404, 'Unknown request URL.')(response);
    if (headers.authorization !== `Bearer ${API_KEY}`) {
      return refuse(401, `Incorrect API key provided: ${headers.authorization}`)(response);
    }
    calls.push(body);
    const answer = answerTo(body);
    return (typeof answer === 'string' ? send(200, completion(body.model, answer)) : answer)(
      response,
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { calls, origin, env: { OPENAI_BASE_URL: `${origin}/v1`, OPENAI_API_KEY: API_KEY } };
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
