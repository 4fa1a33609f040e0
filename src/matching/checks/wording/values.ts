import type { Pair } from '../../align/agreement.js';
import { conceptOf, isVerb } from '../../align/omissible.js';
import { areContrasted } from '../../lexicon/lexicon.js';
import type { Term } from '../../parse/clause.js';
import { isBound } from '../../parse/token.js';
import { type Check, firstAmong, ofRewording } from '../check.js';
import {
  altered,
  became,
  change,
  contradicted,
  type Difference,
  REWORDED,
  sureIf,
} from '../difference.js';

export const boundChanged: Check = {
  id: 'bound-changed',
  message: 'an upper or lower limit is changed',
  valid: [['Never upload more than 25 MB.', 'Uploads: 25 MB max']],
  invalid: [['Keep logs for at least 30 days.', 'Keep logs for at most 30 days.']],
  run: ofRewording(({ pairing: { pairs } }) => firstAmong(pairs, boundDifference)),
};

function boundDifference({ wanted, found }: Pair): Difference | undefined {
  const [was, is] = [wanted.term, found.term];
  const [from, to] = [wanted, found].map(({ clause }) => clause.tokens.find(isBound));
  const areOtherSigns =
    /^[<>]=?[<>]=?$/.test(`${from?.word}${to?.word}`) && from?.word !== to?.word;
  if (was.bound && areOtherSigns) return altered(change(from, to));
  if (was.bound === is.bound) return undefined;
  if (!was.bound || !is.bound) return REWORDED;
  const moods = change(wanted.clause.mood, found.clause.mood);
  return contradicted(from?.kind === to?.kind ? moods : change(from, to));
}

export const valueChanged: Check = {
  id: 'value-changed',
  message: 'a number, a name or a choice is replaced by another',
  valid: [['Do not message me after 9pm.', 'Never message me after 21:00.']],
  invalid: [
    ['The cap for this job is 40 GB.', 'The cap for this job is 40 TB.'],
    ['Use git branch -d.', 'Use git branch -D.'],
    ['Never deploy to production.', 'Never deploy to staging.'],
  ],
  run: ofRewording(({ pairing: { gone, added, spare, isRecast } }) =>
    firstAmong(gone, (old) => {
      const rival = [...added, ...spare].find((term) => replaces(term, old));
      if (!rival) return undefined;
      const difference = became({ before: old.token.text, after: rival.token.text });
      // Among many other words, two of a kind may be there by chance.
      const isInPlace = gone.length + added.length <= (isRecast && isVerb(old) ? 0 : 3);
      return sureIf(old.token.isNumber || isInPlace, altered(difference));
    }),
  ),
};

function replaces(term: Term, old: Term): boolean {
  const [was, is] = [old.token, term.token];
  if (was.isNumber || is.isNumber)
    return was.isNumber && is.isNumber && was.word !== 'one' && is.word !== 'one';
  const isPartOfOther = was.word.includes(is.word) || is.word.includes(was.word);
  const areNames = was.isValue && is.isValue && (!isPartOfOther || was.word.startsWith('-'));
  return areNames || areContrasted(conceptOf(old), conceptOf(term));
}
