import { sourcesOf } from '../../compaction/message.js';
import type { FileSource } from '../../repository/tree.js';
import { groupBy } from '../../text/groups.js';
import { type Delivery, spansAtStart } from '../deliver/deliveries.js';
import type { ComparedLoss } from './compare/compare-losses.js';
import type { RuleChange } from './compare/rule-changes.js';
import type { Finding, ScannedAgent, ScanReport } from './report.js';
import type { Scan } from './scan.js';
import { lossFinding, ruleFinding } from './to-findings.js';

/** Unless `mayBlock`, the report lists the same findings and passes. */
export function toScanReport(scanned: Scan, mayBlock = true): ScanReport {
  const { commit, head, losses, rules, notices } = scanned;
  const ofLosses = sameLosses(losses).map((group) =>
    lossFinding(group, mayBlock && group.some(wouldBlock)),
  );
  const ofRules = rules.toSorted((a, b) => riskOf(b) - riskOf(a)).map(ruleFinding);
  const findings = [...ofLosses, ...ofRules].sort((a, b) => urgencyOf(b) - urgencyOf(a));
  return {
    version: 1,
    passed: !findings.some(({ blocking }) => blocking),
    base: commit === undefined ? null : { commit },
    agents: head.deliveries.map(describeAgent),
    findings,
    notices,
  };
}

/** With a base, only what the change made worse blocks. */
export const wouldBlock = ({ change = 'new', isAccepted, delivery }: ComparedLoss): boolean =>
  change === 'new' && !isAccepted && delivery.isUsed;

/** Groups the agents that lose the same text, and leaves it to the first folder that does. */
export function sameLosses(losses: ComparedLoss[]): [ComparedLoss, ...ComparedLoss[]][] {
  const keyOf = ({ file, spans, reference, why, change }: ComparedLoss) =>
    JSON.stringify([file, (reference ?? spans[0])?.start, spans.at(-1)?.end, why.code, change]);
  return groupBy(losses, keyOf).flatMap((group) =>
    groupBy(group, ({ delivery }) => delivery.cwd).slice(0, 1),
  );
}

/** A rule that is turned round or let go matters more than one that is only said differently. */
function riskOf(change: RuleChange): number {
  const isReworded = change.kind === 'changed' && change.verdict !== 'damaged';
  const isOnDemand = change.kind === 'demoted' && change.level === 'on-demand';
  const share = isReworded || isOnDemand ? 0.5 : 1;
  return change.rule.weight * share + (change.kind === 'changed' && !isReworded ? 1 : 0);
}

function urgencyOf({ blocking, change, accepted, code }: Finding): number {
  if (blocking) return 4;
  if (change === 'fixed') return 0;
  if (change === 'existing' || accepted) return 1;
  return code === 'cut' || code === 'unread' ? 3 : 2;
}

function describeAgent(delivery: Delivery): ScannedAgent {
  const { agent, cwd, why, isUsed, loader } = delivery;
  const atStart = sourcesOf(spansAtStart(delivery)) as FileSource[];
  return {
    name: agent.id,
    cwd,
    title: agent.name,
    version: agent.version,
    evidence: agent.evidence,
    why,
    isUsed,
    atStart: atStart.map(({ file, bytes }) => ({ file, bytes: bytes.length })),
    onDemand: sourcesOf(loader.onDemand).flatMap(({ file }) => file ?? []),
    caps: loader.caps.map(({ files, used, limit, unit }) => ({ files, used, limit, unit })),
  };
}
