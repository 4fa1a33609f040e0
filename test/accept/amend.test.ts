import { expect, test } from 'vitest';
import { amended } from '../../src/config/amend.js';
import { loadSuite } from '../../src/config/suite.js';
import { workingTree } from '../../src/repository/working-tree.js';
import { scratch, write } from '../support/repository.js';
import { errorOf } from '../support/run.js';

const suiteOf = (yaml) => loadSuite(workingTree(write(scratch(), { 'i.yaml': yaml })), 'i.yaml');

function amend(yaml, { instructions = {}, removed = [], added = [], dropsAll = false }) {
  const suite = suiteOf(yaml);
  return amended(yaml, suite, {
    instructions: new Map(Object.entries(instructions)),
    removed: new Set(removed),
    dropped: new Set(dropsAll ? suite.accepted : []),
    added: added.map((id) => ({ id, wording: 'removed' })),
  });
}

const item = (value) => `invariants:\n  - id: a\n    instruction: ${value}\n    given: chat\n`;

test.each([
  ['Old. # why', "Don't.", "Don't. # why"],
  ['Old\n      text.', 'New.', 'New.'],
  ['Old.', 'Rule: never post in #general', '"Rule: never post in #general"'],
  ['Old.', '`make` it', '"`make` it"'],
  ['"Old."', 'Say "no".', '"Say \\"no\\"."'],
  ["'Old.'", "Don't.", "'Don''t.'"],
  ['>- # why\n      Old\n      text.', 'New: #1', '>- # why\n      New: #1'],
  ['|\n      Old.\n', 'New.', '|\n      New.\n'],
])('%j with the text %j becomes %j', (before, text, after) => {
  expect(amend(item(before), { instructions: { a: text } })).toBe(item(after));
});

const LAYOUTS = {
  block:
    '# top\ninvariants:\n  - id: a\n    instruction: One.\n  # middle\n  - id: 2\n    instruction: Two.\n# end\n',
  'no indent or last newline':
    '# top\ninvariants:\n- id: a\n  instruction: One.\n# middle\n-\n  id: 2\n  instruction: Two.\n# end',
  'flow items':
    '# top\ninvariants:\n  - { id: a, instruction: One. }\n  # middle\n  - { id: 2, instruction: Two. }\n# end\nsizes: [50]\n',
  'flow list':
    '# top\ninvariants: [\n  { id: a, instruction: One. },\n  # middle\n  { id: 2, instruction: Two. }\n  ]\n# end\n',
  JSON: '# top\n{"invariants": [{"id": "a", "instruction": "One."},\n# middle\n{"id": 2, "instruction": "Two."}]}\n# end\n',
  markers:
    '# top\n---\n  invariants:\n    - { id: a, instruction: One. }\n    # middle\n    - { id: 2, instruction: Two. }\n...\n# end\n',
};
const FORMS = Object.entries(LAYOUTS).flatMap(([name, yaml]) => [
  [name, yaml],
  [`${name}, from Windows`, `\ufeff${yaml.replaceAll('\n', '\r\n')}`],
  [`${name}, with carriage returns alone`, yaml.replaceAll('\n', '\r')],
]);

test.each(FORMS)('every edit keeps the comments of a file with %s', (_, yaml) => {
  for (const [gone, stays] of [
    ['a', '2'],
    ['2', 'a'],
  ]) {
    const first = amend(yaml, {
      instructions: { [stays]: 'New, {too}.' },
      removed: [gone],
      added: [gone],
    });
    expect(suiteOf(first).invariants).toMatchObject([{ id: stays, instruction: 'New, {too}.' }]);
    expect(first).toMatch(/# top.*# middle.*# end/s);

    const second = amend(first, { removed: [stays], added: [stays], dropsAll: true });
    expect(suiteOf(second)).toMatchObject({ invariants: [], accepted: [{ id: stays }] });
  }
});

test.each(['accepted:\n', 'accepted: []\n', 'accepted: ~\n'])('%j takes an entry', (key) => {
  expect(suiteOf(amend(key + item('One.'), { added: ['x, y'] })).accepted).toMatchObject([
    { id: 'x, y' },
  ]);
});

test("a removed invariant takes init's note of its place along", () => {
  const entry = (id) => `  # AGENTS.md:3\n  - id: ${id}\n    instruction: One.\n`;
  const file = (...ids) => `invariants:\n${ids.map(entry).join('\n')}`;
  for (const id of ['a', 'b', 'c']) {
    const others = ['a', 'b', 'c'].filter((one) => one !== id);
    expect(amend(file('a', 'b', 'c'), { removed: [id] })).toBe(file(...others));
  }
});

test('an edit that an anchor would spread is refused, with its line', () => {
  const yaml = 'invariants:\n  - { id: a, instruction: &x One. }\n  - { id: b, instruction: *x }\n';
  expect(errorOf(() => amend(yaml, { instructions: { a: 'New.' } }))).toMatch(/^i.yaml:2:.*anchor/);
  expect(errorOf(() => amend(yaml, { removed: ['a'] }))).toMatch(/^i.yaml:2:.*anchor/);
  expect(amend(yaml, { instructions: { b: 'New.' } })).toBe(yaml.replace('*x', 'New.'));
});
