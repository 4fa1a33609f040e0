import { expect, test } from 'vitest';
import { standingRulesIn } from '../../src/rules/find/standalone.js';

const rulesIn = (text) =>
  standingRulesIn({ origin: 'conversation', text }).map((rule) => rule.text);

test.each([
  'Never commit secrets such as API keys or passwords.',
  'Never delete these backup files.',
  'Never edit files below `vendor/`.',
  'FORBIDDEN: `pip`',
  'Files in `gen/` must not be edited by hand.',
  'No raw SQL allowed.',
  '`release.sh` - NEVER USE THIS',
  "I don't want you to push to main ever.",
  'Please use pnpm instead of npm from now on.',
  "Suggest what you would delete, don't delete files until I tell you to.",
])('%j is a standing rule', (text) => {
  expect(rulesIn(text)).toEqual([text]);
});

test.each([
  'No idea why.',
  'Always use the template below exactly.',
  "I don't want to go into the history of the project.",
  'No tests failed.',
  'Returns a buffer that callers must free.',
  'Pushing to main is not allowed.',
  '不要改这个函数。',
  'The build must have failed.',
  'Never do any of these.',
  'Do NOT skip this step.',
  'Always follow the steps below.',
])('%j is none', (text) => {
  expect(rulesIn(text)).toEqual([]);
});

test('one checklist gives at most three rules', () => {
  const steps = [
    'Read the code',
    'Write a plan',
    'Run the linter',
    'Update the docs',
    'Tag the release',
  ];
  expect(
    rulesIn(`Always do the following:\n${steps.map((step) => `- ${step}\n`).join('')}`),
  ).toHaveLength(3);
  expect(rulesIn(`Always:\n${steps.map((step) => `- ${step}\n`).join('')}`)).toHaveLength(5);
});
