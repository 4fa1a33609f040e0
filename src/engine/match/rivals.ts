import { posix } from 'node:path';
import type { Match } from '../../matching/matcher.js';
import { isKept } from '../../matching/verdict.js';
import type { Holding } from './holdings.js';

/**
 * The passages that speak of the rule and say something else, in all that the agent loads at the
 * start or on demand. `copies` are the intact ones that it loads.
 */
export function rivalsIn(matches: Match[], start: Holding, copies: Match[]): Match[] {
  const isMetWithRule = (match: Match) =>
    copies.length === 0 ||
    copies.some((copy) => start.preserved.holds(copy.span) || !areInOtherFolders(copy, match));
  return matches.filter((match) => {
    const differs = match.opposes || (match.hasAllTerms && !isKept(match.verdict));
    if (!differs) return false;
    if (start.preserved.holds(match.span)) return true;
    return start.onDemand.holds(match.span) && isMetWithRule(match);
  });
}

/** `web/CLAUDE.md` and `api/CLAUDE.md` each speak for their own folder, and may well differ. */
function areInOtherFolders(a: Match, b: Match): boolean {
  const [first, second] = [scopeOf(a), scopeOf(b)];
  return !first.startsWith(second) && !second.startsWith(first);
}

/** A file in a settings folder, such as `web/.claude/skills`, speaks for the folder above that. */
const scopeOf = ({ span }: Match): string =>
  `/${posix.dirname(span.source.file ?? '.')}/`.replace(/(?<=\/)\..*/, '');
