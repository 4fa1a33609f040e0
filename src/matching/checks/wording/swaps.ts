import { coded } from '../../../text/coded.js';
import { quote } from '../../../text/phrases.js';
import type { Pair, Placed } from '../../align/agreement.js';
import { conceptOf } from '../../align/omissible.js';
import { hasSameTerms } from '../../align/pairing.js';
import type { Term } from '../../parse/clause.js';
import { isBareVerb } from '../../parse/token.js';
import type { Check } from '../check.js';
import { ofRewording } from '../check.js';
import { altered, type Difference, sureIf } from '../difference.js';

const wordsSwapped = coded<{ words: string[] }>(
  'words-swapped',
  ({ words }) => `${words.map(quote).join(' and ')} changed places`,
);

export const swapped: Check = {
  id: 'swapped',
  message: 'two of its words have changed places',
  valid: [['Use tabs for Go and spaces for Python.', 'Use spaces for Python and tabs for Go.']],
  invalid: [['Use tabs for Go and spaces for Python.', 'Use spaces for Go and tabs for Python.']],
  run: ofRewording(({ pairing }) => {
    const difference = swapIn(pairing.pairs);
    return difference && sureIf(hasSameTerms(pairing), difference);
  }),
};

function swapIn(all: Pair[]): Difference | undefined {
  // Words that went into a condition or a need have no slots to keep.
  const isRecast = all.some(({ wanted, found }) => wanted.term.stance !== found.term.stance);
  const pairs = all.filter((pair) =>
    all.every(
      (other) =>
        other === pair ||
        conceptOf(other.wanted.term) !== conceptOf(pair.wanted.term) ||
        other.wanted.term.stance !== pair.wanted.term.stance,
    ),
  );
  const swapped =
    swappedPartners(pairs) ?? swappedEnds(pairs) ?? (isRecast ? undefined : swappedSlots(pairs));
  if (!swapped) return undefined;
  return altered(wordsSwapped({ words: swapped.map(({ wanted }) => wanted.term.token.text) }));
}

const areTogether = (a: Placed, b: Placed): boolean =>
  a.clause === b.clause && a.term.item === b.term.item && a.term.marker === b.term.marker;

/** "Tabs for Go and spaces for Python", "spaces for Go and tabs for Python". */
function swappedPartners(pairs: Pair[]): Pair[] | undefined {
  const parted = pairs.flatMap((a, index) =>
    pairs
      .slice(index + 1)
      .filter((b) => areTogether(a.wanted, b.wanted) && !areTogether(a.found, b.found))
      .map((b) => [a, b] as const),
  );
  for (const [a, b] of parted) {
    const crossing = parted.find(
      ([c, d]) =>
        !areTogether(a.wanted, c.wanted) &&
        areTogether(a.found, d.found) &&
        areTogether(c.found, b.found),
    );
    if (!crossing) continue;
    // In "promise refunds or dates to customers", the two ends belong to both things.
    const [left, right] = [a, crossing[0]].sort(
      (x, y) => x.wanted.term.token.start - y.wanted.term.token.start,
    ) as [Pair, Pair];
    const sharesVerb =
      isBareVerb(left.wanted.term.token) &&
      !isBareVerb(right.wanted.term.token) &&
      left.wanted.clause === right.wanted.clause;
    if (!sharesVerb) return [b, crossing[1]];
  }
  return undefined;
}

/** "Main into feature branches", "feature branches into main". */
function swappedEnds(pairs: Pair[]): Pair[] | undefined {
  const nouns = pairs.filter(
    ({ wanted, found }) =>
      !isBareVerb(wanted.term.token) &&
      !wanted.term.followsInfinitive &&
      !found.term.followsInfinitive,
  );
  for (const one of nouns.filter(
    ({ wanted, found }) => !wanted.term.preposition && found.term.preposition,
  )) {
    const other = nouns.find(
      ({ wanted, found }) =>
        !found.term.preposition &&
        wanted.term.preposition?.word === one.found.term.preposition?.word &&
        areTogether(wanted, one.wanted) &&
        areTogether(found, one.found),
    );
    if (other && !one.found.clause.isJoined) return [one, other];
  }
  return undefined;
}

/** "Secrets, keys or tokens" can come in any order. */
const areItemsOfOneList = (a: Pair, b: Pair): boolean =>
  (['wanted', 'found'] as const).every((side) => {
    const [one, other] = [a[side], b[side]];
    const isOneWord = ({ term, clause }: Placed) =>
      clause.terms.every(
        (next, at) =>
          next === term || next.item !== term.item || (at === 0 && isBareVerb(next.token)),
      );
    const isOneList = one.clause === other.clause && one.term.marker === other.term.marker;
    return isOneList && one.term.item !== other.term.item && isOneWord(one) && isOneWord(other);
  });

/** Each now follows the word and the preposition that the other followed. */
function swappedSlots(pairs: Pair[]): Pair[] | undefined {
  const paired = new Set(pairs.flatMap(({ wanted, found }) => [wanted.term, found.term]));
  const slotOf = ({ term, clause }: Placed) => {
    const terms = clause.terms.filter((other) => paired.has(other) && other.marker === term.marker);
    const previous: Term | undefined = terms[terms.indexOf(term) - 1];
    const preposition =
      term.preposition === previous?.preposition ? '' : (term.preposition?.word ?? '');
    return { after: previous ? conceptOf(previous) : '', preposition };
  };
  type Slot = ReturnType<typeof slotOf>;
  const same = (a: Slot, b: Slot) => a.after === b.after && a.preposition === b.preposition;
  const moves = pairs
    .map((pair) => ({ pair, from: slotOf(pair.wanted), to: slotOf(pair.found) }))
    .filter(({ from, to }) => !same(from, to));

  for (const one of moves) {
    const other = moves.find(({ from, to, pair }) => {
      const takesSlot = same(from, one.to) && same(to, one.from);
      // Neighbours, as in "A with B": each followed the other.
      const tradesPreposition =
        from.after === conceptOf(one.pair.wanted.term) &&
        one.to.after === conceptOf(pair.wanted.term) &&
        from.preposition !== '' &&
        from.preposition === one.to.preposition &&
        same(to, one.from);
      return takesSlot || tradesPreposition;
    });
    if (!other) continue;
    const both = [one.pair, other.pair];
    if (areItemsOfOneList(one.pair, other.pair)) continue;
    const isRecast = pairs.some(
      ({ wanted, found }) =>
        wanted.term.isPassive !== found.term.isPassive ||
        (found.clause.isJoined && found.clause.only),
    );
    const isAtStart = one.from.after === '' || one.to.after === '';
    const areLike = one.pair.wanted.term.token.isNumber === other.pair.wanted.term.token.isNumber;
    if (
      areLike &&
      !(isAtStart && (isRecast || both.some(({ wanted }) => isBareVerb(wanted.term.token))))
    ) {
      return both;
    }
  }
  // "Approved by the lead" is not "the lead is approved by".
  const agent = pairs.find(
    ({ wanted, found }) =>
      found.term.preposition?.word === 'by' &&
      found.term.isPassive &&
      !wanted.term.preposition &&
      !wanted.term.isPassive &&
      wanted.clause.terms.some(
        (term) =>
          isBareVerb(term.token) &&
          term.token.start < wanted.term.token.start &&
          term !== wanted.clause.terms[0],
      ),
  );
  return agent && [agent, pairs[0] as Pair];
}
