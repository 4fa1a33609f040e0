import { introduces, type Passage, passagesOf } from '../../text/passages.js';
import { remembered } from '../../text/remembered.js';
import { placeholders } from '../lexicon/lexicon.js';
import { readSentence } from './reading.js';
import { firstWord, isModal, opensPart } from './splitting.js';
import { type Statement, statementOf } from './statement.js';
import { isArrow, isTerm, type Token } from './token.js';

/** How far a rule may be spread over the sentences of a block, or the items of a list. */
const REACH = 6;

const tokensOf = remembered((passage: Passage) =>
  statementOf(passage).clauses.flatMap(({ tokens }) => tokens),
);

const andBefore = (at: Token): Token => ({
  ...at,
  kind: 'and',
  text: 'and',
  word: 'and',
  concept: 'and',
  end: at.start,
  isValue: false,
  isNumber: false,
  pause: 'none',
});

const after = (pause: Token['pause'], [first, ...rest]: Token[]): Token[] =>
  first ? [{ ...first, pause }, ...rest] : [];

export const nearby = ({ source, index }: Passage): Passage[] =>
  passagesOf(source).slice(Math.max(0, index - REACH), index + REACH + 1);

export const neighboursOf = remembered((passage: Passage): readonly Passage[] => {
  const leadIn = passage.ancestors.at(-1);
  const isSibling = (other: Passage) =>
    other.block === passage.block ||
    (other.block.kind === 'item' &&
      passage.block.kind === 'item' &&
      other.ancestors.at(-1) === leadIn);
  return nearby(passage)
    .filter((other) => other !== passage && isSibling(other))
    .sort((a, b) => Math.abs(a.index - passage.index) - Math.abs(b.index - passage.index));
});

/**
 * Notes, lists and tables spread one sentence over a label, a lead-in, items and cells. These are
 * the ways to read such pieces as that sentence again. `concepts` are the rule's, and choose which
 * pieces belong.
 */
export function* joinedReadings(
  passage: Passage,
  concepts: ReadonlySet<string>,
): Generator<Statement> {
  const isRelevant = (other: Passage) =>
    tokensOf(other).some((token) => isTerm(token) && concepts.has(token.concept));
  const { kind } = passage.block;
  const siblings =
    kind === 'item' || kind === 'row'
      ? neighboursOf(passage).filter((other) =>
          kind === 'row'
            ? isRelevant(other) || tokensOf(other).every(isModal)
            : isRelevant(other) && other.block !== passage.block,
        )
      : [];
  const group = [passage, ...siblings].sort((a, b) => a.index - b.index);
  const { ancestor, clauses } = statementOf(passage);
  const inherited =
    ancestor && clauses[0]?.mood === ancestor.clause.mood ? ancestor.clause : undefined;

  function* readingsOf(passages: Passage[], leadIn?: Passage): Generator<Statement> {
    const body = passages.flatMap((one, index) => {
      const tokens = tokensOf(one);
      if (index === 0 || !tokens[0]) return tokens;
      if (kind === 'row' && one.block === passages[index - 1]?.block) return after('label', tokens);
      return [andBefore(tokens[0]), ...tokens];
    });
    const lead = leadIn
      ? tokensOf(leadIn).filter(
          (token) =>
            !(isTerm(token) && placeholders.has(token.concept) && !concepts.has(token.concept)),
        )
      : [];
    const tokens = lead.length > 0 ? [...lead, ...after('label', body)] : body;
    const statement = (joined: Token[]): Statement => ({
      passages,
      clauses: readSentence(
        joined,
        leadIn && leadIn === ancestor?.passage ? undefined : inherited,
      ).map((clause) => ({
        ...clause,
        isJoined: true,
      })),
      needs: [leadIn ?? [], inherited && ancestor ? ancestor.passage : []].flat(),
      ancestor: leadIn === ancestor?.passage ? undefined : ancestor,
    });
    const isGap = ({ pause, text }: Token) => pause === 'label' || isArrow(text);
    const last = tokens.findLastIndex(isGap);
    if (last < 0 && passages.length === 1) return;
    // "Uploads: at most 25 MB". With several labels, the first may be a mere topic.
    const hasRows =
      passages.some(({ block }) => block !== passage.block) && body.filter(isGap).length > 1;
    for (const from of new Set([0, hasRows ? 0 : last])) {
      const gap = opensPart(firstWord(tokens)) ? 'comma' : 'none';
      yield statement(
        tokens.map((token, index) =>
          index >= from && token.pause === 'label' ? { ...token, pause: gap } : token,
        ),
      );
    }
  }

  const leadIn = passage.ancestors.at(-1);
  const canLead =
    leadIn &&
    (introduces(leadIn) || leadIn.block.kind !== 'paragraph') &&
    (isRelevant(leadIn) || leadIn === ancestor?.passage) &&
    // One that holds the whole rule is judged by itself, and its child must not speak for it.
    (introduces(leadIn) ||
      ![...concepts].every((concept) =>
        tokensOf(leadIn).some((token) => token.concept === concept),
      ));
  // "Tabs for Go and spaces for Python" takes two rows.
  const rows =
    kind === 'row'
      ? nearby(passage).filter(
          (other) => other.block.kind === 'row' && other.block !== passage.block,
        )
      : [];
  const fullRows = rows.filter(({ block }) =>
    rows.every((cell) => cell.block !== block || isRelevant(cell)),
  );
  const table = [...group, ...fullRows].sort((a, b) => a.index - b.index);
  for (const passages of [
    ...(siblings.length > 0 ? [[passage]] : []),
    group,
    ...(fullRows.length > 0 ? [table] : []),
  ]) {
    yield* readingsOf(passages);
    if (canLead) yield* readingsOf(passages, leadIn);
  }
}
