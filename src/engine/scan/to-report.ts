import { sourcesOf } from '../../compaction/message.js';
import type { FileSource } from '../../repository/tree.js';
import { type Delivery, spansAtStart } from '../deliver/deliveries.js';
import type { Pair } from './compare/change.js';
import { alwaysOnBytes, repeatsIn } from './cost.js';
import { demotionFindings, ruleFindings } from './findings/changes.js';
import { danglingFindings } from './findings/dangling.js';
import { lossFinding, sameLosses } from './findings/losses.js';
import { unsharedByAgent, unsharedFinding } from './findings/unshared.js';
import type { Finding, ScannedAgent, ScanReport } from './report.js';
import type { Scan } from './scan.js';

/** Unless `mayBlock`, the report lists the same findings and passes. */
export function toScanReport(scanned: Scan, mayBlock = true): ScanReport {
  const { commit, head, losses, demotions, rules, unshared, pairs, notices } = scanned;
  const isDangling = ({ code }: { code: string }) => code === 'dangling';
  const findings = [
    ...sameLosses(losses.filter((one) => !isDangling(one))).map((group) =>
      lossFinding(group, mayBlock),
    ),
    ...danglingFindings(losses.filter(isDangling), mayBlock),
    ...ruleFindings(rules, head.tree),
    ...demotionFindings(demotions),
    ...unsharedByAgent(unshared).map(unsharedFinding),
  ].sort((a, b) => urgencyOf(b) - urgencyOf(a));
  return {
    version: 1,
    passed: !findings.some(({ blocking }) => blocking),
    base: commit === undefined ? null : { commit },
    agents: head.deliveries.map((one) =>
      describeAgent(
        one,
        pairs?.find(({ after }) => after === one),
      ),
    ),
    findings,
    notices,
  };
}

function urgencyOf({ blocking, change, accepted, code, excuse, quiet }: Finding): number {
  if (blocking) return 4;
  if (change === 'fixed') return 0;
  if (!excuse && (change === 'existing' || accepted || quiet)) return 1;
  return code === 'cut' || code === 'unread' ? 3 : 2;
}

function describeAgent(delivery: Delivery, pair?: Pair): ScannedAgent {
  const total = alwaysOnBytes(delivery);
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
    alwaysOnBytes: total,
    ...(pair && { addedBytes: total - (pair.before ? alwaysOnBytes(pair.before) : 0) }),
    ...(isUsed && { repeated: repeatsIn(delivery) }),
    onDemand: sourcesOf(loader.onDemand).flatMap(({ file }) => file ?? []),
    caps: loader.caps.map(({ files, used, limit, unit }) => ({ files, used, limit, unit })),
  };
}
