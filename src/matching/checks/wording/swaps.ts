import { coded } from '../../../text/coded.js';
import { quote } from '../../../text/phrases.js';
import type { Pair, Placed } from '../../align/agreement.js';
import { hasSameTerms } from '../../align/pairing.js';
import { isBareVerb } from '../../parse/token.js';
import { type Check, ofRewording } from '../check.js';
import { altered, sureIf } from '../difference.js';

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
    const pairs = pairing.pairs.toSorted((a, b) => placeOf(a.wanted) - placeOf(b.wanted));
    const swap = swapIn(pairs) ?? swappedPartners(pairs);
    if (!swap) return undefined;
    const words = swap.map(({ wanted }) => wanted.term.token.text);
    const isShown = hasSameTerms(pairing) && pairs.every(keepsShape);
    return sureIf(isShown, altered(wordsSwapped({ words })));
  }),
};

const placeOf = ({ term }: Placed): number => term.token.start;

const hasVerb = ({ wanted, found }: Pair): boolean =>
  [wanted, found].some(({ term, clause }) => term === clause.terms[0] && isBareVerb(term.token));

/** "Secrets, keys or tokens" can come in any order. */
const isWholeItem = ({ wanted, found }: Pair): boolean =>
  [wanted, found].every(({ term, clause: { terms } }) =>
    terms.every(
      (other, at) =>
        other === term || other.item !== term.item || (at === 0 && isBareVerb(other.token)),
    ),
  );

const areTogether = (a: Placed, b: Placed): boolean =>
  a.clause === b.clause && a.term.item === b.term.item && a.term.marker === b.term.marker;

const shapeOf = ({ clause }: Placed): string =>
  clause.tokens.flatMap(({ kind }) => (kind === 'filler' ? [] : kind)).join();

const keepsShape = ({ wanted, found }: Pair): boolean => shapeOf(wanted) === shapeOf(found);

/**
 * A rewording moves a phrase as a whole. Two words that change sides of a third, or of a
 * preposition, have taken each other's part.
 */
function swapIn(pairs: Pair[]): Pair[] | undefined {
  for (const [index, first] of pairs.entries()) {
    const overtaking = pairs
      .slice(index + 1)
      .filter(({ wanted }) => wanted.term.stance === first.wanted.term.stance)
      .filter(({ found }) => placeOf(found) < placeOf(first.found));
    const last = overtaking.find(
      (pair, at) =>
        ![first, pair].some(hasVerb) &&
        ![first, pair].every(isWholeItem) &&
        (tradePreposition(first, pair) ||
          overtaking.slice(0, at).some(({ found }) => placeOf(found) > placeOf(pair.found))),
    );
    if (last) return [first, last];
  }
  return undefined;
}

/** "Main into feature branches", "feature branches into main". */
function tradePreposition(a: Pair, b: Pair): boolean {
  const [was, is] = [b.wanted, a.found].map(({ term }) => term.preposition);
  const isBetween = (word: typeof was, left: Placed, right: Placed) =>
    word !== undefined && word.start > placeOf(left) && areTogether(left, right);
  return (
    isBetween(was, a.wanted, b.wanted) && isBetween(is, b.found, a.found) && was?.word === is?.word
  );
}

/** "Tabs for Go and spaces for Python", and a table with "Go: spaces" and "Python: tabs". */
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
    if (crossing) return [b, crossing[1]];
  }
  return undefined;
}
