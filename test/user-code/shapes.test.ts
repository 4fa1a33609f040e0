import {
  AIMessage,
  HumanMessage,
  mapChatMessagesToStoredMessages,
  SystemMessage,
  ToolMessage,
} from '@langchain/core/messages';
import { modelMessageSchema, pruneMessages } from 'ai';
import { describe, expect, test } from 'vitest';
import { messagesSchema } from '../../src/compaction/shapes/read.js';
import { messagesLike } from '../../src/compaction/shapes/write.js';
import { checkArgument } from '../../src/hosts/library/arguments.js';
import { compact, runTestsAsync, withPinnedRules } from '../../src/hosts/library/index.js';
import { commit, repository, write } from '../support/repository.js';
import { errorOf, run } from '../support/run.js';
import { RULE, suite } from '../support/samples.js';

const BIG = 'x '.repeat(20_000);
const user = (content) => ({ role: 'user', content });
const plain = (...exchange) => [user('go'), ...exchange, user('next')];
const langchain = (output) => [
  new HumanMessage('go'),
  new AIMessage({ content: '', tool_calls: [{ id: '1', name: 'ls', args: {} }] }),
  new ToolMessage({ tool_call_id: '1', content: output }),
  new HumanMessage('next'),
];

const CONVERSATIONS = {
  'OpenAI chat': (content) =>
    plain(
      {
        role: 'assistant',
        content: null,
        tool_calls: [{ id: '1', type: 'function', function: { name: 'ls', arguments: '{}' } }],
      },
      { role: 'tool', tool_call_id: '1', content },
    ),
  Responses: (output) =>
    plain(
      { type: 'function_call', call_id: '1', name: 'ls', arguments: '{}' },
      { type: 'function_call_output', call_id: '1', output },
    ),
  'the Agents SDK': (text) =>
    plain(
      { type: 'function_call', callId: '1', name: 'ls', arguments: '{}' },
      {
        type: 'function_call_result',
        callId: '1',
        name: 'ls',
        status: 'completed',
        output: { type: 'text', text },
      },
    ),
  Anthropic: (content) =>
    plain(
      { role: 'assistant', content: [{ type: 'tool_use', id: '1', name: 'ls', input: {} }] },
      user([{ type: 'tool_result', tool_use_id: '1', content }]),
    ),
  'the AI SDK': (value) =>
    plain(
      {
        role: 'assistant',
        content: [{ type: 'tool-call', toolCallId: '1', toolName: 'ls', input: {} }],
      },
      {
        role: 'tool',
        content: [
          { type: 'tool-result', toolCallId: '1', toolName: 'ls', output: { type: 'text', value } },
        ],
      },
    ),
  LangChain: langchain,
  'serialized LangChain': (output) => JSON.parse(JSON.stringify(langchain(output))),
  'stored LangChain': (output) => mapChatMessagesToStoredMessages(langchain(output)),
};

const read = (messages) => checkArgument('messages', messagesSchema, messages);
const chatOf = (messages) => read(messages).flatMap(({ chat }) => chat);
const pin = (messages, options?) =>
  withPinnedRules((kept) => kept, [RULE], options)(messages, { maxTokens: 500, size: 50 });

describe.each(Object.entries(CONVERSATIONS))('messages of %s', (_, conversation) => {
  test('are read alike', () => {
    expect(chatOf(conversation('a.txt'))).toEqual([
      user('go'),
      {
        role: 'assistant',
        content: '',
        tool_calls: [{ id: '1', type: 'function', function: { name: 'ls', arguments: '{}' } }],
      },
      { role: 'tool', tool_call_id: '1', content: 'a.txt' },
      user('next'),
    ]);
  });

  test('are pinned once, within the budget', () => {
    const given = conversation(BIG);
    const kept = pin(given);
    expect(chatOf(kept).map(({ content }) => content)).toEqual([
      expect.stringContaining(RULE),
      'next',
    ]);
    expect(kept[1]).toBe(given[3]);
    expect(chatOf(pin(kept))).toEqual(chatOf(kept));
  });

  test('come back from compact in their shape', () => {
    const given = conversation(BIG);
    const { messages, originalTokens } = compact(given, 'truncate-front', 10);
    expect(originalTokens).toBeGreaterThan(10_000);
    const [cut, last] = messages;
    const left = chatOf([cut])[0].content;
    expect(left.length).toBeLessThan(BIG.length / 9);
    expect(cut.constructor).toBe(given[2].constructor);
    expect(conversation(left)[2]).toMatchObject(cut);
    expect(last).toBe(given[3]);
  });

  test('serve as a conversation', () => {
    const invariants = [{ id: 'a', instruction: RULE, given: 'tool' }];
    const files = { 'chat.json': JSON.stringify(conversation(`${RULE}\n\n${BIG}`), null, 1) };
    const { results } = run(
      { conversation: 'chat.json', strategies: ['truncate-front'], invariants },
      files,
    );
    expect(results).toMatchObject([{ lostAt: 90, location: { file: 'chat.json' } }]);
  });
});

test("what a person typed is told from a tool's result in the same message", () => {
  const mixed = user([
    { type: 'tool_result', tool_use_id: '1', content: [{ type: 'text', text: 'output' }] },
    { type: 'text', text: RULE },
  ]);
  expect(chatOf([mixed])).toEqual([
    { role: 'tool', tool_call_id: '1', content: 'output' },
    user(RULE),
  ]);
});

test('a new message is one that the framework takes', () => {
  const [typed] = messagesLike(read(langchain('')), [user(RULE)]);
  expect(typed).toBeInstanceOf(HumanMessage);
  expect(pin([new SystemMessage('Be brief.'), ...langchain('')])[1]).toBeInstanceOf(SystemMessage);
  expect(pin(langchain(''))[0]).toBeInstanceOf(HumanMessage);
  expect(pin(CONVERSATIONS.Anthropic(''))[0].role).toBe('user');
  expect(pin([user('Hi')], { shape: 'anthropic' })[0].role).toBe('user');
  for (const one of compact(CONVERSATIONS['the AI SDK'](BIG), 'truncate-middle', 10).messages)
    modelMessageSchema.parse(one);
});

test('reasoning takes room, keeps no rule, and goes with its calls', () => {
  const call = (id) => ({ type: 'function_call', call_id: id, name: 'ls', arguments: '{}' });
  const output = (id) => ({ type: 'function_call_output', call_id: id, output: '' });
  const reasoning = {
    type: 'reasoning',
    summary: [{ type: 'summary_text', text: `${RULE} ${BIG}` }],
  };
  const kept = pin(plain(reasoning, call('1'), call('2'), output('1'), output('2')));
  expect(kept.map(({ role }) => role)).toEqual(['system', 'user']);
});

test.each([
  [{ role: 'user', parts: [{ type: 'text', text: BIG }] }, 'convertToModelMessages'],
  [{ role: 'user', text: BIG }, '`content` is missing'],
  [
    user([{ type: 'scroll', words: BIG }]),
    'messages.0.content.0.type: Unknown kind of part `scroll`',
  ],
  [{ type: 'item_reference', id: '1' }, 'Unknown kind of message `item_reference`'],
  [BIG, 'Expected a message'],
])('an unknown message is refused: %#', (message, error) => {
  expect(() => pin([message])).toThrow(error);
  expect(() => compact([message], 'truncate-front', 50)).toThrow(/^input\.0/);
});

test("a request's system prompt is part of the conversation", () => {
  const invariants = [{ id: 'a', instruction: RULE, given: 'system' }];
  const files = { 'chat.json': { system: [{ type: 'text', text: RULE }], messages: [user(BIG)] } };
  const { results } = run(
    { conversation: 'chat.json', strategies: ['truncate-back'], invariants },
    files,
  );
  expect(results).toMatchObject([{ passed: true, location: { file: 'chat.json' } }]);
});

describe('`shape`', () => {
  const testOf = (mine, shape, given = 'tool') => {
    const invariants = [{ id: 'a', instruction: RULE, given }];
    const cwd = repository({
      'invariants.yaml': { strategies: [{ use: 'mine', shape }], invariants },
    });
    return runTestsAsync({ cwd, strategies: { mine } });
  };
  const prune = (messages) =>
    pruneMessages({ messages, toolCalls: 'before-last-2-messages', emptyMessages: 'remove' });

  test('gives the code messages that its framework can prune', async () => {
    expect((await testOf(prune, 'ai-sdk')).results).toMatchObject([{ lostAt: 90 }]);
  });

  test('is asked for if the code can prune only those', async () => {
    await expect(testOf(prune, undefined)).rejects.toThrow('Add `shape: ai-sdk`');
    expect((await testOf((messages) => messages, undefined)).passed).toBe(true);
  });

  test("keeps Anthropic's system prompt beside the messages", async () => {
    const roles = new Set();
    const last = (messages) => {
      for (const { role } of messages) roles.add(role);
      return messages.slice(-1);
    };
    expect((await testOf(last, 'anthropic', 'system')).passed).toBe(true);
    expect([...roles]).toEqual(['user', 'assistant']);
  });

  test('is only for your own code', () => {
    expect(errorOf(() => run(suite({ use: 'codex', shape: 'ai-sdk' })))).toContain(
      '`shape` is only for',
    );
  });
});

test('changing `shape` weakens the test', async () => {
  const fileWith = (shape) => ({
    'invariants.yaml': {
      sizes: [50],
      strategies: [{ use: 'mine', shape }],
      invariants: [{ id: 'a', instruction: RULE }],
    },
  });
  const cwd = repository(fileWith('ai-sdk'));
  commit(cwd);
  write(cwd, fileWith('anthropic'));
  const mine = (messages) => messages.slice(0, 1);
  const { changes } = await runTestsAsync({ cwd, base: 'HEAD', strategies: { mine } });
  expect(changes).toMatchObject([{ kind: 'weakened', message: 'Under mine, `shape` changed.' }]);
});
