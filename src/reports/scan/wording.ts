// What every format says about a scan.
import type { Finding, ScannedAgent, ScanReport } from '../../engine/scan/report.js';
import { count, list, number, quote, size, someOf } from '../../text/phrases.js';
import { EVIDENCE_WORDS } from '../wording/evidence.js';
import { joinPresent, present, withRemarks } from '../wording/joining.js';
import { fullnessOf, groupsOf, isLoss } from './selection.js';

const VERBS = { removed: 'removes', changed: 'rewords', demoted: 'demotes' };

/** What the reader has to deal with, if anything. */
export function scanProblems(report: ScanReport): string | undefined {
  const { open, rules } = groupsOf(report);
  const blocking = open.filter((loss) => loss.blocking);
  const losses = blocking.length > 0 ? blocking : open;
  const forReview = rules.length > 0 && `${rulesClaim(rules)}, which is only listed for review`;
  return joinPresent([...lossClaims(report, losses), forReview], '. ') || undefined;
}

export function scanHeadline(report: ScanReport): string {
  const problems = scanProblems(report);
  if (problems) return problems;
  if (report.agents.length === 0) return 'Nothing was scanned';
  const { known } = groupsOf(report);
  const existing = known.filter(({ accepted }) => !accepted).length;
  if (existing > 0) {
    return `Nothing got worse; ${count(existing, 'loss exists', 'losses exist')} already`;
  }
  if (known.length > 0)
    return `Nothing blocks; ${count(known.length, 'cut is', 'cuts are')} accepted`;
  return report.base ? 'This change loses no instruction' : 'No instruction is cut or unread';
}

function lossClaims({ agents, base }: ScanReport, losses: Finding[]): string[] {
  const texts = losses.filter(({ lost }) => lost);
  const bytes = texts.reduce((sum, { lost }) => sum + (lost?.bytes ?? 0), 0);
  const ids = texts.flatMap((loss) => loss.agents);
  const titles = agents.filter(({ name }) => ids.includes(name)).map(({ title }) => title);
  const folders = [...new Set(texts.map(({ cwd }) => cwd))];
  const where = folders.includes('.') ? '' : `, started in ${someOf(folders)}`;
  const isTolerated = !losses.some(({ blocking }) => blocking);
  const whom = withRemarks(list([...new Set(titles)], 'or') + where, [isTolerated && 'a warning']);
  const broken = losses.length - texts.length;
  return present([
    texts.length > 0 &&
      (base
        ? `This change keeps ${size(bytes)} of instructions from ${whom}`
        : `${size(bytes)} of instructions never reach ${whom}`),
    broken > 0 && `${count(broken, 'import or link leads', 'imports or links lead')} to no file`,
  ]);
}

function rulesClaim(rules: Finding[]): string | undefined {
  const parts = Object.entries(VERBS).flatMap(([code, verb]) => {
    const amount = rules.filter((rule) => rule.code === code).length;
    return amount > 0 ? `${verb} ${count(amount, 'rule')}` : [];
  });
  return parts.length > 0 ? `This change ${list(parts)}` : undefined;
}

export function levelOf(finding: Finding): 'error' | 'warning' | 'note' {
  if (finding.blocking) return 'error';
  const isWarning = isLoss(finding) ? !finding.accepted : finding.dangerous;
  return isWarning ? 'warning' : 'note';
}

/** "cut (new)" */
export const labelOf = (finding: Finding): string =>
  withRemarks(finding.code, [isLoss(finding) && finding.change, finding.accepted && 'accepted']);

/** One paragraph that stands alone. */
export function describeFinding(finding: Finding): string {
  const { reason, cause, text, now } = finding;
  if (isLoss(finding)) return joinPresent([reason, cause?.message], ' ');
  return joinPresent([reason, `It said ${quote(text)}.`, now && `It says ${quote(now)}.`], ' ');
}

/** What is in a lost text, as sentences in which backticks mark the user's words. */
export function contentsOf(finding: Finding): string[] {
  const { lost, text } = finding;
  if (!lost) return [];
  const hasLandmarks = lost.headings.length + lost.rules.length > 0;
  return present([
    !hasLandmarks && `It starts with ${quote(text)}.`,
    lost.headings.length > 0 && `Headings: ${lost.headings.map(quote).join(', ')}`,
    ...lost.rules.map((rule) => `Line ${rule.line}: ${quote(rule.text)}`),
  ]);
}

export const agentTitle = ({ title, version, cwd }: ScannedAgent): string =>
  cwd === '.' ? `${title} ${version}` : `${title} ${version}, started in ${cwd}`;

/** For a reader who must decide how far to trust a finding. */
export const evidenceOf = ({ evidence }: ScannedAgent): string | undefined =>
  evidence && EVIDENCE_WORDS[evidence];

export const filesAtStart = ({ atStart }: ScannedAgent): string =>
  someOf(atStart.map(({ file, bytes }) => `${file} (${size(bytes)})`)) || 'nothing';

export const filesOnDemand = ({ onDemand }: ScannedAgent): string => someOf(onDemand) || 'nothing';

/** The cap that is nearest to cutting, or that cuts most. */
export function nearestCap(agent: ScannedAgent): string {
  const fullness = fullnessOf(agent);
  const cap = agent.caps.find(({ used, limit }) => used / Math.max(1, limit) === fullness);
  if (!cap) return 'none';
  const { files, used, limit, unit } = cap;
  const margin = used > limit ? `${number(used - limit)} over` : `${number(limit - used)} left`;
  const subject = agent.caps.length > 1 ? `${someOf(files)} has ` : '';
  return `${subject}${number(used)} of ${number(limit)} ${unit} (${Math.floor(100 * fullness)}%), ${margin}`;
}

/** One sentence for all the folders that the team is not known to start in. */
export function otherFolders({ agents }: ScanReport): string | undefined {
  const used = new Set(agents.filter(({ isUsed }) => isUsed).map(({ cwd }) => cwd));
  const others = agents.filter(({ cwd }) => !used.has(cwd));
  const [fullest] = others.toSorted((a, b) => fullnessOf(b) - fullnessOf(a));
  if (!fullest) return undefined;
  const folders = [...new Set(others.map(({ cwd }) => cwd))];
  const nearest =
    fullest.caps.length > 0 &&
    `Nearest to a cap is ${fullest.title} in ${fullest.cwd}: ${nearestCap(fullest)}.`;
  const claim = `Also scanned as started in ${someOf(folders)}, where a loss only warns.`;
  return joinPresent([claim, nearest], ' ');
}
