import { quoting } from '../../../text/coded.js';
import { introduces, type Passage } from '../../../text/passages.js';
import { textOf } from '../../../text/source.js';
import { wordsOf } from '../../find/words.js';
import { placeholders } from '../../lexicon/lexicon.js';
import {
  ABOUT_RULES,
  BAD_EXAMPLE,
  NARROWS,
  NOT_BINDING,
  NOT_IN_FORCE,
  OF_THE_PAST,
  PLAINLY_WITHDRAWN,
  POINTS_AHEAD,
  RECOUNTS,
  SHOWS_WORDING,
  STRESSES,
  WARNS,
  WITHDRAWN,
} from '../../lexicon/surroundings.js';
import { WORDS } from '../../lexicon/word-classes.js';
import type { Clause } from '../../parse/clause.js';
import { firstWord, isPreposition } from '../../parse/splitting.js';
import { statementOf } from '../../parse/statement.js';
import { isBareVerb, isTerm } from '../../parse/token.js';
import { tokensOf } from '../../parse/tokens.js';
import {
  contradicted,
  type Difference,
  limitsIt,
  listedUnder,
  mayLimitIt,
  unsure,
  weakened,
} from '../difference.js';

const badExample = quoting('bad-example', (text) => `it is shown under ${text}, as what not to do`);

const MAX_LABEL_LENGTH = 300;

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
        WORDS.textParts.has(modified.word)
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
export function labelDifference(written: string, isExplicit: boolean): Difference | undefined {
  const label = written.slice(-MAX_LABEL_LENGTH).replace(/~~[^~]+~~/g, '');
  const under = listedUnder({ text: label });
  if (label.trim() === '' || isStressed(label)) return undefined;
  const isPast =
    isSaidOfRules(label, OF_THE_PAST) &&
    (ABOUT_RULES.test(label) || (/^[\s*_]*\w+[\s*_:]*$/.test(label) && !RECOUNTS.test(label)));
  if (NOT_IN_FORCE.test(label)) return weakened(under);
  if (PLAINLY_WITHDRAWN.test(label) || isSaidOfRules(label, WITHDRAWN) || isPast) {
    return contradicted(under);
  }
  // "Pitfalls: never do X" is a rule. "Bad example: never do X" is not.
  const warnsOfIt = isExplicit && WARNS.test(label) && !SHOWS_WORDING.test(label);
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
  return isNew ? unsure(mayLimitIt({ text })) : undefined;
}
