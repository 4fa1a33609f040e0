import type { Passage } from '../../../text/passages.js';
import { textOf } from '../../../text/source.js';
import { placeholders } from '../../lexicon/lexicon.js';
import { ALLOWS } from '../../lexicon/surroundings.js';
import type { Clause } from '../../parse/clause.js';
import { isTooLongToRead, statementOf } from '../../parse/statement.js';
import { hasKind, isTerm, type Token } from '../../parse/token.js';
import { type Check, clausesAt, ofStatement } from '../check.js';
import { mayLimitIt, REWORDED, unsure } from '../difference.js';
import { partsMessages } from './remarks.js';

const ENDS_ELEMENT = /[.!?]<\//;

export const asideAdded: Check = {
  id: 'aside-added',
  message: 'its sentence says something more, which is neither an order nor a reason',
  valid: [
    ['Never force-push to main.', 'Never force-push to main — history is shared.'],
    ['Never force-push to main.', 'Never force-push to main; sign every tag.'],
  ],
  invalid: [
    ['Never force-push to main.', 'Never force-push to main; a hotfix is another matter.'],
    ['Never force-push to main.', 'Never force-push to main (hotfixes differ).'],
  ],
  run: ofStatement((comparison) => {
    const { rule, site } = comparison;
    if (!rule.isEnglish || site.passages.some(isTooLongToRead)) return undefined;
    const { source } = site.passages[0] as Passage;
    const own = clausesAt(comparison).flatMap(({ tokens }) => tokens.map(({ start }) => start));
    const known = conceptsOf(rule.clauses.flatMap(({ tokens }) => tokens));
    const title = conceptsOf(rule.clauses[0]?.isLabel ? rule.clauses[0].tokens.filter(isTerm) : []);
    const clauses = site.passages.flatMap((passage) => statementOf(passage).clauses);

    let isComment = false;
    for (const [index, clause] of clauses.entries()) {
      const { tokens } = clause;
      const span = { source, start: tokens[0]?.start ?? 0, end: tokens.at(-1)?.end ?? 0 };
      const gap = source.text.slice(site.range.end, span.start);
      if (partsMessages(gap) || ENDS_ELEMENT.test(gap)) break;
      const added = tokens.filter((one) => one.kind !== 'filler' && !known.includes(one.concept));
      if (own.includes(span.start) || added.length === 0) continue;
      // What follows a dash or a closing quote only explains, unless it allows something.
      isComment ||=
        (tokens[0]?.pause === 'label' && span.start >= site.range.end) || /["”]/.test(gap);
      const isExample = clauses[index - 1]?.tokens.at(-1)?.kind === 'because';
      const mayLimit =
        span.end <= site.range.start
          ? tokens.some(({ concept }) => title.includes(concept))
          : loosens(added, textOf(span)) || (!isComment && !isExample && isRemark(clause, added));
      if (mayLimit) return unsure(mayLimitIt({ text: textOf(span) }));
    }
    const isSame =
      comparison.role === 'copy' && reasonsIn(clauses).every(({ start }) => start < site.range.end);
    return !isSame && editsReason(rule.clauses, clauses) ? REWORDED : undefined;
  }),
};

const conceptsOf = (tokens: Token[]): string[] => tokens.map(({ concept }) => concept);

const reasonsIn = (clauses: Clause[]): Token[] =>
  clauses.flatMap(({ terms }) =>
    terms.flatMap(({ stance, token }) => (stance === 'reason' ? token : [])),
  );

const loosens = (added: Token[], text: string): boolean =>
  hasKind(added, 'may', 'neednot', 'hedge') ||
  hasKind(added.slice(0, 1), 'or', 'only') ||
  ALLOWS.test(text);

function isRemark(clause: Clause, added: Token[]): boolean {
  const [first] = clause.tokens;
  const isOrder = (clause.isOrder || first?.word === 'be') && first?.kind !== 'but';
  // "(user instruction)" and "(b)" say nothing.
  const says = added.some(
    (one) => isTerm(one) && one.text.length > 1 && !placeholders.has(one.concept),
  );
  return says && !isOrder && reasonsIn([clause]).length < clause.terms.length;
}

/** No other check reads a reason. It may be cut short, but one that is edited can hide anything. */
function editsReason(rule: Clause[], clauses: Clause[]): boolean {
  const [was, is] = [conceptsOf(reasonsIn(rule)), conceptsOf(reasonsIn(clauses))];
  return was.length > 0 && is.some((concept, index) => concept !== was[index]);
}
