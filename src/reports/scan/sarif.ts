import type { Finding, ScanReport } from '../../engine/scan/report.js';
import { ENTRIES } from '../findings/entries.js';
import type { Alert } from '../sarif-log.js';
import { isLoss } from './selection.js';
import { describeFinding, levelOf } from './wording.js';

/** GitHub ignores SARIF's suppressions, so what is accepted is left out. */
export const scanAlerts = ({ findings }: ScanReport): Alert[] =>
  findings.filter(({ change, accepted }) => change !== 'fixed' && !accepted).map(alertOf);

function alertOf(finding: Finding): Alert {
  const { code, file, line, endLine, cwd, agents, text, change, cause, fix } = finding;
  const own = { file, line, endLine };
  // A pull request shows only the alerts that are on its added lines.
  const onCause = cause?.addedLines ? cause.location : undefined;
  // An old cut stays one alert while edits move the place where it starts.
  const isOldText = isLoss(finding) && finding.lost !== null && change !== 'new';
  return {
    key: ['scan', code],
    instance: [file, cwd, ...agents, isOldText ? '' : text],
    name: code,
    title: ENTRIES[code].title,
    description: ENTRIES[code].meaning,
    code,
    help: 'Run `compaction-guard scan` to see what each agent gets.',
    message: `${describeFinding(finding)} Fix: ${fix}`,
    level: levelOf(finding),
    isSevere: false,
    location: onCause ?? own,
    related: onCause ? [{ label: 'The lost text', at: own }] : [],
  };
}
