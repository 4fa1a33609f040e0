import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { textIn } from './rules.js';

/** It holds no rule, so whatever survives was kept by the agent's own mechanics. */
const SUMMARY = 'The work so far concerned the modules.';
const SUMMARY_HEAD_START_MS = 1000;
const JSON_TYPE = { 'content-type': 'application/json' };
const OVERFLOW = {
  error: {
    type: 'invalid_request_error',
    code: 'context_length_exceeded',
    message: "This model's maximum context length is exceeded. Reduce the length of the messages.",
  },
};

/**
 * A scripted model on loopback. After `begin(turn)` it makes the turn's tool calls one by one and then gives its
 * reply. Every request is recorded with its kind: `turn`, `summary`, or `aside` for titles and the like.
 */
export async function startStubModel(driver, place) {
  const requests = [];
  let turn = {};
  let turnIndex = -1;
  let calls = [];

  function answer(kind, body) {
    const id = `stub${requests.length}`;
    const tokens = Math.ceil(textIn(body).length / 4);
    if (kind !== 'turn') return { id, tokens, text: driver.summaryFor?.(body, SUMMARY) ?? SUMMARY };
    calls = calls.filter(({ ifListed }) => !ifListed || textIn(body).includes(ifListed));
    const call = calls.shift();
    if (call?.overflows) return undefined;
    if (call)
      return { id, tokens: call.reportedTokens ?? tokens, call: driver.toolCall(call, place) };
    const { reply = 'Done.', reportedTokens = tokens } = turn;
    // An agent that goes on by itself after compacting must not find the window full again.
    turn = {};
    return { id, tokens: reportedTokens, text: reply };
  }

  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => undefined);
    if (!body || !driver.protocol.path.test(request.url)) return response.writeHead(404).end('{}');
    const kind = driver.kindOf(body);
    // An agent that compacts in the background sends one more turn with its old history.
    const isBesideSummary = kind === 'turn' && driver.isBesideSummary?.(body);
    requests.push({ kind: isBesideSummary ? 'aside' : kind, body, turn: turnIndex });
    const answered = answer(kind, body);
    if (!answered) return response.writeHead(400, JSON_TYPE).end(JSON.stringify(OVERFLOW));
    const reply = driver.protocol.reply(answered, body, request.url);
    if (isBesideSummary) await setTimeout(SUMMARY_HEAD_START_MS);
    if (!Array.isArray(reply)) return response.writeHead(200, JSON_TYPE).end(JSON.stringify(reply));
    response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .end(reply.map(serverSentEvent).join(''));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    begin(next) {
      turn = next;
      turnIndex++;
      calls = [...(next.calls ?? [])];
    },
    close() {
      server.close().closeAllConnections();
    },
  };
}

function serverSentEvent(data) {
  if (typeof data === 'string') return `data: ${data}\n\n`;
  return `${data.type ? `event: ${data.type}\n` : ''}data: ${JSON.stringify(data)}\n\n`;
}
