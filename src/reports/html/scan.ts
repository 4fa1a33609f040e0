import type { Finding, ScannedAgent, ScanReport } from '../../engine/scan/report.js';
import { count, lines } from '../../text/phrases.js';
import { groupsOf, isLoss } from '../scan/selection.js';
import * as wording from '../scan/wording.js';
import { joinPresent } from '../wording/joining.js';
import { capitalised } from '../wording/result.js';
import { type Card, decisions, folded, note, section, signOf } from './cards.js';
import { entries } from './entries.js';
import { excerpt } from './excerpt.js';
import { filterBar } from './filter.js';
import { filterWords, type Mark, tag } from './marks.js';
import { type Content, html, prose, quoted, usersText } from './markup.js';
import { page } from './page.js';

export function formatScanHtml(report: ScanReport): string {
  const { passed, base, findings } = report;
  const detail = base ? `compared with ${base.commit.slice(0, 7)}` : undefined;
  const { open, fixed } = scanCards(report);
  return page({ passed, headline: wording.scanHeadline(report), detail }, [
    findings.length > 1 && filterBar(findings.map(markOfFinding)),
    decisions(open),
    section('Fixed by this change', fixed),
    scanBackground(report),
    entries(findings.map(({ code }) => code)),
  ]);
}

export function scanCards(report: ScanReport | undefined): { open: Card[]; fixed: Card[] } {
  if (!report) return { open: [], fixed: [] };
  const { open, rules, fixed } = groupsOf(report);
  return { open: [...open, ...rules].map(findingCard), fixed: fixed.map(fixedCard) };
}

/** What a scan has to say that needs no decision. */
export function scanBackground(report: ScanReport): Content {
  const { known } = groupsOf(report);
  const losses = count(
    known.length,
    'loss that exists already or is',
    'losses that exist already or are',
  );
  return [
    folded(`${losses} accepted`, known.map(findingCard)),
    section('Notices', report.notices.map(note)),
    section('What each agent gets', report.agents.map(agentCard)),
  ];
}

export const markOfFinding = ({ accepted, change }: Finding): Mark | null =>
  accepted && change !== 'fixed' ? 'accepted' : change;

function titleOf(finding: Finding): Content {
  const what = html`<b>${capitalised(finding.code)}</b> ${usersText(lines(finding))}`;
  return [what, tag(markOfFinding(finding))];
}

const fixedCard = (finding: Finding): Card => ({
  lines: [html`<b class="good">✓</b> ${titleOf(finding)} ${prose(finding.reason)}`],
  marks: filterWords(false, ['fixed']),
});

function findingCard(finding: Finding): Card {
  const { code, reason, cause, text, now, fix, blocking } = finding;
  const why = prose(joinPresent([reason, cause?.message], ' '));
  const wordings = [
    html`<b>${code === 'demoted' ? 'Rule' : 'Was'}:</b> ${quoted(prose(text))}`,
    now && html`<b>Now:</b> ${quoted(prose(now))}`,
  ];
  return {
    lines: [[signOf(blocking), titleOf(finding)], why, ...(isLoss(finding) ? [] : wordings)],
    fix,
    exhibit: isLoss(finding) && html`<div>${excerpt(finding)}${contents(finding)}</div>`,
    code,
    blocks: blocking,
    marks: filterWords(code !== 'changed', [markOfFinding(finding)]),
  };
}

/** Where the file itself is shown, its headings and rules are there for the asking. */
function contents(finding: Finding): Content {
  const { lost, excerpt: shown = [] } = finding;
  const paragraphs = wording.contentsOf(finding).map((line) => html`<p>${prose(line)}</p>`);
  if (shown.length === 0) return paragraphs;
  const hasLandmarks = lost && lost.headings.length + lost.rules.length > 0;
  return (
    hasLandmarks &&
    html`<details class="contents"><summary>Headings and rules in the lost text</summary>${paragraphs}</details>`
  );
}

function agentCard(agent: ScannedAgent): Card {
  const about = joinPresent([`because ${agent.why}`, wording.evidenceOf(agent)], ' · ');
  return {
    lines: [
      html`<b>${wording.agentTitle(agent)}</b> <small>${about}</small>`,
      `At the start: ${wording.filesAtStart(agent)}`,
      `On demand: ${wording.filesOnDemand(agent)}`,
      `Cap: ${wording.nearestCap(agent)}`,
    ],
  };
}
