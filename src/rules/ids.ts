import type { Clause } from '../matching/parse/clause.js';
import { readRule } from '../matching/parse/rule-reading.js';
import type { FoundRule } from './find-rules.js';
import { isLabelledBan } from './force.js';

const MAX_WORDS = 4;
const MAX_GLYPHS = 12;
const MAX_LENGTH = 48;

/** Gives each rule a short id of its own, such as `no-force-push-main`. */
export function named(
  rules: readonly FoundRule[],
  taken: Iterable<string> = [],
): (FoundRule & { id: string })[] {
  const used = new Set(taken);
  return rules.map((rule) => {
    const base = idOf(rule.instruction) || 'rule';
    let id = base;
    for (let copy = 2; used.has(id); copy++) id = `${base}-${copy}`;
    used.add(id);
    return { ...rule, id };
  });
}

function idOf(instruction: string): string {
  const { clauses, words: all } = readRule(instruction);
  const glyphs = all.filter(({ kind }) => kind === 'glyph');
  if (glyphs.length > 0) {
    return all
      .slice(0, MAX_GLYPHS)
      .map(({ text }) => text.replace(/[^\p{L}\p{N}]/gu, ''))
      .join('')
      .slice(0, MAX_LENGTH);
  }
  const demands = clauses.map((clause) => ({
    ...clause,
    terms: clause.terms.filter(({ stance }) => stance !== 'reason' && stance !== 'if'),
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
    ...(token.text
      .toLowerCase()
      .normalize('NFKD')
      .replace(/\p{M}|['’]s\b/gu, '')
      .match(/[a-z0-9]+/g) ?? []),
  ]);
  const chosen = [...new Set(words)]
    .filter((word) => !(forbids && word === 'use'))
    .slice(0, MAX_WORDS);
  if (/^(?:before|after|without|unless|until|instead|rather)$/.test(chosen.at(-1) ?? '')) {
    chosen.pop();
  }
  if (chosen.length === 0) return '';
  if (forbids) chosen.unshift('no');
  else if (clause?.only) chosen.unshift('only');
  return chosen.join('-').slice(0, MAX_LENGTH).replace(/-$/, '');
}
