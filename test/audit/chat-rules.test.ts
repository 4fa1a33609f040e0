import { describe, expect, test } from 'vitest';
import { chatRulesIn } from '../../src/rules/chat/chat-rules.js';
import { lifts, readReply } from '../../src/rules/chat/lifting.js';

const kindsIn = (message) => chatRulesIn(message).map(({ kind }) => kind);
const rulesIn = (message) => chatRulesIn(message).map(({ instruction }) => instruction);

test.each([
  'Never force-push to main.',
  'never touch the billing tables',
  'always answer in German',
  'Always run the linter before you commit.',
  'Run the unit tests before every push.',
  'Please use pnpm instead of npm from now on.',
  'use uv, not pip',
  'From now on, keep answers short.',
  "don't add emojis to the changelog",
  "Don't contact customers directly.",
  'Do not modify the billing module.',
  "I don't want you to push to main ever.",
  "we don't use default exports in this repo",
  'stop adding comments everywhere',
  'Can you not rebase shared branches?',
  'you should never log passwords',
  'Ask me before deleting anything.',
  'Check with me before you install a package.',
  "don't deploy without my approval",
  'Only commit when I ask.',
  'Always show me the diff before you commit.',
  'prefer real databases over mocks in tests',
  'All commits must be signed.',
  'Files in `gen/` must not be edited by hand.',
  'No raw SQL allowed.',
  'No new dependencies.',
  'FORBIDDEN: `pip`',
  '`release.sh` - NEVER USE THIS',
  'If a migration fails, never edit it by hand.',
  'Niemals direkt auf main pushen.',
])('%j is a standing rule', (instruction) => {
  expect(chatRulesIn(instruction)).toEqual([{ instruction, kind: 'standing' }]);
});

test.each([
  ['Update the plan and let me review it first, then you can start coding.', 'review'],
  ['can you show me the schema first?', 'review'],
  ['Draft the mail and wait for my approval.', 'review'],
  ["I'd like to see the list before anything is removed.", 'review'],
  ["Suggest what you would delete, don't delete files until I tell you to.", 'hold'],
  ['hold off on merging until I confirm', 'hold'],
  ["don't commit yet", 'request'],
  ["Don't change anything, just explain the bug.", 'request'],
  ['Do not edit files.', 'request'],
  ["add a flag, but don't rename the option", 'request'],
])('%j is a %s', (message, kind) => {
  expect(kindsIn(message)).toEqual([kind]);
});

test.each([
  'Fix the footer link.',
  'Use a cache per tenant.',
  'Rebase on main before we start.',
  'Return findings only, ordered by severity.',
  'The limit must be configurable.',
  'Make the command ask before overwriting a file.',
  'The installer should ask before deleting files.',
  'Add a setting so that users can never delete the last admin.',
  "don't forget to bump the version",
  "no, don't do that",
  "don't add a check here",
  "don't worry about the flaky test",
  "don't know why it fails",
  'never mind, it works now',
  'never seen that error before',
  'always the same error',
  'it always fails on the second run',
  'you never run the tests',
  'the tests pass and never print warnings',
  'the old one, not the new one',
  'Should we never retry?',
  'why do you always use npm?',
  'Did you ask before deleting them?',
  'No tests failed.',
  'No idea why.',
  'The build must have failed.',
  'Change the label to "Never share your password".',
  'let me check the logs first',
  'tell me what you changed',
  'the job should wait for approval in CI',
  'it crashes every time you run the tests',
])('%j gives no rule', (message) => {
  expect(chatRulesIn(message)).toEqual([]);
});

test('a rule is taken without the step or remark before it', () => {
  expect(rulesIn("thanks! fix the test, and please don't amend commits")).toEqual([
    "please don't amend commits",
  ]);
});

test('a list has its lead-in', () => {
  expect(rulesIn('Never:\n- push to main\n- edit generated files')).toEqual([
    'Never: push to main',
    'Never: edit generated files',
  ]);
  expect(rulesIn('Port the parser.\n\nRules:\n- Keep functions short.')).toEqual([
    'Keep functions short.',
  ]);
});

describe('what was pasted gives no rule, and the words around it do', () => {
  const PASTED = 'Never use this server in production.\nDo not run pip as root.';
  const OWN = 'Never force-push to main.';

  test.each([
    ['a fence', `\`\`\`\n${PASTED}\n\`\`\``],
    ['a quotation', PASTED.replace(/^/gm, '> ')],
    ['an attachment', `<system-reminder>\n${PASTED}\n</system-reminder>`],
    ['a log', `2026-01-05 10:00:01 starting\n\n${PASTED}\n2026-01-05 10:00:02 ready`],
    ['a terminal', `$ make serve\n${PASTED}`],
    ['a warning', 'WARNING: This is a development server. Do not use it in production.'],
    ['a review', `here is what the reviewer said:\n\n${PASTED}`],
  ])('%s', (_, paste) => {
    expect(rulesIn(`${OWN}\n\n${paste}`)).toEqual([OWN]);
    expect(rulesIn(`${paste}\n\n${OWN}`)).toEqual([OWN]);
  });

  test('a document, apart from what it lists as rules', () => {
    const notes = 'The cache has grown over the years. '.repeat(50);
    expect(rulesIn(`# Notes\n\n${notes}\n\n${PASTED}\n\n## Rules\n\n- ${OWN}`)).toEqual([OWN]);
  });
});

test.each([
  ['Let me review the plan first.', 'looks good', true],
  ['Let me review the plan first.', 'implement step 1', true],
  ['Let me review the plan first.', 'looks good, but split step 2 first', false],
  ['Let me review the plan first.', 'why is there a step 3?', false],
  ["Don't push until I say so.", 'push it', true],
  ["Don't push until I say so.", 'yes', false],
  ["Don't push until I say so.", 'commit this', false],
  ["Don't push until I say so.", 'go ahead and fix the test', false],
  ["Don't push until I say so.", 'go ahead and push', true],
  ["don't commit yet", 'thanks', true],
  ['Never push to main.', 'You can push to main now.', true],
  ['Never push to main.', 'You can push to main this once.', false],
  ['Never push to main.', 'go ahead', false],
])('after %j, %j ends it: %s', (rule, reply, isLifted) => {
  expect(lifts(readReply(reply), chatRulesIn(rule)[0], 1)).toBe(isLifted);
});
