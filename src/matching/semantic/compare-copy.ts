import { quote } from '../../text/phrases.js';
import { textOf } from '../../text/source.js';
import { isNegation } from './clauses.js';
import { addedTerms } from './compare-terms.js';
import { type Copy, wordsIn } from './corpus.js';
import { change, contradicted, type Difference, weakened, wording } from './difference.js';
import { FOREIGN_BAN } from './english/standing.js';
import type { Standing } from './labels.js';
import type { RuleReading } from './rule-reading.js';
import { isTooLongToRead, statementOf } from './statement.js';
import { standingOf } from './surroundings.js';
import type { Token } from './tokens.js';

/** The words are the rule's own. What is left to check is what stands around them. */
export function compareCopy(rule: RuleReading, { span, passages }: Copy): Standing | undefined {
  const isInside = ({ start, end }: Token) => start < span.end && end > span.start;
  const isOutside = (token: Token) => token.start < span.start || token.end > span.end;
  const statements = passages.map(statementOf);
  const core = statements.flatMap(({ clauses }) => clauses.filter(({ tokens }) => tokens.some(isInside)));
  const standing = standingOf({ passages, range: span }, rule);
  if (standing) return standing;

  const link = rule.links.find(
    (target) => !span.source.text.slice(span.start, span.end + target.length + 8).includes(target),
  );
  if (link) return { verdict: 'altered', difference: `the link to ${quote(link)} is gone` };
  if (!rule.isEnglish || passages.some(isTooLongToRead)) return unreadSurroundings({ span, passages });

  for (const clause of core) {
    const { mood, softener, only, polarity, terms, tokens, frame } = clause;
    const own = rule.clauses[0];
    const said = tokens.slice(frame.length);
    const negation = said.find((token) => isNegation(token) && token.start < span.start && /\w/.test(token.word));
    const isAddedMood = mood !== undefined && isOutside(mood);
    const governor = statements[0]?.governor?.passage;
    // The words of a label that the rule itself contains are not added.
    if (isAddedMood && !tokens.includes(mood) && mood.start >= span.start && mood.end <= span.end) continue;
    if (
      negation ||
      (isAddedMood && polarity !== 'do' && polarity !== own?.polarity) ||
      (isAddedMood && isNegation(mood) && !(polarity === own?.polarity && !/\w/.test(mood.word)))
    ) {
      const word = negation ?? mood;
      const isUnder = governor && word && !tokens.includes(word) && word.start < (passages[0]?.start ?? 0);
      const describe = polarity === 'may' && !isNegation(word) ? weakened : contradicted;
      return describe(isUnder ? `it is listed under ${quote(textOf(governor))}` : change(undefined, word));
    }
    const addedSoftener =
      softener &&
      isOutside(softener) &&
      !own?.softener &&
      !(softener.kind === 'should' && (frame.length > 0 || own?.mood));
    if (addedSoftener) return weakened(change(undefined, softener));
    if (only && isOutside(only) && tokens.includes(only)) return weakened(change(undefined, only));
    const added = addedTerms(clause, new Set(terms.filter(({ token }) => isInside(token))));
    if (added.length > 0)
      return weakened(
        `${wording(added.flatMap(({ marker, preposition, token }, index) => (index > 0 ? token : ([marker, preposition, token].filter((one) => one !== undefined && isOutside(one)) as Token[]))))} was added`,
      );
    const dangling = said.find(
      (token) =>
        token.start >= span.end &&
        /^(?:unless|except|until|if)$/.test(token.kind) &&
        !terms.some(({ marker }) => marker === token) &&
        !terms.some(({ stance }) => stance === 'reason'),
    );
    if (dangling) return weakened(change(undefined, dangling));
    if (
      clause.isPast &&
      !rule.clauses.some(({ isPast }) => isPast) &&
      said.some((token) => token.kind === 'was' && isOutside(token)) &&
      !own?.mood
    ) {
      return weakened('it is retold as something that happened');
    }
  }
  return undefined;
}

/** Where the neighbouring words cannot be read, the copy must stand apart from them. */
function unreadSurroundings({ span, passages }: Copy): Difference | undefined {
  const { text } = span.source;
  const before = passages[0] && wordsIn(passages[0]).findLast(({ end }) => end <= span.start);
  const after = wordsIn(passages.at(-1) as Copy['passages'][0]).find(({ start }) => start >= span.end);
  const joinedBefore = before && !/[:：;；"“„«「『]/.test(text.slice(before.end, span.start));
  const joinedAfter = after && !/["”“»」』]/.test(text.slice(span.end, after.start));
  if (joinedBefore || joinedAfter)
    return { verdict: 'altered', difference: 'its sentence has more words, which the matcher cannot read' };
  const ban = passages[0]?.governors
    .slice(-1)
    .find((governor) => FOREIGN_BAN.test(textOf(governor)) && !passages.includes(governor));
  const forbidsItself =
    FOREIGN_BAN.test(textOf(span)) ||
    /ない|ず|不|勿|别|\b(?:nicht|nie|niemals|keine?|ne|jamais|no|nunca|não|non|mai)\b|не|않|마/i.test(textOf(span));
  return ban && !forbidsItself ? contradicted(`it is listed under ${quote(textOf(ban))}`) : undefined;
}
