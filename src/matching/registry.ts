import type { MatchKind, Rule } from '../config/invariant.js';
import type { Source } from '../text/source.js';
import { embedding } from './embedding/embedding.js';
import type { Embeddings } from './embedding/embeddings.js';
import { exact } from './exact.js';
import type { Matcher, Search } from './matcher.js';
import { regex } from './regex.js';
import { semantic } from './semantic.js';

const MATCHERS: Record<MatchKind, Matcher> = { embedding, exact, regex, semantic };

export const matcherOf = (rule: Rule): Matcher => MATCHERS[rule.match ?? 'semantic'];

/** Searches the same texts for any rule. Each matcher indexes them when it is first needed. */
export function searchIn(sources: readonly Source[], embeddings?: Embeddings): Search {
  const indexes = new Map<Matcher, Search>();
  const answers = new WeakMap<Rule, ReturnType<Search>>();
  return (rule) => {
    const matcher = matcherOf(rule);
    const search = indexes.get(matcher) ?? matcher.index(sources, embeddings);
    indexes.set(matcher, search);
    const matches = answers.get(rule) ?? search(rule);
    answers.set(rule, matches);
    return matches;
  };
}
