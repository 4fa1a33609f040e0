import type { Report, Result, Rewording, TestChange } from '../../engine/report/report.js';
import { count, place } from '../../text/phrases.js';
import { describeProblem } from '../../text/user-error.js';
import {
  blockingFirst,
  byCause,
  fixedIn,
  lossesOf,
  needsDecision,
  type ResultGroup,
  warningsOf,
} from '../selection.js';
import { describeChange, fixesForChanges } from '../wording/change.js';
import { joinPresent } from '../wording/joining.js';
import { lossLabel, notesOn, statusOf, whyLost } from '../wording/result.js';
import { marked, PLEASE_CONFIRM } from '../wording/rewording.js';
import { card, cards } from './cards.js';
import { type Content, html, type Markup, prose } from './markup.js';
import type { Sheet } from './sheet.js';

const MAX_LOSSES = 5;
const MAX_NOTES = 100;

/** What the reader has to deal with: the worst losses, and what a change does to the test. */
export function decisions(report: Report, sheets: Sheet[]): Content {
  const { base, changes } = report;
  const losses = byCause(lossesOf(report).filter(needsDecision));
  const fixed = fixedIn(report).length;
  const changeCards = cards(blockingFirst(changes), changes.length, changeCard);
  return [
    cards(base?.notices ?? [], MAX_NOTES, (notice) => card(prose(notice))),
    cards(losses, MAX_LOSSES, (group) => lossCard(group, sheets), ', in the matrix'),
    fixed > 0 && html`<p>This change fixes ${count(fixed, 'loss', 'losses')}.</p>`,
    changes.length > 0 && html`<h2>Changes to the test</h2>${changeCards}`,
    fixesForChanges(changes).map((fix) => html`<p>${prose(fix)}</p>`),
  ];
}

/** What does not block, and should be known. */
export function remarks(report: Report): Content {
  const waivers = report.results.filter(({ waiver }) => waiver).flatMap(noteItems);
  const warnings = [
    ...warningsOf(report).map(describeProblem).map(prose),
    ...report.results.filter(({ passed }) => passed).flatMap(noteItems),
  ];
  const notes = report.suites
    .flatMap((suite) => [suite, ...suite.strategies].flatMap(({ diagnostics }) => diagnostics))
    .filter(({ level }) => level === 'note')
    .map(describeProblem);
  return [
    section('Waivers', waivers),
    section('Warnings', warnings),
    section('Notes', [...new Set(notes)].map(prose)),
  ];
}

const section = (title: string, items: Content[]): Content =>
  items.length > 0 && html`<h2>${title}</h2>${cards(items, MAX_NOTES, (item) => card(item))}`;

const noteItems = (result: Result): Markup[] =>
  notesOn(result).map((note) => html`<b>${result.id}</b> under ${result.strategy}: ${prose(note)}`);

function lossCard(group: ResultGroup, sheets: Sheet[]): Markup {
  const [loss] = group;
  const strategies = group.map(({ strategy }) => strategy).join(', ');
  const about = [place(loss.location), strategies, lossLabel(loss), statusOf(loss)].join(' · ');
  const title = html`${evidenceButton(loss, sheets)} <small>${about}</small>`;
  return card(html`${title}<br>${prose(whyLost(loss))}${wordings(loss.rewording)}`, loss.blocking);
}

function wordings(rewording: Rewording | null | undefined): Content {
  if (!rewording) return undefined;
  const [from, to] = marked<Content>(rewording, {
    same: (text) => text,
    removed: (text) => html`<del>${text}</del>`,
    added: (text) => html`<ins>${text}</ins>`,
  });
  return [html`<br><b>Was:</b> ${from}`, to.length > 0 && html`<br><b>Now:</b> ${to}`];
}

function changeCard(change: TestChange): Markup {
  const kind = change.unsure ? PLEASE_CONFIRM : change.kind;
  const facts = [place(change.location), kind, change.blocking && 'blocks'];
  const title = html`<b>${change.id}</b> <small>${joinPresent(facts, ' · ')}</small>`;
  const what = [prose(describeChange(change)), wordings(change.rewording)];
  return card(html`${title}<br>${what}`, change.blocking);
}

function evidenceButton(result: Result, sheets: Sheet[]): Markup {
  const sheet = sheets.find(({ suite }) => suite.file === result.file);
  const rule = sheet?.rows.findIndex(([{ id }]) => id === result.id);
  const column = sheet?.suite.strategies.findIndex(({ name }) => name === result.strategy);
  const address = html`data-suite="${sheet?.index}" data-rule="${rule}" data-column="${column}"`;
  return html`<button class="link" ${address}>${result.id}</button>`;
}
