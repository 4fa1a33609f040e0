import { lightVerbs } from '../matching/lexicon/lexicon.js';
import type { Clause } from '../matching/parse/clause.js';
import { readRule } from '../matching/parse/rule-reading.js';
import { wrappedPattern } from '../text/wrapped-pattern.js';
import { foreignOrderIn } from './find/foreign-force.js';
import {
  firstWords,
  foreignWords,
  negationsIn,
  openingWords,
  withoutDangling,
  wordsOf,
} from './id-words.js';

const MAX_WORDS = 4;
const MAX_LENGTH = 48;

/** These turn a rule's sense, and are no terms: "keep secrets out of logs". */
const TURNS_SENSE = /\b(?:out of|outside|away from|ask first)\b/i;

const NO_PART_OF_DEMAND = wrappedPattern('gi')`
  \s\((?!not )[^)]*\)|,? (?:so|because|since) .*|\b(?:do not|don['’]t|never) (?:forget|fail) to `;

export interface Nameable {
  instruction: string;
  /** For an item that only its label makes a rule: the item, and whether the label forbids it. */
  item?: { text: string; isBanned: boolean };
}

/** Gives each rule a short id of its own, such as `no-force-push-main`. */
export function named<Rule extends Nameable>(
  rules: readonly Rule[],
  taken: Iterable<string> = [],
): (Rule & { id: string })[] {
  const used = new Set(taken);
  return rules.map((rule) => {
    const base = wordsFor(rule).join('-').slice(0, MAX_LENGTH).replace(/-$/, '') || 'rule';
    let id = base;
    for (let copy = 2; used.has(id); copy++) id = `${base}-${copy}`;
    used.add(id);
    return { ...rule, id };
  });
}

function wordsFor({ instruction, item }: Nameable): string[] {
  if (item) return [item.isBanned ? 'no' : 'ask-before', ...firstWords(item.text)];
  const { clauses, isEnglish } = readRule(instruction);
  if (!isEnglish || foreignOrderIn(instruction)) return foreignWords(instruction);
  const gist = gistOf(clauses);
  const demand = demandOf(instruction);
  return keepsSense(gist, demand) ? gist : openingWords(demand);
}

/** A rule without its asides, its reasons and what follows its first order. */
function demandOf(instruction: string): string {
  const parts = instruction.replace(NO_PART_OF_DEMAND, '').split(/(?<=[;:.]| —| --?) /);
  const isOrder = (part: string) =>
    wordsOf(part).length > 2 && (negationsIn(part) > 0 || /\b(?:always|must)\b/i.test(part));
  const first = parts.findIndex(isOrder);
  return parts.slice(0, first < 0 ? undefined : first + 1).join(' ');
}

/** A gist leaves small words out, so it can lose a negation, or read one into the rule. */
function keepsSense(gist: string[], demand: string): boolean {
  const outsideCode = demand.replace(/`[^`]*`/g, 'code');
  const kept = negationsIn(gist.join(' '));
  const losesNegation = kept < negationsIn(openingWords(outsideCode).join(' '));
  const addsNegation = kept > negationsIn(wordsOf(demand.replace(/n['’]t\b/gi, ' not')).join(' '));
  return gist.length > 1 && !losesNegation && !addsNegation && !TURNS_SENSE.test(outsideCode);
}

/** The first terms of the clause that gives the order. */
function gistOf(clauses: Clause[]): string[] {
  const demands = clauses.map((clause) => ({
    ...clause,
    // "Commit only when asked" is nothing without its condition.
    terms: clause.terms.filter(
      ({ stance }) => stance !== 'reason' && (stance !== 'if' || clause.only !== undefined),
    ),
  }));
  const telling = demands.filter(({ terms }) => terms.length > 1);
  // A label is a topic, unless it is an order itself: "Never crash: catch errors".
  const isOwnOrder = ({ isOrder, isLabel, mood, tokens }: Clause) =>
    isOrder &&
    (!isLabel ||
      (mood !== undefined &&
        tokens.includes(mood) &&
        !tokens.some(({ word }) => /^(?:these|following)$/.test(word))));
  const clause =
    (isLabelledBan(clauses) ? demands.find(({ terms }) => terms[0]?.token.isValue) : undefined) ??
    telling.find(isOwnOrder) ??
    telling.at(-1) ??
    demands.at(-1);
  const terms = clause?.terms ?? [];
  const forbids = clause?.polarity === 'dont';
  const words = terms.flatMap(({ token, marker }, index) => [
    ...(marker && marker.kind !== 'which' && marker !== terms[index - 1]?.marker
      ? [marker.word]
      : []),
    ...wordsOf(token.text),
  ]);
  const distinct = [...new Set(words)].filter((word) => !(forbids && word === 'use'));
  const chosen = withoutDangling(distinct.slice(0, MAX_WORDS));
  if (chosen.length === 0) return [];
  if (forbids) return ['no', ...chosen];
  return clause?.only ? ['only', ...chosen] : chosen;
}

/** "FORBIDDEN: `pip`" and "`release.sh` - never use this". */
function isLabelledBan(clauses: Clause[]): boolean {
  const halves = clauses.slice(0, 2);
  const [thing, ...others] = halves
    .flatMap(({ terms }) => terms)
    .filter(({ token }) => !lightVerbs.has(token.concept));
  const isBan =
    halves.length === 2 &&
    halves.every(({ polarity, softener }) => polarity === 'dont' && !softener);
  return isBan && thing?.token.isValue === true && others.length === 0;
}
