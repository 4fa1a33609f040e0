import type { Finding, ScanReport } from '../../engine/scan/report.js';
import { count, shorten } from '../../text/phrases.js';
import {
  fitted,
  footer,
  type Layout,
  limitedTable,
  link,
  type MarkdownOptions,
  withLink,
} from '../markdown-page.js';
import { code, folded, plain, prose } from '../markdown-text.js';
import { type Optional, paragraphs, present, withRemarks } from '../wording/joining.js';
import { groupsOf, needsReview, openScanCodesIn } from './selection.js';
import * as wording from './wording.js';

const UNFOLDED_RULES = 5;
const MAX_FIXES = 3;
const MAX_NOTICES = 10;
const MAX_RULE_LENGTH = 300;

export const rowsIn = ({ findings, agents, notices }: ScanReport): number =>
  findings.length + agents.length + notices.length;

export function formatScanMarkdown(report: ScanReport, options: MarkdownOptions = {}): string {
  const icon = needsReview(report) ? '⚠️' : '✅';
  return fitted(options, rowsIn(report), (layout) =>
    paragraphs([
      `### ${report.passed ? icon : '❌'} ${plain(wording.scanHeadline(report))}`,
      ...scanDecisions(report, layout),
      ...scanBackground(report, layout),
      footer([], openScanCodesIn(report)),
    ]),
  );
}

/** What a reviewer has to read. */
export function scanDecisions(report: ScanReport, layout: Layout): Optional[] {
  const { open, rules, fixed } = groupsOf(report);
  const fixes = [...new Set(open.map(({ fix }) => fix))].slice(
    0,
    Math.min(MAX_FIXES, layout.maxRows),
  );
  const rest = rules.slice(UNFOLDED_RULES);
  const notices = report.notices.slice(0, Math.min(MAX_NOTICES, layout.maxRows));
  return [
    lossTable(open, layout),
    ...fixes.map((fix) => `**Fix**: ${prose(fix)}`),
    ruleTable(rules.slice(0, UNFOLDED_RULES), layout),
    folded(count(rest.length, 'more rule'), ruleTable(rest, layout)),
    ...fixed.slice(0, Math.min(MAX_FIXES, layout.maxRows)).map(({ reason }) => prose(reason)),
    notices.map((notice) => `> ⚠️ ${prose(notice)}`).join('\n>\n'),
  ];
}

/** What is folded away. */
export function scanBackground(report: ScanReport, layout: Layout): Optional[] {
  const { known } = groupsOf(report);
  const header = ['Agent', 'Because', 'At the start', 'On demand', 'Cap'];
  const agents = limitedTable(layout, header, report.agents, (agent) =>
    [
      withRemarks(wording.agentTitle(agent), [wording.evidenceOf(agent)]),
      agent.why,
      wording.filesAtStart(agent),
      wording.filesOnDemand(agent),
      wording.nearestCap(agent),
    ].map(plain),
  );
  const summary = count(known.length, 'text is', 'texts are');
  return [
    folded(`${summary} lost already, or accepted`, lossTable(known, layout)),
    folded('What each agent gets', agents),
  ];
}

function lossTable(losses: Finding[], layout: Layout): string {
  return limitedTable(layout, ['Text', 'Finding', 'Why'], losses, (loss) => {
    const label = wording.labelOf(loss);
    const cause = loss.cause && withLink(prose(loss.cause.message), loss.cause.location, layout);
    return [
      link(layout.blobUrl, loss),
      loss.blocking ? `**${label}**` : label,
      present([prose(loss.reason), cause, ...wording.contentsOf(loss).map(prose)]).join('<br>'),
    ];
  });
}

function ruleTable(rules: Finding[], layout: Layout): string {
  const quoted = (text: string) => code(shorten(text.replaceAll('`', ''), MAX_RULE_LENGTH));
  return limitedTable(layout, ['Rule', 'Before', 'Now'], rules, (rule) => {
    const isRemoved = rule.code === 'removed';
    const place = link(isRemoved ? layout.baseUrl : layout.blobUrl, rule);
    const now = [
      rule.now && quoted(rule.now),
      prose(rule.reason),
      rule.code === 'demoted' && prose(rule.fix),
    ];
    return [
      `${rule.dangerous ? `**${rule.code}**` : rule.code} ${place}`,
      quoted(rule.text),
      present(now).join('<br>'),
    ];
  });
}
