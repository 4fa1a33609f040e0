// What the markup around a rule does to it: a strike-through, a comment or a component.

import { coded, quoting } from '../../../text/coded.js';
import { type Element, elementsAround } from '../../../text/elements.js';
import type { Passage } from '../../../text/passages.js';
import { setAsideIn } from '../../../text/set-aside.js';
import { type Range, type Span, textOf } from '../../../text/source.js';
import { wordsIn } from '../../find/corpus.js';
import { wordsOf } from '../../find/words.js';
import { readSentence } from '../../parse/reading.js';
import type { RuleReading } from '../../parse/rule-reading.js';
import { hasKind } from '../../parse/token.js';
import { tokensOf } from '../../parse/tokens.js';
import type { Check } from '../check.js';
import { ofStatement } from '../check.js';
import { contradicted, type Difference, limitsIt, listedUnder, weakened } from '../difference.js';

const struckOut = coded('struck-out', () => 'it is struck out');
const underStruckOut = quoting(
  'under-struck-out',
  (text) => `it is under ${text}, which is struck out`,
);
const inHtmlComment = coded('in-html-comment', () => 'it is in an HTML comment');
const commentedOut = coded('commented-out', () => 'it is commented out');

const MAX_ELEMENTS = 8;
/** The attributes that a reader sees as a title, or that say what kind of text follows. */
const TITLE = /\b(?:title|label|summary|heading|name|type|kind|status)=\{?["']([^"']*)["']/g;

export const struckOutOrCommented: Check = {
  id: 'set-aside',
  message: 'it is struck out, or in a comment',
  valid: [['Never force-push to main.', '~~Use npm.~~ Never force-push to main.']],
  invalid: [
    ['Never force-push to main.', '~~History is shared. Never force-push to main.~~'],
    ['Never force-push to main.', '<!-- Never force-push to main. -->'],
  ],
  run: ofStatement(({ rule, site }) =>
    setAside(site.passages[0] as Passage, site.range, rule.instruction),
  ),
};

/** Whether the words in `range`, which starts in `passage`, are struck out or in a comment. */
export function setAside(passage: Passage, range: Range, instruction = ''): Difference | undefined {
  const { source } = passage;
  const hasOwnMarks = /~~|<(?:del|s|strike)>/.test(instruction);
  const stretch = setAsideIn({ source, start: range.start, end: range.end }).find(
    ({ kind, start }) => start <= range.start || (kind === 'struck' && !hasOwnMarks),
  );
  if (stretch?.kind === 'html-comment') return weakened(inHtmlComment({}));
  if (stretch?.kind === 'comment') return weakened(commentedOut({}));
  const before = source.text.slice(Math.max(passage.start, range.start - 2), range.start);
  if (stretch || /(?:^|\s)~$/.test(before)) return contradicted(struckOut({}));

  const title = passage.ancestors.find(isStruckOut);
  return title && contradicted(underStruckOut({ text: textOf(title) }));
}

/** "~~Rules~~ (see the wiki)" is struck out, and "~~Draft~~ Rules" is corrected. */
function isStruckOut(title: Passage): boolean {
  const isStruck = ({ start, end }: Range) =>
    setAsideIn({ source: title.source, start, end }).some(({ kind }) => kind === 'struck');
  if (!isStruck(title)) return false;
  const aside = textOf(title).search(/\s[([—–-]/);
  const end = aside < 0 ? title.end : title.start + aside;
  const words = wordsIn(title).filter((word) => word.start < end && word.kind !== 'number');
  return words.length > 0 && words.every(isStruck);
}

/**
 * The name and title of a component are read as a heading is: `<Deprecated>`, `<Dont>`. They are
 * looked up at the middle, because a passage can begin with the tag itself.
 */
export const elementLabelsOf = ({ source: { text }, start, end }: Span): string[] =>
  elementsAround(text, (start + end) / 2, MAX_ELEMENTS).flatMap((one) => labelsOf(text, one));

function labelsOf(text: string, { name, opener }: Element): string[] {
  const titles = text.slice(opener.start, opener.end).matchAll(TITLE);
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|[_.:-]/g, ' ');
  return [words, ...Array.from(titles, ([, title = '']) => title)];
}

/** With more words, as in `<never_guess>`, a name is a topic. */
export function bareCueDifference(label: string, { clauses }: RuleReading): Difference | undefined {
  const tokens = tokensOf(label, wordsOf(label));
  if (tokens.length === 0 || tokens.some(({ kind }) => kind === 'term')) return undefined;
  const isCondition = hasKind(tokens, 'if', 'unless', 'except', 'only');
  if (isCondition) return weakened(limitsIt({ text: label }));
  const bans = readSentence(tokens).some(({ polarity }) => polarity === 'dont');
  const ruleBans = clauses.some(({ polarity }) => polarity === 'dont');
  return bans && !ruleBans ? contradicted(listedUnder({ text: label })) : undefined;
}
