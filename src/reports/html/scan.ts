import type { Finding, ScannedAgent, ScanReport } from '../../engine/scan/report.js';
import { count, lines } from '../../text/phrases.js';
import { groupsOf, isLoss } from '../scan/selection.js';
import * as wording from '../scan/wording.js';
import { joinPresent, present } from '../wording/joining.js';
import { card, cards } from './cards.js';
import { type Content, html, type Markup, prose } from './markup.js';
import { page } from './page.js';

const UNFOLDED_RULES = 10;
const MAX_CARDS = 1000;

export function formatScanHtml(report: ScanReport): string {
  const { passed, base } = report;
  const detail = base ? `compared with ${base.commit.slice(0, 7)}` : undefined;
  return page({ passed, headline: wording.scanHeadline(report), detail }, scanSections(report));
}

export function scanSections(report: ScanReport): Content {
  const { open, rules, known, fixed } = groupsOf(report);
  const rest = rules.slice(UNFOLDED_RULES);
  return [
    section('Text that does not arrive', open, findingCard),
    section('Rules to review', rules.slice(0, UNFOLDED_RULES), findingCard),
    rest.length > 0 &&
      html`<details>
        <summary>${count(rest.length, 'more rule')}</summary>${cards(rest, MAX_CARDS, findingCard)}
      </details>`,
    section('Lost already, accepted or fixed', [...known, ...fixed], findingCard),
    section('Notices', report.notices, (notice) => card(prose(notice))),
    section('What each agent gets', report.agents, agentCard),
  ];
}

const section = <Item>(title: string, items: Item[], draw: (item: Item) => Markup): Content =>
  items.length > 0 && html`<h2>${title}</h2>${cards(items, MAX_CARDS, draw)}`;

const rows = (contents: Content[]): Content => contents.map((one) => one && html`<br>${one}`);

function findingCard(finding: Finding): Markup {
  const { reason, cause, text, now, fix, change, blocking } = finding;
  const title = html`<b>${wording.labelOf(finding)}</b> <small>${lines(finding)}</small>`;
  const evidence = isLoss(finding)
    ? present([cause?.message, ...wording.contentsOf(finding)]).map(prose)
    : [html`Before: <q>${prose(text)}</q>`, now && html`Now: <q>${prose(now)}</q>`];
  const advice = change !== 'fixed' && html`Fix: ${prose(fix)}`;
  return card([title, rows([prose(reason), ...evidence, advice])], blocking);
}

function agentCard(agent: ScannedAgent): Markup {
  const about = joinPresent([`because ${agent.why}`, wording.evidenceOf(agent)], ' · ');
  const title = html`<b>${wording.agentTitle(agent)}</b> <small>${about}</small>`;
  const facts = [
    `At the start: ${wording.filesAtStart(agent)}`,
    `On demand: ${wording.filesOnDemand(agent)}`,
    `Cap: ${wording.nearestCap(agent)}`,
  ];
  return card([title, rows(facts)]);
}
