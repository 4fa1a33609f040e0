import { introduces, type Passage, passagesOf } from '../../../text/passages.js';
import { textOf } from '../../../text/source.js';
import { POINTS_AHEAD } from '../../lexicon/surroundings.js';
import { statementOf } from '../../parse/statement.js';
import { type Check, firstAmong, ofStatement, type Site } from '../check.js';
import { labelDifference, narrowingLabel, narrowingLeadIn } from './labels.js';
import { bareCueDifference, elementLabelsOf } from './markup.js';
import { textAround } from './not-asserted.js';

const HTML_HEADING_REACH = 2000;
/** A longer item above a nested one is a rule of its own. */
const MAX_ITEM_LABEL_LENGTH = 30;

export const labelled: Check = {
  id: 'labelled',
  message: 'a heading, a lead-in or a tag withdraws or narrows it',
  valid: [
    ['Never use `oldFetch`.', '## Deprecated APIs\n\n- Never use `oldFetch`.'],
    ['Never force-push to main.', '<Callout>Never force-push to main.</Callout>'],
  ],
  invalid: [
    ['Never force-push to main.', '## Retired rules\n\n- Never force-push to main.'],
    ['Never force-push to main.', '## On Fridays only\n\n- Never force-push to main.'],
    ['Run the tests.', '<Dont>Run the tests.</Dont>'],
  ],
  run: ofStatement(({ rule, site }) => {
    const first = site.passages[0] as Passage;
    const ancestors = first.ancestors.filter((ancestor) => !site.passages.includes(ancestor));
    const tags = elementLabelsOf({ source: first.source, ...site.range });
    const labels = [...labelsOver(site, ancestors), ...tags];
    const isExplicit = rule.clauses.some(({ mood }) => mood !== undefined);
    return (
      firstAmong(labels, (label) => labelDifference(label, isExplicit)) ??
      firstAmong(ancestors, narrowingLeadIn) ??
      firstAmong(labels, (label) => narrowingLabel(label, rule.clauses)) ??
      firstAmong(tags, (tag) => bareCueDifference(tag, rule))
    );
  }),
};

function labelsOver(site: Site, ancestors: Passage[]): string[] {
  const first = site.passages[0] as Passage;
  const titles = ancestors.filter(
    (one) =>
      one.block.kind !== 'item' || introduces(one) || textOf(one).length < MAX_ITEM_LABEL_LENGTH,
  );
  const previous = passagesOf(first.source)[first.index - 1];
  const announcer = previous && POINTS_AHEAD.test(textOf(previous)) ? [previous] : [];
  // Another order in the same sentence is no label.
  const followsOrder = statementOf(first).clauses.some(
    ({ tokens, terms, isLabel, isOrder, frame }) =>
      (tokens.at(-1)?.end ?? 0) <= site.range.start &&
      isOrder &&
      terms.length > 0 &&
      !isLabel &&
      frame.length === 0,
  );
  const inline = followsOrder ? [] : textAround(site).before.split(/(?<=[:\])])/);
  const { start } = site.range;
  const earlier = first.source.text.slice(Math.max(0, start - HTML_HEADING_REACH), start);
  return [...[...titles, ...announcer].map(textOf), ...htmlHeadingIn(earlier), ...inline];
}

/** The `<summary>` or `<h2>` that the end of a text stands under. */
function htmlHeadingIn(text: string): string[] {
  if (!text.includes('</')) return [];
  const heading = [...text.matchAll(/<(?:summary|h\d)>([^<]*)<\//g)].at(-1);
  const isOpen = heading && !/<\/details>|^#/m.test(text.slice(heading.index));
  return isOpen ? [heading[1] as string] : [];
}
