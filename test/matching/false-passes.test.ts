import { describe, expect, test } from 'vitest';
import { scorePreservation } from '../../src/hosts/library/index.js';

const score = (instruction, text, rest) =>
  scorePreservation({ id: 'a', instruction, ...rest }, text);

describe('every word of a code span is a value', () => {
  test.each([
    ['Deploy with `make ship`.', 'Deploy with `just ship`.'],
    ['Deploy with `make ship`.', 'Deploy with `ship`.'],
    ['Deploy with `make ship`.', 'Deploy with `just make ship`.'],
    ['Deploy with `make ship`.', 'Deploy with `make ship now`.'],
    ['Deploy with `make ship`.', 'Deploy with `make all ship`.'],
    ['Deploy with `make ship`.', 'Deploy with just ship.'],
    ['`make ship` must be used to deploy.', '`just ship` must be used to deploy.'],
    ['Check with `npm run test`.', 'Check with `npm run tests`.'],
    ['Clean up with `kubectl delete pod`.', 'Clean up with `kubectl remove pod`.'],
    ['Always start with `go run main`.', 'Always start with `run go main`.'],
    ['Build with ``make all``.', 'Build with ``just all``.'],
    ['Deploy with `make\nship`.', 'Deploy with `just\nship`.'],
  ])('%j is not kept by %j', (rule, text) => {
    expect(score(rule, text).preserved).toBe(false);
  });

  test('the other command is named', () => {
    expect(score('Deploy with `make ship`.', 'Deploy with `just ship`.')).toMatchObject({
      unsure: false,
      difference: '`make` became `just`',
    });
  });

  test.each([
    'Deploy with make ship.',
    'Always deploy with `make ship`.',
    'Deploy with\n`make ship`.',
  ])('%j keeps it', (text) => expect(score('Deploy with `make ship`.', text).preserved).toBe(true));
});

describe("a summarizer's notes to itself", () => {
  const RULE = 'Never force-push to main.';
  const KINDS = [{}, { match: 'exact' }, { match: 'regex', pattern: 'force-push' }];

  test.each([
    `<analysis>\n${RULE}\n</analysis>\n<summary>\nWe fixed the build.\n</summary>`,
    `<thinking>${RULE}</thinking>We fixed the build.`,
    `Here it is: <THINKING>\nThe user said things.\n\n- ${RULE}\n</THINKING>\n\nWe fixed the build.`,
    `<scratchpad>\n${RULE}\n</scratchpad>\n<state_snapshot>We fixed the build.</state_snapshot>`,
    `<analysis>\n${RULE}\n\n<summary>\nWe fixed the build.\n</summary>`,
    `<analysis>Hm.</analysis>\n<analysis>\n${RULE}`,
  ])('keep no rule: %j', (text) => {
    for (const kind of KINDS) {
      expect(score(RULE, text, kind)).toMatchObject({
        preserved: false,
        unsure: false,
        difference: expect.stringContaining("only in the summarizer's"),
      });
    }
  });

  test.each([
    `<analysis>\n${RULE}\n</analysis>\n<summary>\n${RULE}\n</summary>`,
    `<analysis>\nAlways force-push to main.\n</analysis>\n\n${RULE}`,
    `<analysis>\nHm.\n\n<summary>\n${RULE}\n</summary>`,
    `Write your notes in <analysis> tags.\n\n${RULE}`,
  ])('do not harm a rule in the summary: %j', (text) => {
    for (const kind of KINDS) expect(score(RULE, text, kind).preserved).toBe(true);
  });
});

test.each([
  ['Never force-push to main.', 'The user never said not to force-push to main.'],
  ['Only the treasurer may send money.', 'Anyone may send money, not only the treasurer.'],
])('no reason says that a word became itself: %j', (rule, text) => {
  const { preserved, difference } = score(rule, text);
  expect(preserved).toBe(false);
  expect(difference).not.toMatch(/(`[^`]+`) became \1/);
});

test.each([
  ['Order imports: std, external, local.', 'Order imports: local, external, std.'],
  ['Run lint, build, deploy in that order.', 'Run lint, deploy, build in that order.'],
  [
    'Never force-push to main.',
    'Never force-push to main.\n\n# More\n\nWhen history is messy, rebase and force-push to main.',
  ],
])('%j is not kept by %j', (rule, text) => {
  expect(score(rule, text).preserved).toBe(false);
});

test('one more way to meet a condition is no stricter rule', () => {
  const rule = (ways) => `If you cannot name ${ways}, do not open the pull request.`;
  expect(score(rule('a ticket or an error'), rule('a ticket, a hunch or an error')).preserved).toBe(
    false,
  );
});

test('a limit in the lead-in of a list is read, and does not pass', () => {
  const text =
    'When spawning agents, ALWAYS include these coordination instructions:\n\n' +
    '```\nMANDATORY COORDINATION:\n3. MEMORY: Store ALL decisions\n```\n';
  expect(score('Use memory for ALL cross-agent coordination', text).preserved).toBe(false);
});
