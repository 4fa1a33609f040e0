import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cutter } from '../../src/compaction/basic/cut.js';
import { CUTS } from '../../src/compaction/basic/cuts.js';
import { BASIC_STRATEGIES } from '../../src/config/suite.js';
import { compact } from '../../src/hosts/library/index.js';
import { Coverage } from '../../src/text/coverage.js';
import { locate, textOf, whole } from '../../src/text/source.js';
import { filler } from '../support/repository.js';
import { errorOf } from '../support/run.js';

const PIECES = [
  'Never push. ',
  'word',
  ' ',
  '\n',
  '\n\n',
  '- ',
  '# ',
  '```\n',
  '| a | b |\n|---|---|\n',
  'e\u0301',
  '👩‍👩‍👧',
  '🇩🇪🇫🇷',
  '禁止删除。',
  '𠮷',
  'Always:',
];
const text = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 120, size: 'max' })
  .map((pieces) => pieces.join(''));
const size = fc.integer({ min: 1, max: 100 });
const conversation = fc
  .array(fc.tuple(fc.constantFrom('system', 'user', 'assistant', 'tool'), text), { maxLength: 6 })
  .map((all) =>
    all.map(([role, body], index) => ({
      role,
      spans: [whole({ origin: 'file', file: `${index}.md`, text: body })],
    })),
  );
const holds = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 200 });
const keptSpans = (messages) =>
  messages.flatMap(({ spans }) => spans).filter(({ source }) => source.origin === 'file');

describe.each(BASIC_STRATEGIES)('%s', (name) => {
  test('stays within its budget', () => {
    holds(text, size, (input, percent) => {
      expect(compact(input, name, percent).compactedText.length).toBeLessThanOrEqual(
        (input.length * percent) / 100,
      );
    });
  });

  test('changes nothing at 100', () => {
    holds(text, (input) => {
      expect(compact(input, name, 100).compactedText).toBe(input);
    });
  });

  test('invents no text and keeps the order', () => {
    const squeezed = (value) =>
      value.replace('[Earlier messages were summarized]', '').replace(/\s/g, '');
    holds(text, size, (input, percent) => {
      let at = 0;
      for (const character of squeezed(compact(input, name, percent).compactedText)) {
        at = squeezed(input).indexOf(character, at) + 1;
        expect(at).toBeGreaterThan(0);
      }
    });
  });

  test('splits no character, and its locations point at the text', () => {
    holds(conversation, size, (messages, percent) => {
      for (const span of keptSpans(cutter(CUTS[name], messages)(percent))) {
        const { text: full } = span.source;
        const edges = [
          ...Array.from(new Intl.Segmenter().segment(full), ({ index }) => index),
          full.length,
        ];
        expect(edges).toEqual(expect.arrayContaining([span.start, span.end]));
        const { line, column, endColumn } = locate(span);
        expect(full.split('\n')[line - 1].slice(column - 1, endColumn - 1)).toBe(
          textOf(span).split('\n')[0],
        );
      }
    });
  });

  test('keeps at a larger size all that it keeps at a smaller one', () => {
    holds(conversation, size, size, (messages, a, b) => {
      const cutTo = cutter(CUTS[name], messages);
      const larger = new Coverage(keptSpans(cutTo(Math.max(a, b))));
      for (const span of keptSpans(cutTo(Math.min(a, b))))
        expect(span.start === span.end || larger.holds(span)).toBe(true);
    });
  });
});

test('the six strategies keep six different texts', () => {
  const input = Array.from({ length: 20 }, (_, index) =>
    index === 10 ? 'Never push.' : filler(2, `part ${index}`),
  ).join('\n\n');
  const kept = BASIC_STRATEGIES.map((name) => compact(input, name, 33).compactedText);
  expect(new Set(kept).size).toBe(6);
  expect(kept.map((one) => one.includes('Never push.'))).toEqual([
    false,
    false,
    false,
    false,
    false,
    true,
  ]);
});

test('token-budget keeps the heading that forbids a list item', () => {
  const input = `${filler(20)}\n## Never\n\n- Edit the lock file\n\n## Notes\n\n${filler(20)}`;
  expect(compact(input, 'token-budget', 5).compactedText).toContain(
    '## Never\n\n- Edit the lock file',
  );
});

test('compact takes and returns messages', () => {
  const messages = [
    { role: 'system', content: filler(5) },
    { role: 'user', content: 'Go on.' },
  ];
  expect(compact(messages, 'sliding-window', 50)).toMatchObject({
    compactedText: 'Go on.',
    messages: [messages[1]],
    compactedTokens: 2,
  });
});

test('compact refuses a bad argument', () => {
  expect(errorOf(() => compact('a', 'truncate', 50))).toContain(
    'strategy: Unknown value `truncate`',
  );
  expect(errorOf(() => compact('a', 'truncate-back', 0.5))).toContain(
    'size: A size is a whole number',
  );
});
