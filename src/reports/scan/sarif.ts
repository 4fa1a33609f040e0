import type { Finding, FindingCode, ScanReport } from '../../engine/scan/report.js';
import type { Alert } from '../sarif-log.js';
import { isLoss } from './selection.js';
import { describeFinding, levelOf } from './wording.js';

export const TITLES: Record<FindingCode, string> = {
  cut: 'Instructions are cut',
  unread: 'Instructions are never read',
  demoted: 'A rule is demoted',
  removed: 'A rule is removed',
  changed: 'A rule is reworded',
};

const MEANINGS: Record<FindingCode, string> = {
  cut: 'An agent opens this file, and this part does not reach its model.',
  unread: 'The file is meant for an agent in use, and none can load it.',
  demoted: 'The text of the rule is still there, but an agent gets it less surely than before.',
  removed: 'The change deletes this rule.',
  changed: 'The change rewords this rule, and it may no longer say the same.',
};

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
    title: TITLES[code],
    description: MEANINGS[code],
    help: `${MEANINGS[code]} Run \`compaction-guard scan\` to see what each agent gets.`,
    message: `${describeFinding(finding)} Fix: ${fix}`,
    level: levelOf(finding),
    isSevere: false,
    location: onCause ?? own,
    related: onCause ? [{ label: 'The lost text', at: own }] : [],
  };
}
