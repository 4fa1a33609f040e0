import picocolors from 'picocolors';
import { count, inert, number, place } from '../../text/phrases.js';
import { type Cause, type Finding, isOpen } from '../finding/finding.js';
import type { AnyReport } from '../finding/findings.js';
import { type Overview, overviewOf } from '../finding/overview.js';
import type { FormatOptions } from '../format.js';
import { type Colors, diagnosticLine } from '../terminal.js';
import { survivalOfInvariants } from '../wording/audit.js';
import { joinPresent, type Listing, paragraphs, present } from '../wording/joining.js';
import { capitalised } from '../wording/result.js';
import { rewordingLines } from '../wording/rewording.js';
import { indented, matrixSections } from './text-matrix.js';

const MAX_SHOWN = { causes: 10, affected: 4, notices: 10 };
/** The codes that a finding's state does not spell out. */
const SAID_OTHERWISE = ['unsure', 'summarized', 'unrecorded', 'opposes-given', 'skips-approval'];
const ELSEWHERE = 'see `--format markdown`.';

/** A brief text leads with the verdict, and leaves out what needs no decision. */
export function formatText(report: AnyReport, { color = false, brief }: FormatOptions): string {
  const colors = picocolors.createColors(color);
  const overview = overviewOf(report);
  const { test, audit, base, listings, notices, pointer, totals } = overview;
  const verdict = `${verdictWord(overview, colors)} ${inert(overview.headline)}`;
  const remarks = notices.slice(0, MAX_SHOWN.notices).map((one) => diagnosticLine(one, colors));
  const findings = [...findingSections(overview, brief, colors), remarks.join('\n')];
  const more = pointer && colors.dim(pointer);
  if (brief) return paragraphs([verdict, ...findings, more]);
  return paragraphs([
    base && colors.bold(`Compared with ${base.slice(0, 12)}`),
    ...findings,
    ...(test ? matrixSections(test, colors) : []),
    ...listings.flatMap((listing) => listingSections(listing, colors)),
    joinPresent([more, ...(audit ? survivalOfInvariants(audit) : []), totals, verdict], '\n'),
  ]);
}

function verdictWord({ verdict, audit }: Overview, colors: Colors): string {
  if (verdict === 'failed') return colors.bold(colors.red('FAILED'));
  if (verdict === 'passed' || !audit) return colors.bold(colors.green('PASSED'));
  return colors.bold(colors.yellow(verdict === 'warning' ? 'WARNING' : 'NOT CHECKED'));
}

function findingSections({ causes }: Overview, brief: boolean | undefined, colors: Colors) {
  const wanted = causes.filter(([lead]) => (brief ? isOpen(lead) : lead.standing !== 'quiet'));
  // A scan can find hundreds, of which only those that block must all be read.
  const dropped = wanted
    .filter(([{ scanned, level }]) => scanned && level !== 'error')
    .slice(MAX_SHOWN.causes);
  const shown = wanted.filter((cause) => !dropped.includes(cause));
  const counted = (standing: Finding['standing'], one: string, several: string) => {
    const amount = causes.filter(([lead]) => lead.standing === standing).length;
    return amount > 0 && `${count(amount, one, several)}: ${ELSEWHERE}`;
  };
  const folded = present([
    dropped.length > 0 && `…and ${number(dropped.length)} more: ${ELSEWHERE}`,
    brief && counted('known', 'old or excused loss', 'old or excused losses'),
    counted('quiet', 'edit that may be harmless', 'edits that may be harmless'),
  ]);
  const lines = shown.flatMap((cause, index) => causeLines(cause, shown[index + 1], colors));
  return [lines.join('\n'), folded.map((line) => colors.dim(line)).join('\n')];
}

function causeLines(cause: Cause, next: Cause | undefined, colors: Colors): string[] {
  const [{ code, level, standing, subject, reason, wordings, affected, fix }] = cause;
  // A loss that does not count gets no reason, so that those that do stand out.
  const counts = standing !== 'known' || level !== 'note';
  const differs = !cause[0].scanned && cause.some((one) => one.reason !== reason);
  const more = affected.length - MAX_SHOWN.affected;
  const details = present([
    (counts || code === 'unknown') &&
      `${differs ? `These have one cause. For ${subject}: ` : ''}${reason}`,
    ...rewordingLines(wordings),
    ...(standing === 'known' ? [] : affected.slice(0, MAX_SHOWN.affected)),
    standing !== 'known' && more > 0 && `…and ${number(more)} more.`,
    ...new Set(cause.flatMap(({ notes }) => notes)),
    // Neighbours that share a fix have it after the last of them.
    counts && fix && fix !== next?.[0].fix && `Fix: ${fix}`,
  ]);
  return [...cause.map((one) => firstLine(one, colors)), ...indented(details)];
}

function firstLine(finding: Finding, colors: Colors): string {
  const { code, level, standing, subject, state, facts, locations, results, testChange } = finding;
  const ifOpen =
    level === 'error' ? { mark: '✗', paint: colors.red } : { mark: '!', paint: colors.yellow };
  const { mark, paint } = standing === 'fixed' ? { mark: '✓', paint: colors.green } : ifOpen;
  const [first, ...others] = facts;
  const isCoded = standing === 'fixed' || !finding.fix || !SAID_OTHERWISE.includes(code);
  const about = [
    first,
    (results || testChange) && place(locations.subject),
    ...others,
    !isCoded && `[${code}]`,
  ];
  const remark = joinPresent(about, ' · ');
  const parts = [inert(subject), paint(capitalised(state)), remark && colors.dim(inert(remark))];
  return `  ${paint(mark)} ${joinPresent(parts, '  ')}`;
}

function listingSections({ entries, closing }: Listing, colors: Colors): string[] {
  const sections = entries
    .filter(({ isMinor }) => !isMinor)
    .map(({ name, about, rows }) =>
      [
        `${colors.bold(inert(name))}  ${colors.dim(inert(about))}`,
        ...rows.map(([label, text]) =>
          `  ${colors.dim(label.padEnd(12))}  ${inert(text)}`.trimEnd(),
        ),
      ].join('\n'),
    );
  return present([...sections, closing && colors.dim(inert(closing))]);
}
