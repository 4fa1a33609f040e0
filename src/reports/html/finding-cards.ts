// A card for each cause, which names every rule that it takes.
import { list, number, place } from '../../text/phrases.js';
import type { Cause, Finding } from '../finding/finding.js';
import { type Card, signOf, wordings } from './cards.js';
import { excerpt } from './excerpt.js';
import { filterWords, type Mark, marksOf, tag } from './marks.js';
import { type Content, dotted, html, prose, quoted, usersText } from './markup.js';
import { opens, type Sheet } from './sheet.js';

const MAX_NAMED_RULES = 6;

/** `others` has the lesser losses of each rule. */
export function causeCard(cause: Cause, sheets: Sheet[], others: Map<Finding, Finding[]>): Card {
  const [lead] = cause;
  const { code, level, standing, subject, reason, affected, scanned, results: [loss] = [] } = lead;
  const unnamed = cause.slice(MAX_NAMED_RULES).flatMap(({ results }) => results?.[0] ?? []);
  const isQuoted = cause.length === 1 && loss?.stated && !loss.rewording && !loss.passed;
  const differs = !scanned && cause.some((one) => one.reason !== reason);
  const contents = affected.map((line) => html`<p>${prose(line)}</p>`);
  // Where the file itself is shown, its headings and rules are there for the asking.
  const exhibit = scanned?.excerpt?.length
    ? html`<div>${excerpt(scanned)}${contents.length > 0 && html`<details class="contents"><summary>${code === 'dangling' ? 'Other mentions' : 'Headings and rules in the lost text'}</summary>${contents}</details>`}</div>`
    : undefined;
  return {
    lines: [
      ...cause.slice(0, MAX_NAMED_RULES).map((one) => firstLine(one, sheets, others.get(one))),
      unnamed.length > 0 &&
        html`<button class="link" ${opens(unnamed, sheets)}>and ${number(unnamed.length)} more</button>`,
      isQuoted && quoted(loss.instruction),
      ...(exhibit ? [] : affected.map(prose)),
      reason && [differs && html`These have one cause. For ${usersText(subject)}: `, prose(reason)],
      ...wordings(lead.wordings),
      ...lead.notes.map(prose),
    ],
    fix: lead.fix,
    exhibit,
    code: standing === 'fixed' ? undefined : code,
    blocks: level === 'error',
    marks: filterWords(standing !== 'fixed' && lead.fix !== null, cause.flatMap(marksOfFinding)),
    words: wordsOf(cause),
  };
}

const marksOfFinding = ({ results, change }: Finding): (Mark | null)[] =>
  results ? marksOf(results[0]) : [change];

/** A card names only the first few of its agents, and of the rules in a lost text. */
function wordsOf(cause: Cause): string {
  const words = cause.flatMap(({ results = [], scanned }) => [
    ...results.map(({ strategy }) => strategy),
    ...(scanned?.agents ?? []),
    ...(scanned?.lost?.rules ?? []).map(({ text }) => text),
  ]);
  return [...new Set(words)].join('|');
}

function firstLine(finding: Finding, sheets: Sheet[], lesser: Finding[] = []): Content {
  const { level, standing, subject, state, facts, locations, results, testChange } = finding;
  const sign = standing === 'fixed' ? html`<b class="good">✓</b> ` : signOf(level === 'error');
  const name = results
    ? html`<button class="link" dir="auto" ${opens([results[0]], sheets)}>${subject}</button>`
    : html`<b dir="auto">${subject}</b>`;
  const where = results || testChange ? [place(locations.subject)] : [];
  const also = lesser.flatMap(
    ({ results: losses = [] }) =>
      html`<button class="link" ${opens(losses.slice(0, 1), sheets)}>also fails under ${usersText(list(losses.map(({ strategy }) => strategy)))}</button>`,
  );
  const marks = marksOfFinding(finding);
  const untagged = facts
    .map((fact) =>
      fact
        .split(', ')
        .filter((part) => !marks.includes(part as Mark))
        .join(', '),
    )
    .filter(Boolean);
  const about = dotted([...[...where, ...untagged].map(usersText), ...also]);
  const claim = standing !== 'fixed' && html` <b>is ${state}</b>`;
  return html`${sign}${name}${claim}${marks.map(tag)} <small>${about}</small>`;
}
