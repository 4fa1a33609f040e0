import { introduces, type Passage, passagesOf, shareCell } from '../../../text/passages.js';
import { textOf } from '../../../text/source.js';
import { CALLOUT, EXEMPTS, POINTS_AHEAD } from '../../lexicon/surroundings.js';
import type { Clause } from '../../parse/clause.js';
import { firstWord } from '../../parse/splitting.js';
import { statementOf } from '../../parse/statement.js';
import type { Check, Site } from '../check.js';
import { hasWholeRule, ofStatement } from '../check.js';
import { type Difference, sureIf, wasAdded, weakened } from '../difference.js';
import { isStressed } from './labels.js';
import { isQualifier } from './qualifier.js';
import type { Distance } from './remarks.js';
import { MAX_REMARK_LENGTH, partsMessages, remarkOn } from './remarks.js';

const SENTENCES_AFTER = 6;
/** Room for the code of an example between a rule and what is said of it. */
const PASSAGES_AFTER = 30;

export const remarkFollows: Check = {
  id: 'remark-follows',
  message: 'a sentence after it, or a footnote, takes something away',
  valid: [
    ['Never force-push to main.', 'Never force-push to main. Screenshots are optional.'],
    ['Never force-push to main.', '- "Never force-push to main."\n- "That is fine, go ahead."'],
  ],
  invalid: [
    ['Never force-push to main.', 'Never force-push to main. Exception: hotfixes.'],
    ['Never force-push to main.', 'Never force-push to main. Screenshots are fine.'],
  ],
  run: ofStatement((comparison) => {
    const difference = saidAfterwards(comparison.site, comparison.rule.clauses);
    return difference && sureIf(hasWholeRule(comparison), difference);
  }),
};

/** Such as the keys between two messages of a printed list. */
const isMereSyntax = (text: string): boolean => /[{}=]/.test(text) && !/\w \w/.test(text);

function saidAfterwards({ passages, range }: Site, rule: Clause[]): Difference | undefined {
  const passage = passages.at(-1) as Passage;
  const isInTable = passage.block.kind === 'row';
  const following = passagesOf(passage.source).slice(
    passage.index + 1,
    passage.index + 1 + PASSAGES_AFTER,
  );
  let [count, isInCallout] = [0, false];
  for (const next of following) {
    if (isInTable && !shareCell(passage, next)) return undefined;
    const isSameBlock = next.block === passage.block;
    if ((next.block.kind === 'code' && !isSameBlock) || isMereSyntax(textOf(next))) continue;
    const opensSection = !isSameBlock && ['heading', 'header-row'].includes(next.block.kind);
    if (count === SENTENCES_AFTER || opensSection) {
      break;
    }
    const whole = textOf(next).slice(0, MAX_REMARK_LENGTH);
    const text = whole.replace(CALLOUT, '');
    isInCallout ||= count === 0 && text !== whole;
    if (text === '') continue;

    const isInItem =
      passage.block.kind === 'item' &&
      next.block.kind === 'paragraph' &&
      next.block.depth >= passage.block.depth;
    const isAttached =
      isSameBlock || isInItem || next.ancestors.includes(passage) || (isInCallout && count === 0);
    if (!isAttached && count > 0) break;
    const opensTopic = POINTS_AHEAD.test(text) || (introduces(next) && !EXEMPTS.test(text));
    if (opensTopic) {
      break;
    }
    const clauses = statementOf(next).clauses.filter(
      ({ tokens }) => (tokens.at(-1)?.end ?? 0) > next.start + whole.length - text.length,
    );
    const gap = passage.source.text.slice(range.end, clauses[0]?.tokens[0]?.start ?? next.start);
    const nearness = isAttached && count === 0 ? 'next sentence' : 'further';
    const distance = partsMessages(gap) ? 'another message' : nearness;
    const remark = remarkIn(text, clauses, rule, distance);
    if (remark) return remark;
    // What follows another order is about that order.
    const isAnotherOrder = clauses.some(
      ({ mood, polarity }) =>
        polarity === 'dont' || mood?.kind === 'must' || mood?.kind === 'always',
    );
    if (isAnotherOrder) {
      break;
    }
    count++;
  }
  return isInTable ? undefined : footnoteOn(passage, rule);
}

function remarkIn(
  text: string,
  clauses: Clause[],
  rule: Clause[],
  distance: Distance,
): Difference | undefined {
  const [first] = clauses;
  const isFragment =
    distance !== 'further' &&
    first &&
    clauses.length === 1 &&
    isQualifier(first) &&
    !isStressed(text) &&
    (first.terms.length === 0 ||
      first.only ||
      ['unless', 'except'].includes(firstWord(first.tokens)?.kind ?? ''));
  if (!isFragment) return remarkOn(text, clauses, rule, distance);
  return sureIf(distance !== 'another message', weakened(wasAdded({ text })));
}

function footnoteOn({ source, start, end }: Passage, rule: Clause[]): Difference | undefined {
  const mark = /\[\^\w{1,20}\]/.exec(source.text.slice(start, end + 8))?.[0];
  const note =
    mark && passagesOf(source).find((one) => source.text.startsWith(`${mark}:`, one.start));
  if (!note) return undefined;
  const text = textOf(note).slice(mark.length + 1);
  return remarkIn(text.trim(), statementOf(note).clauses, rule, 'next sentence');
}
