// What every format says about the agents of a scan.
import type { ScannedAgent, ScanReport } from '../../engine/scan/report.js';
import { number, size, someOf } from '../../text/phrases.js';
import { EVIDENCE_WORDS } from './evidence.js';
import { joinPresent, type Listing } from './joining.js';

export const agentListing = (report: ScanReport): Listing => ({
  title: 'What each agent gets',
  entries: report.agents.map(entryOf),
  closing: otherFolders(report),
});

function entryOf(agent: ScannedAgent): Listing['entries'][number] {
  const { why, evidence, atStart, onDemand, caps, isUsed } = agent;
  const files = atStart.map(({ file, bytes }) => `${file} (${size(bytes)})`);
  const rows: [string, string][] = [['At the start', someOf(files) || 'nothing']];
  if (agent.alwaysOnBytes || agent.addedBytes) rows.push(['Always on', costOf(agent)]);
  if (onDemand.length > 0) rows.push(['On demand', someOf(onDemand)]);
  if (caps.length > 0) rows.push(['Cap', nearestCap(agent)]);
  const about = joinPresent([`because ${why}`, evidence && EVIDENCE_WORDS[evidence]], ' · ');
  return { name: agentTitle(agent), about, rows, isMinor: !isUsed };
}

function costOf({ alwaysOnBytes = 0, addedBytes = 0, repeated }: ScannedAgent): string {
  const twice =
    repeated &&
    repeated.bytes > 0 &&
    `${size(repeated.bytes)} of it twice, in ${someOf(repeated.files)}`;
  const change =
    addedBytes !== 0 &&
    `this change ${addedBytes > 0 ? 'adds' : 'saves'} ${size(Math.abs(addedBytes))}`;
  return joinPresent([size(alwaysOnBytes), twice, change], '; ');
}

export const agentTitle = ({ title, version, cwd }: ScannedAgent): string =>
  cwd === '.' ? `${title} ${version}` : `${title} ${version}, started in ${cwd}`;

/** How full an agent's fullest cap is. Above 1, text is cut. */
const fullnessOf = ({ caps }: ScannedAgent): number =>
  Math.max(0, ...caps.map(({ used, limit }) => used / Math.max(1, limit)));

/** The cap that is nearest to cutting, or that cuts most. */
function nearestCap(agent: ScannedAgent): string {
  const fullness = fullnessOf(agent);
  const cap = agent.caps.find(({ used, limit }) => used / Math.max(1, limit) === fullness);
  if (!cap) return 'none';
  const { files, used, limit, unit } = cap;
  const margin = used > limit ? `${number(used - limit)} over` : `${number(limit - used)} left`;
  const subject = agent.caps.length > 1 ? `${someOf(files)} has ` : '';
  return `${subject}${number(used)} of ${number(limit)} ${unit} (${Math.floor(100 * fullness)}%), ${margin}`;
}

/** One sentence for all the folders that the team is not known to start in. */
function otherFolders({ agents }: ScanReport): string | undefined {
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
