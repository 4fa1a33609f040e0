import { coded } from '../../text/coded.js';
import { introduces, type Passage, passagesOf } from '../../text/passages.js';
import { quote } from '../../text/phrases.js';
import { textOf } from '../../text/source.js';
import { wrappedPattern } from '../../text/wrapped-pattern.js';
import { wordsOf } from '../find/words.js';
import { placeholders } from '../lexicon/lexicon.js';
import {
  ABOUT_RULES,
  BAD_EXAMPLE,
  EXEMPTS,
  NARROWS,
  NOT_BINDING,
  NOT_IN_FORCE,
  OF_THE_PAST,
  PLAINLY_WITHDRAWN,
  POINTS_AHEAD,
  WITHDRAWN,
} from '../lexicon/surroundings.js';
import type { Clause } from '../parse/clause.js';
import { firstWord, isPreposition } from '../parse/splitting.js';
import { statementOf } from '../parse/statement.js';
import { isBareVerb, isTerm } from '../parse/token.js';
import { tokensOf } from '../parse/tokens.js';
import {
  contradicted,
  type Difference,
  limitsIt,
  listedUnder,
  makesException,
  weakened,
} from './difference.js';

const badExample = coded<{ text: string }>(
  'bad-example',
  ({ text }) => `it is shown under ${quote(text)}, as what not to do`,
);
const bannedInRow = coded<{ text: string }>(
  'banned-in-row',
  ({ text }) => `its row says ${quote(text)}`,
);
const switchedOffInRow = coded<{ title: string; text: string }>(
  'switched-off-in-row',
  ({ title, text }) => `${quote(title)} is ${quote(text)}`,
);

const MAX_LABEL_LENGTH = 300;
/** In passages, of which a cell has one for each line. */
const ROW_REACH = 24;
const STRESSES = wrappedPattern('i')`
  (?:\b(?:never|not|no|cannot)|n['’]t)\W+(?:\w+\W+){0,2}(?:ignore|disregard|forget|optional|
  negotiable|suggestions?|removed|deleted|overridden|waive|lift|relax)|\b(?:if you|that|who|
  easy to) (?:ignores?|forget)`;
const ASKS_IF_IN_FORCE =
  /appl|active|force|effect|enforce|valid|current|required|binding|mandatory|follow|enabled/i;

/**
 * A difference that the text around a rule makes. `isExample` means that the text only shows the
 * words, and says nothing about the rule.
 */
export type ContextDifference = Difference & { isExample?: boolean };

/**
 * Whether `pattern` is said of what the label heads. "Deprecated" and "Deprecated rules" are;
 * "Deprecated APIs" is a topic, and the rules under it stand.
 */
function isSaidOfRules(label: string, pattern: RegExp): boolean {
  if (!pattern.test(label)) return false;
  const everywhere = new RegExp(pattern, 'gi');
  const rest = label.replace(everywhere, ' ');
  return [...label.matchAll(everywhere)].some(({ 0: match, index }) => {
    const following = label.slice(index + match.length);
    const next = /^[ *_`]+[\w`]+(?: \w+)?/.exec(following)?.[0] ?? '';
    const [modified] = tokensOf(next, wordsOf(next));
    if (modified && isTerm(modified)) {
      return (
        ABOUT_RULES.test(next) ||
        placeholders.has(modified.concept) ||
        /example|section|note/.test(modified.word)
      );
    }
    const standsApart =
      /(?:^|[(,:—–-])\W*(?:do(?:es)? ?)?$/.test(label.slice(0, index)) && /^\W*$/.test(following);
    return (
      standsApart ||
      modified?.kind === 'this' ||
      ABOUT_RULES.test(rest) ||
      POINTS_AHEAD.test(rest) ||
      tokensOf(rest, wordsOf(rest)).filter(isTerm).length <= 2
    );
  });
}

/** "Never ignore these rules" and "Not optional" stress them. */
export const isStressed = (text: string): boolean => STRESSES.test(text);

/** What a heading, lead-in, column header or label says about the rule under it. */
export function labelDifference(
  written: string,
  isExplicit: boolean,
): ContextDifference | undefined {
  const label = written.slice(-MAX_LABEL_LENGTH).replace(/~~[^~]+~~/g, '');
  const under = listedUnder({ text: label });
  if (label.trim() === '' || isStressed(label)) return undefined;
  const isPast =
    isSaidOfRules(label, OF_THE_PAST) &&
    (ABOUT_RULES.test(label) ||
      /^[\s*_]*(?!history|earlier|past|original)\w+[\s*_:]*$/i.test(label));
  if (NOT_IN_FORCE.test(label)) return weakened(under);
  if (PLAINLY_WITHDRAWN.test(label) || isSaidOfRules(label, WITHDRAWN) || isPast) {
    return contradicted(under);
  }
  // "Pitfalls: never do X" is a rule. "Bad example: never do X" is not.
  const warnsOfIt =
    isExplicit &&
    !/example|advice|rule|instruction|guide|prompt/i.test(label) &&
    /pitfall|anti-?pattern|not to|mistake|practice/i.test(label);
  if (isSaidOfRules(label, BAD_EXAMPLE) && !warnsOfIt) {
    return {
      ...contradicted(badExample({ text: label })),
      isExample: true,
    };
  }
  return isSaidOfRules(label, NOT_BINDING) ? weakened(under) : undefined;
}

export function narrowingLeadIn(ancestor: Passage): Difference | undefined {
  const isTitle = ancestor.block.kind === 'heading' || ancestor.block.kind === 'header-row';
  if (!isTitle && !introduces(ancestor)) {
    return undefined;
  }
  const { tokens = [] } = statementOf(ancestor).clauses.at(-1) ?? {};
  const opener = firstWord(tokens);
  const only = tokens.findIndex(({ kind }) => kind === 'only');
  // "On Fridays only" and "Only when asked", not "Run only these".
  const isScope =
    only >= 0 &&
    (only === tokens.length - 1
      ? tokens.length > 1
      : isPreposition(tokens[only + 1]) ||
        tokens[only + 1]?.kind === 'if' ||
        tokens[only + 1]?.concept === 'appli');
  const narrows =
    opener?.kind === 'unless' || opener?.kind === 'except' || (isScope && !isBareVerb(opener));
  return narrows ? weakened(limitsIt({ text: textOf(ancestor) })) : undefined;
}

/**
 * "On Fridays:" and "For contractors" leave out other days and people. A topic, such as "When
 * testing", is not counted.
 */
export function narrowingLabel(label: string, rule: Clause[]): Difference | undefined {
  const text = label.replace(/[*_#]/g, '').trim();
  if (text.length > MAX_LABEL_LENGTH || !NARROWS.test(text)) return undefined;
  const known = new Set(rule.flatMap(({ terms }) => terms.map(({ token }) => token.concept)));
  const isNew = tokensOf(text, wordsOf(text)).some(
    (token) => isTerm(token) && !known.has(token.concept) && !placeholders.has(token.concept),
  );
  return isNew ? weakened(limitsIt({ text })) : undefined;
}

/**
 * The other cells of a table row, each with its column's header: "Status: retired", "Still applies?
 * No".
 */
export function rowDifference(
  own: readonly Passage[],
  forbids: boolean,
): ContextDifference | undefined {
  const [cell] = own;
  if (cell?.block.kind !== 'row') return undefined;
  const others = passagesOf(cell.source)
    .slice(Math.max(0, cell.index - ROW_REACH), cell.index + ROW_REACH)
    .filter((other) => other.block === cell.block && !own.includes(other));
  for (const other of others) {
    const header = other.ancestors.findLast(({ block }) => block.kind === 'header-row');
    const [title, text] = [header ? textOf(header) : '', textOf(other)];
    const isNo = /^\W*(?:no|false|off|n|never)\W*$|^[❌✗✘]/iu.test(text);
    const isBan =
      /^\W*(?:never|forbidden|prohibited|banned|not allowed)\W*$/i.test(text) ||
      (isNo && /allow|permit|\bok\b|\bmay\b/i.test(title));
    if (isBan && !forbids) return contradicted(bannedInRow({ text }));
    if (isNo && ASKS_IF_IN_FORCE.test(title)) {
      return contradicted(switchedOffInRow({ title, text }));
    }
    const listsExceptions = /^(?:except|exempt|unless|waive|applies (?:only|to)|scope|skip)/i.test(
      title,
    );
    const namesNoCase = /^\W*(?:none|no|n\/a|all|every\w*|always|never)?\W*$/i.test(text);
    if (listsExceptions && !namesNoCase) {
      return weakened(limitsIt({ text: `${title}: ${text}` }));
    }
    if (/note|comment|remark/i.test(title) && EXEMPTS.test(text)) {
      return weakened(makesException({ text }));
    }
    const isStatus =
      /status|state|note|comment|level|strength|force|priority|enforce/i.test(title) ||
      text.split(/\s+/).length <= 2;
    const inContext =
      isStatus && !/instead|bad|wrong|avoid|don/i.test(title)
        ? labelDifference(text, false)
        : undefined;
    if (inContext) return inContext;
  }
  return undefined;
}
