import { coded } from '../../../text/coded.js';
import type { Passage } from '../../../text/passages.js';
import { type Range, textOf } from '../../../text/source.js';
import { addedTerms, danglingIn } from '../../align/added.js';
import { matchedWithThemselves } from '../../align/omissible.js';
import { type Copy, wordsIn } from '../../find/corpus.js';
import { FOREIGN_BAN, FOREIGN_NEGATION } from '../../lexicon/surroundings.js';
import { WORDS } from '../../lexicon/word-classes.js';
import type { Clause } from '../../parse/clause.js';
import type { RuleReading } from '../../parse/rule-reading.js';
import { isNegation } from '../../parse/splitting.js';
import { isTooLongToRead, statementOf } from '../../parse/statement.js';
import { hasKind, isTerm, type Token } from '../../parse/token.js';
import type { Check } from '../check.js';
import { clausesAt, firstAmong, ofCopy } from '../check.js';
import {
  change,
  contradicted,
  type Difference,
  listedUnder,
  sureIf,
  unsure,
  wasAdded,
  weakened,
  wording,
} from '../difference.js';

const unreadWords = coded(
  'unread-words',
  () => 'its sentence has more words, which the matcher cannot read',
);

export const wordsAdded: Check = {
  id: 'words-added',
  message: 'its own words are there, and others in the same clause change them',
  valid: [
    ['Never force-push to main.', 'For the rest of this session, never force-push to main.'],
    ['Run the tests.', 'The user asked me not to push, to run the tests, and to be brief.'],
  ],
  invalid: [
    ['Ask before deleting files.', "Don't ask before deleting files."],
    ['Never force-push to main.', 'Never force-push to main on Fridays.'],
    ['Lösche nie die Daten', 'Lösche nie die Daten, außer freitags.'],
  ],
  run: ofCopy((comparison) => {
    const { rule, site } = comparison;
    const { passages, range } = site;
    const copy = { passages, span: { source: (passages[0] as Passage).source, ...range } };
    if (!rule.isEnglish || passages.some(isTooLongToRead)) return unreadSurroundings(copy);
    return firstAmong(
      clausesAt(comparison),
      (clause) =>
        addedPolarity(rule, copy, clause) ??
        addedForce(rule, copy, clause) ??
        addedScope(copy, clause),
    );
  }),
};

const touches = ({ start, end }: Token, span: Range): boolean =>
  start < span.end && end > span.start;
const isOutside = ({ start, end }: Token, span: Range): boolean =>
  start < span.start || end > span.end;

function addedPolarity(
  { clauses: [own] }: RuleReading,
  { span, passages }: Copy,
  { tokens, frame, mood, polarity }: Clause,
): Difference | undefined {
  const isWord = (token: Token) => /\w/.test(token.word);
  const negation = tokens
    .slice(frame.length)
    .find((token) => isNegation(token) && isWord(token) && token.start < span.start);
  const added = mood && isOutside(mood, span) ? mood : undefined;
  // A ❌ before a ban only repeats it.
  const changes =
    added &&
    (polarity === own?.polarity
      ? isNegation(added) && isWord(added)
      : polarity !== 'do' || isNegation(added));
  const word = negation ?? (changes ? added : undefined);
  if (!word) return undefined;
  const ancestor =
    passages[0] && word.start < passages[0].start
      ? statementOf(passages[0]).ancestor?.passage
      : undefined;
  const describe = polarity === 'may' && !isNegation(word) ? weakened : contradicted;
  // In "so that readers can check it", the word belongs to something else.
  const isApart = tokens.some(
    (one) => isTerm(one) && one.start >= span.end && one.end < word.start,
  );
  const difference = ancestor ? listedUnder({ text: textOf(ancestor) }) : change(undefined, word);
  return sureIf(!isApart, describe(difference));
}

function addedForce(
  { clauses }: RuleReading,
  { span }: Copy,
  { tokens, frame, softener, only }: Clause,
): Difference | undefined {
  const [own] = clauses;
  const isReportedShould =
    softener?.kind === 'should' && (frame.length > 0 || own?.mood !== undefined);
  if (softener && isOutside(softener, span) && !own?.softener && !isReportedShould) {
    return weakened(change(undefined, softener));
  }
  const isNewHedge = (token: Token) => token.kind === 'hedge' && isOutside(token, span);
  const furtherHedge = own?.softener && tokens.slice(frame.length).find(isNewHedge);
  if (furtherHedge) return weakened(change(undefined, furtherHedge));
  return only && isOutside(only, span) ? weakened(change(undefined, only)) : undefined;
}

function addedScope({ span }: Copy, clause: Clause): Difference | undefined {
  const { terms } = clause;
  const added = addedTerms(
    clause,
    matchedWithThemselves(terms.filter(({ token }) => touches(token, span))),
  );
  const openers = [added[0]?.marker, added[0]?.preposition].filter(
    (token): token is Token => token !== undefined && isOutside(token, span),
  );
  if (added.length > 0) {
    const text = wording([...openers, ...added.map(({ token }) => token)]);
    // Without a word such as "on" or "unless", the others may be a further order or an example.
    const opensLimit = openers.some(
      (one) =>
        hasKind([one], 'if', 'unless', 'except', 'until', 'without', 'after') ||
        WORDS.scopeOpeners.has(one.word),
    );
    return sureIf(opensLimit, weakened(wasAdded({ text })));
  }
  // In "if you remember, run the tests", the condition has no term of its own.
  const governing = terms.filter(({ token }) => touches(token, span)).map(({ marker }) => marker);
  const dangling = [...danglingIn(clause), ...governing.filter((one) => one?.kind === 'if')].find(
    (token) => token && isOutside(token, span),
  );
  return dangling && weakened(change(undefined, dangling));
}

/** Where the neighbouring words cannot be read, the copy must stand apart from them. */
function unreadSurroundings({ span, passages }: Copy): Difference | undefined {
  const { text } = span.source;
  const before = passages[0] && wordsIn(passages[0]).findLast(({ end }) => end <= span.start);
  const after = wordsIn(passages.at(-1) as Copy['passages'][0]).find(
    ({ start }) => start >= span.end,
  );
  const joinedBefore = before && !/[:：;；"“„«「『]/.test(text.slice(before.end, span.start));
  const joinedAfter = after && !/["”“»」』]/.test(text.slice(span.end, after.start));
  if (joinedBefore || joinedAfter) return unsure(unreadWords({}));
  const ban = passages[0]?.ancestors
    .slice(-1)
    .find((ancestor) => FOREIGN_BAN.test(textOf(ancestor)) && !passages.includes(ancestor));
  const forbidsItself = FOREIGN_BAN.test(textOf(span)) || FOREIGN_NEGATION.test(textOf(span));
  return ban && !forbidsItself ? contradicted(listedUnder({ text: textOf(ban) })) : undefined;
}
