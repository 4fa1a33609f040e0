import type { Finding, ScannedAgent, ScanReport } from '../../engine/scan/report.js';
import { lines } from '../../text/phrases.js';
import type { TestCase, TestSuite } from '../junit-xml.js';
import { agentTitle, contentsOf, describeFinding, labelOf } from './wording.js';

const GROUP = 'scan';

/** A case for each finding, and a passing one for each agent that has none that blocks. */
export function scanSuite({ agents, findings }: ScanReport): TestSuite {
  const isBlocked = ({ name, cwd }: ScannedAgent) =>
    findings.some((one) => one.blocking && one.cwd === cwd && one.agents.includes(name));
  const passes = agents
    .filter((agent) => agent.isUsed && !isBlocked(agent))
    .map((agent) => ({ name: agentTitle(agent), group: GROUP }));
  const problems = findings.filter(({ change }) => change !== 'fixed').map(findingCase);
  return { name: GROUP, cases: [...problems, ...passes] };
}

const findingCase = (finding: Finding): TestCase => ({
  name: `${labelOf(finding)} ${lines(finding)}`,
  group: GROUP,
  problem: {
    // Viewers show every failure as a red build.
    kind: finding.blocking ? 'failure' : 'skipped',
    type: finding.code,
    message: finding.reason,
    lines: [describeFinding(finding), ...contentsOf(finding), `Fix: ${finding.fix}`],
  },
});
