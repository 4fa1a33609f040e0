import type { Report, Result } from '../../engine/report/report.js';
import { count, number, place } from '../../text/phrases.js';
import { describeProblem } from '../../text/user-error.js';
import {
  byCause,
  describeChange,
  lossesOf,
  needsDecision,
  notesOn,
  statusOf,
  WAIVE_CHANGE,
  warningsOf,
  whyLost,
} from '../wording.js';
import { lossLabel, type Sheet } from './evidence.js';
import { type Content, html, type Markup, prose } from './markup.js';

const MAX_LOSSES = 5;
const MAX_NOTES = 100;

const card = (content: Content, blocks = false): Markup =>
  html`<li${blocks && html` class="blocks"`}>${content}</li>`;

function cards<Item>(
  items: Item[],
  limit: number,
  draw: (item: Item) => Markup,
  rest = '',
): Content {
  const more =
    items.length > limit &&
    html`<p class="quiet">…and ${number(items.length - limit)} more${rest}.</p>`;
  return items.length > 0 && html`<ul class="cards">${items.slice(0, limit).map(draw)}</ul>${more}`;
}

/** What the reader has to deal with: the worst losses, and what a change does to the test. */
export function decisions(report: Report, sheets: Sheet[]): Content {
  const { base, changes } = report;
  const lossCard = (group: [Result, ...Result[]]) => {
    const [loss] = group;
    const strategies = group.map(({ strategy }) => strategy).join(', ');
    const about = `${place(loss.location)} · ${strategies} · ${lossLabel(loss)} · ${statusOf(loss)}`;
    return card(
      html`${opener(loss, sheets)} <small>${about}</small><br>${prose(whyLost(loss))}`,
      loss.blocking,
    );
  };
  const fixed = report.results.filter(({ change }) => change === 'fixed').length;
  const changeCards = cards(
    changes.toSorted((a, b) => Number(b.blocking) - Number(a.blocking)),
    changes.length,
    (change) => {
      const about = [place(change.location), change.kind, change.blocking && 'blocks']
        .filter(Boolean)
        .join(' · ');
      return card(
        html`<b>${change.id}</b> <small>${about}</small><br>${prose(describeChange(change))}`,
        change.blocking,
      );
    },
  );
  return [
    cards(base?.notices ?? [], MAX_NOTES, (notice) => card(prose(notice))),
    cards(byCause(lossesOf(report).filter(needsDecision)), MAX_LOSSES, lossCard, ', in the matrix'),
    fixed > 0 && html`<p>This change fixes ${count(fixed, 'loss', 'losses')}.</p>`,
    changeCards && html`<h2>Changes to the test</h2>${changeCards}`,
    changes.some(({ blocking }) => blocking) && html`<p>${prose(WAIVE_CHANGE)}</p>`,
  ];
}

function opener(result: Result, sheets: Sheet[]): Markup {
  const sheet = sheets.find(({ suite }) => suite.file === result.file);
  const rule = sheet?.rows.findIndex(([{ id }]) => id === result.id);
  const column = sheet?.suite.strategies.findIndex(({ name }) => name === result.strategy);
  return html`<button class="link" data-suite="${sheet?.index}" data-rule="${rule}" data-column="${column}">${result.id}</button>`;
}

/** What does not block, and should be known. */
export function remarks(report: Report): Content {
  const noted = (results: Result[]) =>
    results.flatMap((result) =>
      notesOn(result).map(
        (note) => html`<b>${result.id}</b> under ${result.strategy}: ${prose(note)}`,
      ),
    );
  const notes = report.suites.flatMap(({ diagnostics, strategies }) =>
    [...diagnostics, ...strategies.flatMap((one) => one.diagnostics)].filter(
      ({ level }) => level === 'note',
    ),
  );
  const sections: [string, Content[]][] = [
    ['Waivers', noted(report.results.filter(({ waiver }) => waiver))],
    [
      'Warnings',
      [
        ...warningsOf(report).map(describeProblem).map(prose),
        ...noted(report.results.filter(({ passed }) => passed)),
      ],
    ],
    ['Notes', [...new Set(notes.map(describeProblem))].map(prose)],
  ];
  return sections.map(
    ([title, items]) =>
      items.length > 0 && html`<h2>${title}</h2>${cards(items, MAX_NOTES, (item) => card(item))}`,
  );
}
