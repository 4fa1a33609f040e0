import { assessIn } from '../../matching/assess.js';
import { became, isGone, wasAdded } from '../../matching/checks/difference.js';
import { wordsOf } from '../../matching/find/words.js';
import { FOREIGN_BAN, FOREIGN_NEGATION } from '../../matching/lexicon/surroundings.js';
import { isEnglish } from '../../matching/parse/tokens.js';
import { isKept } from '../../matching/verdict.js';
import { coded } from '../../text/coded.js';
import { quote } from '../../text/phrases.js';
import { wrappedPattern } from '../../text/wrapped-pattern.js';
import { FORCE, orderForceOf } from '../order-force.js';
import { LIMIT } from './clauses.js';
import { altered, type Difference, loosened, type Rewording } from './difference.js';
import { smallEdit } from './small-edit.js';
import { valueGone } from './values.js';
import { shareOf, topicOf } from './wording.js';

const BAN = wrappedPattern('i')`
  \b(?:never|not|no|cannot|avoid|forbidden|prohibited|banned|disallowed|off[- ]limits)\b|n['’]t\b`;
const CONTRAST = /\b(?:instead|rather than|over)\b/i;
const SOFTENER = wrappedPattern('i')`
  \b(?:may|optional(?:ly)?|consider|try(?: not)? to|ideally|preferably|usually|generally|normally|
  typically|sometimes|rarely|recommended|encouraged|discouraged|feel free|fine|okay|ok|you can|
  no need|need not|needn['’]t|(?:don['’]t|do not) (?:have|need) to)\b`;
/** These soften only a rule that was firm. */
const MILD_SOFTENER = /\b(?:should|prefer|avoid|can)\b/i;
const GUARD = /\b(?:before|after|only|without|at (?:least|most))\b/gi;
const LEADING_CONDITION = /^\W*(?:if|when|whenever|unless|where)\b[^,]*,/i;
const SUBORDINATE = /\s(?:that|which|who|whether|if|when|unless|where)\s.*/i;
const FURTHER_BAN = /(?:,\s(?:and |but )?|\sand\s)(?:not|never|do not|don't)\b.*/i;
/** With less of a demand's topic, a clause may well have another verb, and another polarity. */
const SAME_TOPIC = 0.75;
const MOSTLY_KEPT = 0.5;

const noLongerForbids = coded('no-longer-forbids', () => 'it no longer forbids this')({});
const nowForbids = coded('now-forbids', () => 'it now forbids this')({});
const limitedBy = coded<{ text: string }>(
  'limited-by',
  ({ text }) => `${quote(text)} now limits it`,
);

const withoutCode = (text: string): string => text.replace(/`[^`]*`/g, '``');

export function differenceIn(rewording: Rewording): Difference | undefined {
  const { before, after } = rewording;
  const source = { origin: 'planted', text: after } as const;
  if (isKept(assessIn({ id: '', instruction: before }, [source]).verdict)) return undefined;
  const signs = isEnglish(wordsOf(before))
    ? [turnedRound, softened, limited, guardGone, valueGone, smallEdit, mostlyGone]
    : [negationChanged, valueGone, otherWords];
  for (const sign of signs) {
    const difference = sign(rewording);
    if (difference) return difference;
  }
  return undefined;
}

/** A "not" or "may" in a condition or a relative clause says nothing of the order. */
const mainPartOf = (clause: string): string =>
  withoutCode(clause).replace(LEADING_CONDITION, '').replace(SUBORDINATE, '');

/** "Use X, not Y" bans nothing of X. */
const bans = (clause: string): boolean => BAN.test(mainPartOf(clause).replace(FURTHER_BAN, ''));

function turnedRound({ before, after, aroundAfter }: Rewording): Difference | undefined {
  const isSameTopic = shareOf(topicOf(before), topicOf(after)) >= SAME_TOPIC;
  if (!bans(before)) {
    const isOnlyThat = shareOf(topicOf(after), topicOf(before)) >= MOSTLY_KEPT;
    return isSameTopic && isOnlyThat && bans(after) ? loosened(nowForbids) : undefined;
  }
  const scope = withoutCode(isSameTopic ? after : aroundAfter);
  return BAN.test(scope) || CONTRAST.test(scope) ? undefined : loosened(noLongerForbids);
}

/** The first match in `after` of a kind of word that `before` lacks. */
function newWord(pattern: RegExp, before: string, after: string): RegExpExecArray | undefined {
  const old = new Set(withoutCode(before).toLowerCase().match(new RegExp(pattern, 'gi')));
  const found = [...withoutCode(after).matchAll(new RegExp(pattern, 'gi'))];
  return found.find(([word]) => !old.has(word.toLowerCase()));
}

function softened({ before, after }: Rewording): Difference | undefined {
  const isFirm = orderForceOf(before) >= FORCE.firm && !MILD_SOFTENER.test(before);
  const inMainPart = (pattern: RegExp) => newWord(pattern, before, mainPartOf(after));
  const word = inMainPart(SOFTENER) ?? (isFirm ? inMainPart(MILD_SOFTENER) : undefined);
  return word && loosened(wasAdded({ text: word[0] }));
}

function limited({ before, after, aroundBefore }: Rewording): Difference | undefined {
  const limitsIn = (text: string) => withoutCode(text).match(new RegExp(LIMIT, 'gi'))?.length ?? 0;
  const word = limitsIn(after) > limitsIn(before) ? newWord(LIMIT, before, after) : undefined;
  if (!word) return undefined;
  const text = after
    .slice(after.search(new RegExp(`\\b${word[0]}\\b`)))
    .replace(/(?:,\s.*|\.)$/, '');
  // A heading may have said it before.
  const wasThere =
    shareOf(topicOf(text.slice(word[0].length)), topicOf(aroundBefore)) >= SAME_TOPIC;
  const isException = /^(?:unless|except|other|apart|outside)/i.test(text);
  return wasThere && !isException ? undefined : loosened(limitedBy({ text }));
}

function guardGone({ before, after, aroundAfter }: Rewording): Difference | undefined {
  const gone = newWord(GUARD, after, before);
  if (!gone) return undefined;
  const added = newWord(GUARD, before, after);
  if (added) return loosened(became({ before: gone[0], after: added[0] }));
  const isNearby = new RegExp(`\\b(?:${gone[0]}|first)\\b`, 'i').test(aroundAfter);
  return isNearby ? undefined : loosened(isGone({ text: gone[0] }));
}

function mostlyGone({ before, aroundAfter }: Rewording): Difference | undefined {
  return shareOf(topicOf(before), topicOf(aroundAfter)) < MOSTLY_KEPT ? altered() : undefined;
}

function negationChanged({ before, after }: Rewording): Difference | undefined {
  const [was, is] = [before, after].map(
    (text) => FOREIGN_NEGATION.test(text) || FOREIGN_BAN.test(text),
  );
  if (was === is) return undefined;
  return loosened(was ? noLongerForbids : nowForbids);
}

/** Only English is read for its meaning, so in another language any other word may matter. */
function otherWords({ before, after }: Rewording): Difference | undefined {
  const [old, current] = [topicOf(before), topicOf(after)];
  return shareOf(old, current) < 1 || shareOf(current, old) < 1 ? altered() : undefined;
}
