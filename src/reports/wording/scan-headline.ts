// What every format says about a scan as a whole.
import { agentNamed } from '../../agents/registry.js';
import type { Finding as Scanned, ScanReport } from '../../engine/scan/report.js';
import { count, lines, list, size, someOf } from '../../text/phrases.js';
import { type Finding, isOpen } from '../finding/finding.js';
import { joinPresent, present, withRemarks } from './joining.js';

const VERBS = { deleted: 'deletes', damaged: 'damages', demoted: 'demotes', unsure: 'rewords' };

/** What the reader has to deal with, if anything. */
export function scanProblems(report: ScanReport, findings: Finding[]): string | undefined {
  const open = findings.filter(isOpen);
  const scannedAs = (wanted: string) =>
    open.flatMap(({ code, scanned }) =>
      code === wanted && scanned && !scanned.accepted && scanned.change !== 'existing'
        ? scanned
        : [],
    );
  const losses = scannedAs('undelivered');
  const blocking = losses.filter((loss) => loss.blocking);
  const excused = open.flatMap(({ scanned }) => (scanned?.excuse ? scanned : []));
  // An invariant in the text makes it block, and has a claim of its own.
  const guarded = new Set(
    open.filter(({ level }) => level === 'error').map(({ scanned }) => scanned),
  );
  const edits = Object.entries(VERBS).flatMap(([code, verb]) => {
    const own = scannedAs(code).filter((one) => !guarded.has(one));
    const rules = own.reduce((sum, one) => sum + (one.rules?.length ?? (one.lost ? 0 : 1)), 0);
    return own.length > 0 ? `${verb} ${rules > 0 ? count(rules, 'rule') : 'instructions'}` : [];
  });
  const unshared = scannedAs('unshared').filter((one) => !guarded.has(one));
  const claims = [
    ...lossClaims(report, blocking.length > 0 ? blocking : losses),
    ...danglingClaims(scannedAs('dangling')),
    unshared.length > 0 &&
      (report.base
        ? `This change leaves ${whoLoses(unshared, 'and')} without instructions that other agents get (a warning)`
        : `Some instructions are not shared with ${whoLoses(unshared)} (a warning)`),
    excused.length > 0 &&
      `This change gives up ${someOf([...new Set(excused.map(lines))])} for ${whoLoses(excused)}, and excuses that itself`,
    edits.length > 0 && `This change ${list(edits)}, which is only listed for review`,
  ];
  return joinPresent(claims, '. ') || undefined;
}

export function scanHeadline(report: ScanReport, findings: Finding[]): string {
  const problems = scanProblems(report, findings);
  if (problems) return problems;
  if (report.agents.length === 0) return 'Nothing was scanned';
  const known = findings.filter(({ standing }) => standing === 'known');
  const existing = known.filter(({ change }) => change === 'existing').length;
  const quiet = findings.filter(({ standing }) => standing === 'quiet').length;
  if (quiet > 0) return `Nothing blocks; ${count(quiet, 'edit is', 'edits are')} only listed`;
  if (existing > 0) {
    return `Nothing got worse; ${count(existing, 'loss exists', 'losses exist')} already`;
  }
  if (known.length > 0) {
    return `Nothing blocks; ${count(known.length, 'loss is', 'losses are')} accepted`;
  }
  return report.base ? 'This change loses no instruction' : 'Every instruction is delivered';
}

function danglingClaims(found: Scanned[]): string[] {
  if (found.length === 0) return [];
  const files = [...new Set(found.map(({ file }) => file))];
  const claim = found.some(({ change }) => change === 'new')
    ? `This change leaves ${someOf(files)} pointing to a path that is gone`
    : `${someOf(files)} ${files.length > 1 ? 'point' : 'points'} to a path that is gone`;
  return [withRemarks(claim, [!found.some(({ blocking }) => blocking) && 'a warning'])];
}

function whoLoses(losses: Scanned[], joiner = 'or'): string {
  const titles = losses.flatMap((loss) => loss.agents).map((id) => agentNamed(id)?.name ?? id);
  const folders = [...new Set(losses.map(({ cwd }) => cwd))];
  const where = folders.includes('.') ? '' : `, started in ${someOf(folders)}`;
  return list([...new Set(titles)], joiner) + where;
}

function lossClaims(report: ScanReport, losses: Scanned[]): string[] {
  const texts = losses.filter(({ lost }) => lost);
  const bytes = texts.reduce((sum, { lost }) => sum + (lost?.bytes ?? 0), 0);
  const isTolerated = !losses.some(({ blocking }) => blocking);
  const whom = withRemarks(whoLoses(texts), [isTolerated && 'a warning']);
  const broken = losses.length - texts.length;
  return present([
    texts.length > 0 &&
      (report.base
        ? `This change hides ${size(bytes)} of instructions from ${whom}`
        : `${size(bytes)} of instructions never reach ${whom}`),
    broken > 0 && `${count(broken, 'import or link leads', 'imports or links lead')} to no file`,
  ]);
}
