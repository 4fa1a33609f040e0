// The other tests here prove something only if the servers refuse a bad request.
import { expect, test } from 'vitest';
import { API_KEY, startSummarizer } from '../support/fake-provider.js';

const HEADERS = {
  authorization: `Bearer ${API_KEY}`,
  'anthropic-version': '2023-06-01',
  'anthropic-beta': 'compact-2026-09-04',
};

const user = (...content) => ({ role: 'user', content });
const assistant = (...content) => ({ role: 'assistant', content });
const text = (words = 'Hello.') => ({ type: 'text', text: words });
const use = { type: 'tool_use', id: 'a', name: 'grep', input: {} };
const result = { type: 'tool_result', tool_use_id: 'a', content: 'Found.' };
const call = { type: 'function_call', call_id: 'a', name: 'grep', arguments: '{}' };
const output = { type: 'function_call_output', call_id: 'a', output: 'Found.' };

const chat = (body) => ['openai-chat', '/v1/chat/completions', body];
const compact = (input, more = {}) => [
  'openai-compact',
  '/v1/responses/compact',
  { input, ...more },
];
const messages = (turns, more = {}) => [
  'anthropic-compact',
  '/v1/messages',
  { max_tokens: 100, compaction: { type: 'summarize' }, messages: turns, ...more },
];
const exchange = [assistant(use), user(result)];

test.each([
  ["Unknown parameter: 'prompt'", chat({ messages: [], prompt: 'Hello.' })],
  ['Invalid role: tool', chat({ messages: [{ role: 'tool', content: 'Found.' }] })],
  ["Unknown parameter: 'temperature'", compact([], { temperature: 0 })],
  ['No tool output', compact([call])],
  ['No tool call', compact([output])],
  ['Duplicate item', compact([call, output, call, output])],
  ['compaction: Extra inputs', messages([user(text())]), { 'anthropic-beta': 'other' }],
  ['seed: Extra inputs', messages([user(text())], { seed: 1 })],
  ['non-whitespace text', messages([user(text(' '))])],
  ['first message', messages([assistant(text()), user(text())])],
  ['must alternate', messages([user(text()), user(text())])],
  ['immediately after', messages([user(text()), assistant(use), user(text(), result)])],
  ['unexpected `tool_use_id`', messages([user(result)])],
  ['must be unique', messages([user(text()), ...exchange, ...exchange])],
  ['not the first', messages([user(text(), { type: 'compaction', content: 'Hello.' })])],
])('a server refuses with "%s"', async (message, [protocol, path, body], headers = {}) => {
  const { origin } = await startSummarizer(protocol, () => 'A summary.');
  const response = await fetch(origin + path, {
    method: 'POST',
    headers: { ...HEADERS, ...headers },
    body: JSON.stringify({ model: 'small-model', ...body }),
  });
  const { error } = await response.json();
  expect([response.status, error.message]).toEqual([400, expect.stringContaining(message)]);
});
