// How a sentence refers to a rule that stands elsewhere.

import { type Passage, passagesOf } from '../../../text/passages.js';
import { textOf } from '../../../text/source.js';
import { termsIn } from '../../find/corpus.js';
import { wordsOf } from '../../find/words.js';
import {
  BY_NAME,
  BY_TOPIC,
  LOOKS_BACK,
  NUMBERED,
  QUOTED,
  THE_ABOVE,
} from '../../lexicon/references.js';
import type { RuleReading } from '../../parse/rule-reading.js';
import { isTerm } from '../../parse/token.js';
import { tokensOf } from '../../parse/tokens.js';

export interface Reference {
  /** The sentence, with `RULE` in place of the words that refer. */
  claim: string;
  /** "force-push" in "the force-push rule", as terms. Empty for "the rules above". */
  name: string[];
  /** 2 in "rule 2". */
  number?: string;
  /** It reaches only what comes before it. */
  looksBack: boolean;
  /** "the rule above" is one, the last. */
  isSingle: boolean;
}

function termsOfName(name: string): string[] {
  const text = name.replace(LOOKS_BACK, '');
  return tokensOf(text, wordsOf(text))
    .filter(isTerm)
    .map(({ concept }) => concept);
}

export function referenceIn(text: string): Reference | undefined {
  const reference = ({ 0: words, index }: RegExpExecArray, name = ''): Reference => ({
    claim: `${text.slice(0, index)}RULE${text.slice(index + words.length)}`,
    name: termsOfName(name),
    looksBack: LOOKS_BACK.test(words),
    isSingle: false,
  });

  const numbered = NUMBERED.exec(text);
  if (numbered) return { ...reference(numbered), number: numbered[1] };
  const quoted = QUOTED.exec(text);
  const isRuleQuoted = quoted && /\b(?:rule|ban|restriction)\b|^["“]/i.test(quoted[0]);
  const named = isRuleQuoted ? quoted : BY_TOPIC.exec(text);
  if (named) return withName(reference(named, named[1]));

  const rules = BY_NAME.exec(text);
  if (rules) {
    const [, name, noun = '', place] = rules;
    const found = { ...reference(rules, name), isSingle: !/s$|section/i.test(noun) };
    return place || found.looksBack ? found : withName(found);
  }
  const above = THE_ABOVE.exec(text);
  return above ? { ...reference(above), isSingle: !/all|any|every|none/i.test(text) } : undefined;
}

const withName = (reference: Reference): Reference | undefined =>
  reference.name.length > 0 ? reference : undefined;

/** `homes` are the passages that state the rule in the text of the sentence `from`. */
export function refersTo(
  { name, number, looksBack, isSingle }: Reference,
  from: Passage,
  rule: RuleReading,
  homes: Passage[],
): boolean {
  const earlier = homes.filter(({ index }) => index < from.index);
  if (number) return earlier.some((home) => home.block === lastItemNumbered(number, from)?.block);
  if (name.length === 0) {
    if (!looksBack) return homes.some((home) => home !== from);
    return earlier.some((home) => (isSingle ? isLastBefore(home, from) : isInReach(home, from)));
  }
  const isIn = (terms: string[]) => name.every((term) => terms.includes(term));
  const namesSection = (home: Passage) => home.ancestors.some((one) => isIn(termsIn(one)));
  // "The test rules" are those under "Tests", and not each rule that has the word.
  const isDistinctive = name.length > 1 || isSingle;
  if (isIn(rule.terms) && isDistinctive) return true;
  return !isSingle && homes.some((home) => home !== from && namesSection(home));
}

function lastItemNumbered(number: string, { source, index }: Passage): Passage | undefined {
  const marker = new RegExp(`(?:^|\\n)\\s*${number}[.)] +$`);
  return passagesOf(source).findLast(
    (one) =>
      one.index < index && marker.test(source.text.slice(Math.max(0, one.start - 12), one.start)),
  );
}

const isHeading = ({ block }: Passage): boolean => block.kind === 'heading';

function isLastBefore(home: Passage, from: Passage): boolean {
  const between = passagesOf(from.source).slice(home.index + 1, from.index);
  return between.every((one) => one.block === home.block || from.ancestors.includes(one));
}

/**
 * "The rules above" are those of the nearest section that has text before the sentence: under
 * "## Tests" and "### Exceptions", the rules for tests.
 */
function isInReach(home: Passage, from: Passage): boolean {
  const passages = passagesOf(from.source);
  const headings = from.ancestors.filter(isHeading);
  const section = headings.findLast((heading) => {
    const isOfExceptions = /exce?pt|exempt|overrid|waive/i.test(textOf(heading));
    const body = passages.slice(heading.index + 1, from.index);
    return !isOfExceptions && body.some((one) => !isHeading(one) && one.block !== from.block);
  });
  return !section || home.ancestors.includes(section);
}
