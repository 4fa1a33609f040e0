import { HumanMessage, mapChatMessagesToStoredMessages } from '@langchain/core/messages';
import { expect, test } from 'vitest';
import { cli, repository } from '../support/repository.js';
import { RULE } from '../support/samples.js';

const output = { type: 'text', value: RULE };

test.each([
  ['chat', [new HumanMessage(RULE)]],
  ['chat', mapChatMessagesToStoredMessages([new HumanMessage(RULE)])],
  ['tool', [{ role: 'tool', content: [{ type: 'tool-result', toolCallId: '1', output }] }]],
])("a rule given in %s is found in a framework's messages", (given, messages) => {
  const folder = repository({
    'invariants.yaml': { invariants: [{ id: 'a', instruction: RULE, given }] },
    'a.json': JSON.stringify(messages),
    'b.json': [{ role: 'user', content: 'Go on.' }],
  });
  const statusOf = (after) => cli(folder, ['audit', '--before', 'a.json', '--after', after]).status;
  expect([statusOf('a.json'), statusOf('b.json')]).toEqual([0, 1]);
});
