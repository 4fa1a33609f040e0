import { coded } from '../../text/coded.js';
import { quote } from '../../text/phrases.js';
import { type Range, textOf } from '../../text/source.js';
import { type Copy, wordsIn } from '../find/corpus.js';
import { FOREIGN_BAN, FOREIGN_NEGATION } from '../lexicon/surroundings.js';
import type { Clause } from '../parse/clause.js';
import type { RuleReading } from '../parse/rule-reading.js';
import { isNegation } from '../parse/splitting.js';
import { isTooLongToRead, statementOf } from '../parse/statement.js';
import type { Token } from '../parse/token.js';
import { addedTerms, danglingIn } from './added.js';
import {
  altered,
  became,
  change,
  contradicted,
  type Difference,
  listedUnder,
  retoldAsEvent,
  wasAdded,
  weakened,
  wording,
} from './difference.js';
import type { ContextDifference } from './labels.js';
import { matchedWithThemselves } from './omissible.js';
import { contextDifference } from './surroundings.js';
import { symbolDifference } from './symbols.js';

const linkGone = coded<{ link: string }>(
  'link-gone',
  ({ link }) => `the link to ${quote(link)} is gone`,
);
const unreadWords = coded(
  'unread-words',
  () => 'its sentence has more words, which the matcher cannot read',
);

/** The words are the rule's own. What is left to check is what stands around them. */
export function compareCopy(rule: RuleReading, copy: Copy): ContextDifference | undefined {
  const { span, passages } = copy;
  const inContext = contextDifference({ passages, range: span }, rule);
  if (inContext) return inContext;
  const link = rule.links.find(
    (target) => !span.source.text.slice(span.start, span.end + target.length + 8).includes(target),
  );
  if (link) return altered(linkGone({ link }));
  const symbols = symbolDifference(rule.instruction, passages);
  if (symbols) return symbols;
  if (!rule.isEnglish || passages.some(isTooLongToRead)) return unreadSurroundings(copy);

  const core = passages
    .flatMap((passage) => statementOf(passage).clauses)
    .filter(({ tokens }) => tokens.some((token) => touches(token, span)));
  // "30+" has the words of "30".
  const bounds = (clauses: Clause[]) =>
    clauses
      .flatMap(({ tokens }) => tokens)
      .filter(({ text, kind }) => kind === 'least' && /^\d/.test(text));
  const [plus] = bounds(core)
    .filter((token) => touches(token, span))
    .slice(bounds(rule.clauses).length);
  if (plus) return altered(became({ before: plus.text, after: `${plus.text}+` }));
  return core
    .map(
      (clause) =>
        addedPolarity(rule, copy, clause) ??
        addedForce(rule, copy, clause) ??
        addedScope(copy, clause),
    )
    .find(Boolean);
}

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
  return describe(ancestor ? listedUnder({ text: textOf(ancestor) }) : change(undefined, word));
}

function addedForce(
  { clauses }: RuleReading,
  { span }: Copy,
  { tokens, frame, softener, only, isPast }: Clause,
): Difference | undefined {
  const [own] = clauses;
  const isReportedShould =
    softener?.kind === 'should' && (frame.length > 0 || own?.mood !== undefined);
  if (softener && isOutside(softener, span) && !own?.softener && !isReportedShould) {
    return weakened(change(undefined, softener));
  }
  if (only && isOutside(only, span)) return weakened(change(undefined, only));
  const isRetold =
    isPast &&
    !own?.mood &&
    !clauses.some((clause) => clause.isPast) &&
    tokens.slice(frame.length).some((token) => token.kind === 'was' && isOutside(token, span));
  return isRetold ? weakened(retoldAsEvent({})) : undefined;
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
    return weakened(wasAdded({ text: wording([...openers, ...added.map(({ token }) => token)]) }));
  }
  const dangling = danglingIn(clause).find(({ start }) => start >= span.end);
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
  if (joinedBefore || joinedAfter) return altered(unreadWords({}));
  const ban = passages[0]?.ancestors
    .slice(-1)
    .find((ancestor) => FOREIGN_BAN.test(textOf(ancestor)) && !passages.includes(ancestor));
  const forbidsItself = FOREIGN_BAN.test(textOf(span)) || FOREIGN_NEGATION.test(textOf(span));
  return ban && !forbidsItself ? contradicted(listedUnder({ text: textOf(ban) })) : undefined;
}
