import type { Passage } from '../../text/passages.js';
import type { Range, Span } from '../../text/source.js';
import type { Pairing } from '../align/pairing.js';
import type { Clause } from '../parse/clause.js';
import type { RuleReading } from '../parse/rule-reading.js';
import { isTooLongToRead, statementOf } from '../parse/statement.js';
import type { Difference } from './difference.js';

/** The passages in which a rule was found, and the stretch that its clauses cover. */
export interface Site {
  passages: Passage[];
  range: Range;
}

/** A rule beside one place in a text. */
export type Comparison = { rule: RuleReading } & (
  | { role: 'copy'; site: Site }
  | { role: 'rewording'; site: Site; pairing: Pairing }
  /** A similar passage, before its terms are paired with the rule's. */
  | { role: 'lookalike'; passage: Passage }
  /** A passage that may speak against the rule, which the text states at `statements`. */
  | { role: 'bystander'; passage: Passage; statements: Span[] }
);

type Role = Comparison['role'];
export type InRole<Name extends Role> = Extract<Comparison, { role: Name }>;

type Example = [rule: string, text: string];

/** One way in which a text can fail to state a rule. */
export interface Check {
  /** Reports have it as `check`. */
  id: string;
  /** What it finds, as a clause about the rule. */
  message: string;
  /** Texts that keep the rule, and texts that this check is the one to refuse. Tests run both. */
  valid: Example[];
  invalid: Example[];
  run(comparison: Comparison): Difference | undefined;
}

const inRoles =
  <Name extends Role>(...roles: Name[]) =>
  (run: (comparison: InRole<Name>) => Difference | undefined): Check['run'] =>
  (comparison) =>
    roles.includes(comparison.role as Name) ? run(comparison as InRole<Name>) : undefined;

export const ofCopy = inRoles('copy');
export const ofRewording = inRoles('rewording');
export const ofStatement = inRoles('copy', 'rewording');
export const ofLookalike = inRoles('lookalike');
export const ofBystander = inRoles('bystander');

/** The clauses that have the rule's words. */
export function clausesAt(comparison: InRole<'copy' | 'rewording'>): Clause[] {
  if (comparison.role === 'rewording') return comparison.pairing.core;
  const { passages, range } = comparison.site;
  if (passages.some(isTooLongToRead)) return [];
  return passages
    .flatMap((passage) => statementOf(passage).clauses)
    .filter(({ tokens }) =>
      tokens.some(({ start, end }) => start < range.end && end > range.start),
    );
}

/** If not, what looks like a remark on the rule may be the rest of it, in other words. */
export const hasWholeRule = (comparison: InRole<'copy' | 'rewording'>): boolean =>
  comparison.role === 'copy' || comparison.pairing.gone.length === 0;

/** The first damage that any item shows, or else the first doubt. */
export function firstAmong<Item, Found extends Difference>(
  items: readonly Item[],
  differenceOf: (item: Item) => Found | undefined,
): Found | undefined {
  let doubt: Found | undefined;
  for (const item of items) {
    const difference = differenceOf(item);
    if (difference && !difference.isUnsure) return difference;
    doubt ??= difference;
  }
  return doubt;
}
