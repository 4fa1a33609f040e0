import { introduces, type Passage, passagesOf } from '../../../text/passages.js';
import { placeholders } from '../english/lexicon.js';
import { readSentence } from './reading.js';
import { firstWord, isModal, opensPart } from './splitting.js';
import { type Statement, statementOf } from './statement.js';
import { isTerm, type Token } from './token.js';

/** How far a rule may be spread over the sentences of a block, or the items of a list. */
const REACH = 6;

const tokensOf = (passage: Passage): Token[] => statementOf(passage).clauses.flatMap(({ tokens }) => tokens);

const joint = (kind: Token['kind'], text: string, at: Token): Token => ({
  ...at,
  kind,
  text,
  word: text,
  concept: text,
  end: at.start,
  isValue: false,
  isNumber: false,
  pause: 'none',
});

const after = (pause: Token['pause'], [first, ...rest]: Token[]): Token[] =>
  first ? [{ ...first, pause }, ...rest] : [];

export function neighboursOf(passage: Passage): Passage[] {
  const leadIn = passage.governors.at(-1);
  const near = passagesOf(passage.source).slice(Math.max(0, passage.index - REACH), passage.index + REACH + 1);
  const isSibling = (other: Passage) =>
    other.block === passage.block ||
    (other.block.kind === 'item' && passage.block.kind === 'item' && other.governors.at(-1) === leadIn);
  return near
    .filter((other) => other !== passage && isSibling(other))
    .sort((a, b) => Math.abs(a.index - passage.index) - Math.abs(b.index - passage.index));
}

/**
 * Notes, lists and tables spread one sentence over a label, a lead-in, items and cells. These are the ways to read such
 * pieces as that sentence again. `concepts` are the rule's, and choose which pieces belong.
 */
export function* joinedReadings(passage: Passage, concepts: ReadonlySet<string>): Generator<Statement> {
  const isRelevant = (other: Passage) => tokensOf(other).some((token) => isTerm(token) && concepts.has(token.concept));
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
  const { governor, clauses } = statementOf(passage);
  const inherited = governor && clauses[0]?.mood === governor.clause.mood ? governor.clause : undefined;

  function* readingsOf(passages: Passage[], leadIn?: Passage): Generator<Statement> {
    const body = passages.flatMap((one, index) => {
      const tokens = tokensOf(one);
      if (index === 0 || !tokens[0]) return tokens;
      return kind === 'row' ? after('label', tokens) : [joint('and', 'and', tokens[0]), ...tokens];
    });
    const lead = leadIn
      ? tokensOf(leadIn).filter(
          (token) => !(isTerm(token) && placeholders.has(token.concept) && !concepts.has(token.concept)),
        )
      : [];
    const tokens = lead.length > 0 ? [...lead, ...after('label', body)] : body;
    const statement = (joined: Token[]): Statement => ({
      passages,
      clauses: readSentence(joined, leadIn && leadIn === governor?.passage ? undefined : inherited).map((clause) => ({
        ...clause,
        isJoined: true,
      })),
      needs: [leadIn ?? [], inherited && governor ? governor.passage : []].flat(),
      governor: leadIn === governor?.passage ? undefined : governor,
    });
    const isGap = ({ pause, text }: Token) => pause === 'label' || text === '->' || text === '→';
    const last = tokens.findLastIndex(isGap);
    if (last < 0 && passages.length === 1) return;
    // "Uploads: at most 25 MB". With several labels, the first may be a mere topic.
    for (const from of new Set([0, last])) {
      const gap = opensPart(firstWord(tokens)) ? 'comma' : 'none';
      yield statement(
        tokens.map((token, index) => (index >= from && token.pause === 'label' ? { ...token, pause: gap } : token)),
      );
    }
    // "Schema changes: take a backup first"
    if (last > 0)
      yield statement([
        ...tokens.slice(0, last),
        joint('needs', ':', tokens[last] as Token),
        ...after('none', tokens.slice(last)),
      ]);
  }

  const leadIn = passage.governors.at(-1);
  const canLead =
    leadIn &&
    (introduces(leadIn) || leadIn.block.kind !== 'paragraph') &&
    (isRelevant(leadIn) || leadIn === governor?.passage);
  for (const passages of siblings.length > 0 ? [[passage], group] : [group]) {
    yield* readingsOf(passages);
    if (canLead) yield* readingsOf(passages, leadIn);
  }
}
