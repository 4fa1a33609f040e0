import type { MatchKind, Rule } from '../config/invariant.js';
import { Recent } from '../text/recent.js';
import { remembered } from '../text/remembered.js';
import type { Source } from '../text/source.js';
import { exact } from './exact.js';
import type { Match, Matcher, Search } from './matcher.js';
import { withoutReasoning } from './reasoning.js';
import { regex } from './regex.js';
import { semantic } from './semantic.js';

const MATCHERS: Record<MatchKind, Matcher> = { embedding: semantic, exact, regex, semantic };

export const matcherOf = (rule: Rule): Matcher => MATCHERS[rule.match ?? 'semantic'];

const REMEMBERED_RULES = 4096;

const keys = new Recent<string, string>(REMEMBERED_RULES);

/** Equal for two rules that ask the same of a text, whatever their ids. */
function keyOf({ instruction, match = 'semantic', threshold, pattern, flags }: Rule): string {
  // Most rules are only their words, and a run asks for each one's key once for every text.
  if (match === 'semantic' && threshold === undefined && !instruction.startsWith('['))
    return instruction;
  const key = JSON.stringify([instruction, match, threshold, pattern, flags]);
  // Thousands of sources may each remember an answer, and then share one copy of its key.
  return keys.get(key) ?? keys.set(key, key);
}

/** Each matcher indexes the sources when it is first needed. */
function rememberingSearch(sources: readonly Source[]): Search {
  const indexes = new Map<Matcher, Search>();
  const answers = new Recent<string, Match[]>(REMEMBERED_RULES);
  return (rule, expectsCopy) => {
    const key = keyOf(rule);
    const known = answers.get(key);
    if (known) return known;
    const matcher = matcherOf(rule);
    const search = indexes.get(matcher) ?? matcher.index(sources);
    indexes.set(matcher, search);
    const matches = withoutReasoning(search(rule, expectsCopy));
    return expectsCopy ? matches : answers.set(key, matches);
  };
}

const searchOf = remembered((source: Source) => rememberingSearch([source]));

/**
 * Searches the same texts for any rule. The matches are shared between callers, who must not change
 * them.
 */
export function searchIn(sources: readonly Source[]): Search {
  const [source] = sources;
  // Among several sources a word has another weight, so only their indexes are shared.
  return source && sources.length === 1 ? searchOf(source) : rememberingSearch([...sources]);
}
