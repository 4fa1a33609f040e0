// A card for each cause of a loss, which names every rule that it takes.
import type { Report } from '../../engine/report/report.js';
import { groupBy } from '../../text/groups.js';
import { list, number, place } from '../../text/phrases.js';
import { codeOfLoss } from '../findings/codes.js';
import {
  byCause,
  byInvariant,
  fixedIn,
  lossesOf,
  needsDecision,
  type ResultGroup,
  sharingCause,
} from '../selection.js';
import { invariantRemarks, lossLabel, notesOn, whyLost } from '../wording/result.js';
import { type Card, signOf, wordings } from './cards.js';
import { filterWords, markOf, marksOfRule, tag } from './marks.js';
import { type Content, dotted, html, type Markup, prose, quoted, usersText } from './markup.js';
import { opens, type Sheet } from './sheet.js';

const MAX_NAMED_RULES = 6;

/** A rule is on one card only, that of its most urgent loss, so that no rule crowds out another. */
export function lossCards(report: Report, sheets: Sheet[]): Card[] {
  const losses = byCause(lossesOf(report).filter(needsDecision));
  const byRule = groupBy(losses, ([{ file, id }]) => `${file}\0${id}`);
  const lesserLosses = new Map(byRule.map(([first, ...others]) => [first, others]));
  const lineOf = (rule: ResultGroup) => ruleLine(rule, lesserLosses.get(rule) ?? [], sheets);

  return sharingCause([...lesserLosses.keys()]).map((rules) => {
    const [[first]] = rules;
    const unnamed = rules.slice(MAX_NAMED_RULES).map(([loss]) => loss);
    const isQuoted = rules.length === 1 && first.stated && !first.rewording;
    const differs = rules.some(([{ reason }]) => reason !== first.reason);
    return {
      lines: [
        ...rules.slice(0, MAX_NAMED_RULES).map(lineOf),
        unnamed.length > 0 &&
          html`<button class="link" ${opens(unnamed, sheets)}>and ${number(unnamed.length)} more</button>`,
        isQuoted && quoted(first.instruction),
        [
          differs && html`These have one cause. For ${usersText(first.id)}: `,
          prose(whyLost(first)),
        ],
        ...wordings(first.rewording),
        ...notesOn(first).map(prose),
      ],
      fix: first.fix,
      code: codeOfLoss(first),
      blocks: first.blocking,
      marks: filterWords(true, [markOf(first)]),
    };
  });
}

const strategiesOf = (group: ResultGroup): Markup =>
  usersText(list(group.map(({ strategy }) => strategy)));

const nameOf = ([result]: ResultGroup, sheets: Sheet[]): Markup =>
  html`<button class="link" dir="auto" ${opens([result], sheets)}>${result.id}</button>`;

function ruleLine(group: ResultGroup, others: ResultGroup[], sheets: Sheet[]): Content {
  const [loss] = group;
  const facts = [usersText(place(loss.location)), strategiesOf(group), ...invariantRemarks(loss)];
  const also = others.map(
    (other) => html`<button class="link" ${opens([other[0]], sheets)}>
      also fails under ${strategiesOf(other)}
    </button>`,
  );
  return [
    html`${signOf(loss.blocking)}${nameOf(group, sheets)} <b>is ${lossLabel(loss)}</b>`,
    tag(markOf(loss)),
    html` <small>${dotted([...facts, ...also])}</small>`,
  ];
}

export function fixedCards(report: Report, sheets: Sheet[]): Card[] {
  return byInvariant(fixedIn(report)).map((group) => {
    const [{ location, samples, reason }] = group;
    const facts = dotted([usersText(place(location)), strategiesOf(group)]);
    const name = html`<b class="good">✓</b> ${nameOf(group, sheets)}`;
    return {
      lines: [html`${name}${tag('fixed')} <small>${facts}</small>`, samples && prose(reason)],
      marks: filterWords(false, marksOfRule(group)),
    };
  });
}
