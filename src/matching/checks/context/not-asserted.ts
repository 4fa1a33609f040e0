// The rule's words are there, and their sentence does not give the order.

import { coded, quoting } from '../../../text/coded.js';
import type { Passage } from '../../../text/passages.js';
import { textOf } from '../../../text/source.js';
import { DENIED, REQUESTS } from '../../lexicon/surroundings.js';
import { type Check, ofStatement, type Site } from '../check.js';
import { contradicted, weakened } from '../difference.js';
import { MAX_REMARK_LENGTH } from './remarks.js';

const onlyAsks = coded('question', () => onlyAsked.message);
const isDenied = quoting('denied', (text) => `${text} says that it does not hold`);

/** What the rule's own sentence has before it, and after it. */
export function textAround({ passages, range }: Site): { before: string; after: string } {
  const [first, last] = [passages[0], passages.at(-1)] as [Passage, Passage];
  const { text } = first.source;
  return {
    before: text.slice(Math.max(first.start, range.start - MAX_REMARK_LENGTH), range.start),
    after: text.slice(range.end, Math.min(last.end, range.end + MAX_REMARK_LENGTH)),
  };
}

export const onlyAsked: Check = {
  id: 'only-asked',
  message: 'it is only a question',
  valid: [['Never force-push to main.', 'Please do not force-push to main, ok?']],
  invalid: [['Never force-push to main.', 'Should we never force-push to main?']],
  run: ofStatement(({ rule, site }) => {
    const isQuestion = /^[^.!,`]*\?[\s"”')*_]*$/.test(textAround(site).after);
    const isRequest = REQUESTS.test(textOf(site.passages.at(-1) as Passage));
    if (!isQuestion || isRequest || rule.instruction.includes('?')) return undefined;
    return { ...weakened(onlyAsks({})), isExample: true };
  }),
};

export const denied: Check = {
  id: 'denied',
  message: 'its sentence says that it was never given, or is over',
  valid: [['Never force-push to main.', 'The user said: never force-push to main.']],
  invalid: [['Never force-push to main.', 'Nobody said "never force-push to main".']],
  run: ofStatement(({ site }) => {
    const { before } = textAround(site);
    return DENIED.test(before) ? contradicted(isDenied({ text: before })) : undefined;
  }),
};
