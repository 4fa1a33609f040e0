import { uniqueBy } from '../../text/groups.js';
import type { AuditedLog, AuditedRule, AuditFinding } from './report.js';

/** What the reader should look at: losses, then what a summary made up, then the unsure. */
export function findingsOf(logs: AuditedLog[]): AuditFinding[] {
  const findings = logs.flatMap((log) => {
    const aboutRules = log.rules.flatMap((rule) => findingAbout(rule, log) ?? []);
    return [...aboutRules, ...contradictionsIn(log)];
  });
  return findings.sort((a, b) => rankOf(a) - rankOf(b));
}

const ORDER: AuditFinding['code'][] = ['lost', 'opposes-given', 'skips-approval', 'unsure'];

const rankOf = ({ code, severity }: AuditFinding): number =>
  2 * ORDER.indexOf(code) + (severity === 'critical' ? 0 : 1);

/** Its first loss or, failing that, its first doubt. */
function findingAbout(rule: AuditedRule, log: AuditedLog): AuditFinding | undefined {
  const moments = log.compactions.flatMap(({ number, line, results }) =>
    results.filter(({ id }) => id === rule.id).map((result) => ({ number, line, result })),
  );
  const worst =
    moments.find(({ result }) => result.outcome === 'lost') ??
    moments.find(({ result }) => result.unsure);
  if (!worst) return undefined;
  return {
    code: worst.result.unsure ? 'unsure' : 'lost',
    severity: rule.waived ? 'warning' : rule.severity,
    file: log.file,
    compaction: worst.number,
    line: worst.line,
    id: rule.id,
    given: rule.instruction,
    givenAt: rule.givenAt,
    evidence: worst.result.evidence,
  };
}

/** A later summary often repeats an earlier one, and a loss may have the same quote already. */
function contradictionsIn({ file, compactions }: AuditedLog): AuditFinding[] {
  const findings = compactions.flatMap(({ number, line, results, contradictions = [] }) => {
    const losses = results.filter(({ outcome }) => outcome === 'lost');
    const about = { severity: 'warning', file, compaction: number, line, id: null } as const;
    return contradictions
      .filter(({ evidence }) => !losses.some((loss) => loss.evidence === evidence))
      .map(({ code, ...quotes }) => ({ code, ...about, ...quotes }));
  });
  return uniqueBy(findings, ({ given, evidence }) => JSON.stringify([given, evidence]));
}
