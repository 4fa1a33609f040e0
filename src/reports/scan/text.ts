import picocolors from 'picocolors';
import type { Finding, ScannedAgent, ScanReport } from '../../engine/scan/report.js';
import { inert, lines, number, shorten } from '../../text/phrases.js';
import { pointerTo } from '../findings/codes.js';
import type { FormatOptions } from '../format.js';
import { type Colors, diagnosticLine, verdictWord } from '../terminal.js';
import { joinPresent, type Optional, paragraphs, present } from '../wording/joining.js';
import { fixAfter, groupsOf, openScanCodesIn } from './selection.js';
import * as wording from './wording.js';

const MAX_SHOWN = { warnings: 5, rules: 10, known: 5, notices: 10 };
const MAX_RULE_LENGTH = 300;
const DETAIL_INDENT = '    ';

export function formatScanText(report: ScanReport, { color = false }: FormatOptions): string {
  const colors = picocolors.createColors(color);
  const verdict = `${verdictWord(report.passed, colors)} ${inert(wording.scanHeadline(report))}`;
  const pointer = pointerTo(openScanCodesIn(report));
  const compared = report.base && colors.bold(`Compared with ${report.base.commit.slice(0, 12)}`);
  return paragraphs([
    ...agentSections(report, colors),
    compared,
    ...findingSections(report, colors),
    joinPresent([pointer && colors.dim(pointer), verdict], '\n'),
  ]);
}

export function agentSections(report: ScanReport, colors: Colors): Optional[] {
  const others = wording.otherFolders(report);
  return [
    ...report.agents.filter(({ isUsed }) => isUsed).map((agent) => agentSection(agent, colors)),
    others && colors.dim(inert(others)),
  ];
}

function agentSection(agent: ScannedAgent, colors: Colors): string {
  const about = joinPresent([`because ${agent.why}`, wording.evidenceOf(agent)], ' · ');
  const row = (label: string, text: string) => `  ${colors.dim(label.padEnd(13))}${inert(text)}`;
  return joinPresent(
    [
      `${colors.bold(inert(wording.agentTitle(agent)))}  ${colors.dim(inert(about))}`,
      row('At the start', ` ${wording.filesAtStart(agent)}`),
      agent.onDemand.length > 0 && row('On demand', ` ${wording.filesOnDemand(agent)}`),
      agent.caps.length > 0 && row('Cap', ` ${wording.nearestCap(agent)}`),
    ],
    '\n',
  );
}

export function findingSections(report: ScanReport, colors: Colors): Optional[] {
  const { open, rules, known, fixed } = groupsOf(report);
  const blocking = open.filter((loss) => loss.blocking).length;
  const notices = report.notices.map((message) => ({ level: 'note' as const, message }));
  return [
    limited(open, blocking + MAX_SHOWN.warnings, (loss, next) => lossLines(loss, next, colors)),
    limited(rules, MAX_SHOWN.rules, (rule, next) => ruleLines(rule, next, colors)),
    limited([...known, ...fixed], MAX_SHOWN.known, (loss) => [
      firstLine(loss, loss.reason, colors),
    ]),
    limited(notices, MAX_SHOWN.notices, (notice) => [diagnosticLine(notice, colors).trimStart()]),
  ];
}

function limited<Item>(
  items: Item[],
  limit: number,
  linesOf: (item: Item, next: Item | undefined) => string[],
): string {
  const shown = items.slice(0, limit);
  const rest = items.length - shown.length;
  return joinPresent(
    [
      ...shown.flatMap((item, index) => linesOf(item, shown[index + 1])),
      rest > 0 && `…and ${number(rest)} more, which \`--format markdown\` lists.`,
    ],
    '\n',
  );
}

function firstLine(finding: Finding, text: string, colors: Colors): string {
  const label = wording.labelOf(finding);
  if (finding.change === 'fixed') return `${colors.green(`✓ ${label}`)}  ${inert(text)}`;
  const marked = finding.blocking ? colors.red(`✗ ${label}`) : colors.yellow(`! ${label}`);
  return `${marked}  ${inert(text)}`;
}

const details = (texts: Optional[]): string[] =>
  present(texts).map((text) => DETAIL_INDENT + inert(text));

function lossLines(loss: Finding, next: Finding | undefined, colors: Colors): string[] {
  const fix = fixAfter(loss, next);
  const claim = loss.lost ? loss.reason : `${lines(loss)}  ${loss.reason}`;
  return [
    firstLine(loss, claim, colors),
    ...details([loss.cause?.message, ...wording.contentsOf(loss), fix && `Fix: ${fix}`]),
  ];
}

function ruleLines(rule: Finding, next: Finding | undefined, colors: Colors): string[] {
  const { code, text, now, reason } = rule;
  const quoted = (sign: string, wording: string) =>
    `${DETAIL_INDENT}${sign} ${inert(shorten(wording, MAX_RULE_LENGTH))}`;
  const fix = code === 'demoted' && fixAfter(rule, next);
  return present([
    firstLine(rule, `${lines(rule)}  ${reason}`, colors),
    code === 'demoted' ? quoted(' ', text) : colors.red(quoted('-', text)),
    now && colors.green(quoted('+', now)),
    ...details([fix && `Fix: ${fix}`]),
  ]);
}
