// Signs that a rule asks for less or for the opposite, however else it is reworded.
import { became, isGone, wasAdded } from '../../matching/checks/difference.js';
import { coded } from '../../text/coded.js';
import { quote } from '../../text/phrases.js';
import { wrappedPattern } from '../../text/wrapped-pattern.js';
import { FORCE, orderForceOf } from '../find/order-force.js';
import { shareOf, topicOf } from '../follow/wording.js';
import {
  BAN,
  cueOnlyIn,
  cuesIn,
  EXCEPTION,
  GUARD,
  hasCue,
  LIMIT,
  MILD_SOFTENER,
  PERMISSION,
  SOFTENER,
  withoutCode,
} from './cues.js';
import { type Difference, loosened, type Rewording } from './difference.js';

const CONTRAST = /\b(?:instead|rather than|over)\b/i;
const PREFERENCE = /^prefer\b/;
const FIRM_WORD = /\b(?:must|never)\b/;
const EASED_WORD = /\b(?:should|may|can|rarely)\b/;
const LEADING_CONDITION = /^\W*(?:if|when|whenever|unless|where)\b[^,]*,/i;
const SUBORDINATE = /\s(?:that|which|who|whether|if|when|unless|where)\s.*/i;
const FURTHER_BAN = /(?:,\s(?:and |but )?|\sand\s)(?:not|never|no|do not|don't)\b.*/i;
const PIVOT = wrappedPattern('i')`
  \s(?:not|never|instead of|rather than|over|before|after|to|into|with|nicht|statt|vor|nach)\s|
  ではなく`;
/** With less of a demand's topic, a clause may well have another verb, and another polarity. */
const SAME_TOPIC = 0.75;

export const noLongerForbids = coded('no-longer-forbids', () => 'it no longer forbids this')({});
export const nowForbids = coded('now-forbids', () => 'it now forbids this')({});
const placesSwapped = coded<{ text: string }>(
  'places-swapped',
  ({ text }) => `the words around ${quote(text)} have changed places`,
);
export const limitedBy = coded<{ text: string }>(
  'limited-by',
  ({ text }) => `${quote(text)} now limits it`,
);

/** A "not" or "may" in a condition or a relative clause says nothing of the order. */
const mainPartOf = (clause: string): string =>
  withoutCode(clause).replace(LEADING_CONDITION, '').replace(SUBORDINATE, '');

/** "Use X, not Y" bans nothing of X. */
export const bans = (clause: string): boolean =>
  BAN.test(mainPartOf(clause).replace(FURTHER_BAN, ''));

export function turnedRound({ before, after }: Rewording): Difference | undefined {
  const isSameTopic = shareOf(before, after) >= SAME_TOPIC;
  if (!bans(before)) {
    const isOnlyThat = isSameTopic && shareOf(after, before) >= SAME_TOPIC;
    return isOnlyThat && bans(after) ? loosened(nowForbids) : undefined;
  }
  const scope = isSameTopic ? mainPartOf(after) : after;
  return hasCue(scope, BAN) || hasCue(scope, CONTRAST) ? undefined : loosened(noLongerForbids);
}

/** For a sentence that is otherwise the same, where every "not" counts. */
export function negationChanged({ before, after }: Rewording): Difference | undefined {
  const countIn = (text: string) => cuesIn(text, BAN).length + cuesIn(text, CONTRAST).length;
  const gained = countIn(after) - countIn(before);
  if (gained === 0) return undefined;
  return loosened(gained > 0 ? nowForbids : noLongerForbids);
}

export function softened({ before, after }: Rewording): Difference | undefined {
  const mild = orderForceOf(before) >= FORCE.firm ? MILD_SOFTENER : PREFERENCE;
  const main = mainPartOf(after);
  const text =
    cueOnlyIn(main, before, SOFTENER) ??
    cueOnlyIn(after, before, PERMISSION) ??
    (hasCue(before, MILD_SOFTENER) ? undefined : cueOnlyIn(main, before, mild));
  return text === undefined ? undefined : loosened(wasAdded({ text }));
}

/** These count even in a reason or a relative clause, if the rest of the sentence stands. */
export function easedAnywhere(before: string, after: string): Difference | undefined {
  const exception = cueOnlyIn(after, before, EXCEPTION);
  if (exception) return loosened(wasAdded({ text: exception }));
  const [firm] = cuesIn(before, FIRM_WORD).slice(cuesIn(after, FIRM_WORD).length);
  const [eased] = cuesIn(after, EASED_WORD).slice(cuesIn(before, EASED_WORD).length);
  return firm && eased ? loosened(became({ before: firm, after: eased })) : undefined;
}

export function limited({ before, after, aroundBefore }: Rewording): Difference | undefined {
  const hasMore = cuesIn(after, LIMIT).length > cuesIn(before, LIMIT).length;
  const cue = hasMore ? cueOnlyIn(after, before, LIMIT) : undefined;
  if (!cue) return undefined;
  const at = after.search(new RegExp(`(?<![a-z])${cue}(?![a-z])`, 'i'));
  const text = after.slice(Math.max(at, 0)).replace(/(?:,\s.*|\.)$/, '');
  // A heading may have said it before.
  const condition = text.slice(cue.length);
  const wasThere =
    topicOf(condition).size > 0 && shareOf(condition, `${before}\n${aroundBefore}`) >= SAME_TOPIC;
  return wasThere && !EXCEPTION.test(cue) ? undefined : loosened(limitedBy({ text }));
}

export function guardGone({ before, after, aroundAfter }: Rewording): Difference | undefined {
  const gone = cueOnlyIn(before, after, GUARD);
  if (!gone) return undefined;
  const added = cueOnlyIn(after, before, GUARD);
  if (added) return loosened(became({ before: gone, after: added }));
  const isNearby = cuesIn(aroundAfter, GUARD).includes(gone) || /\b(?:first|prior)\b/i.test(after);
  return isNearby ? undefined : loosened(isGone({ text: gone }));
}

/** "Use A, not B" has all the words of "Use B, not A". */
export function swapped({ before, after }: Rewording): Difference | undefined {
  const pivots = cuesIn(before, PIVOT).filter((pivot) => after.toLowerCase().includes(pivot));
  const pivot = pivots.find((one) => {
    const [oldLeft, oldRight] = sidesOf(before, one);
    const [left, right] = sidesOf(after, one);
    return (
      oldLeft.some((term) => right.includes(term)) && oldRight.some((term) => left.includes(term))
    );
  });
  return pivot === undefined ? undefined : loosened(placesSwapped({ text: pivot.trim() }));
}

/** The terms that stand only before a word, and those that stand only after it. */
function sidesOf(clause: string, pivot: string): [string[], string[]] {
  const at = clause.toLowerCase().indexOf(pivot);
  const [left, right] = [topicOf(clause.slice(0, at)), topicOf(clause.slice(at + pivot.length))];
  return [
    [...left].filter((term) => !right.has(term)),
    [...right].filter((term) => !left.has(term)),
  ];
}
