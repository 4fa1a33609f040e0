import type { Report } from '../../engine/report/report.js';
import { inert, place } from '../../text/phrases.js';
import { causesOf, inOneLine } from '../finding/finding.js';
import { findingsIn } from '../finding/findings.js';
import { lossClaim, statusOf } from '../wording/result.js';

/**
 * One line per failure, in the form that editors and log matchers follow. Only the first of a cause
 * has its reason. A loss that is waived or outside the gate has been accepted, and is no failure.
 */
export function formatFailureLines(report: Report): string {
  const failures = findingsIn(report).filter(({ level }) => level !== 'note');
  const lines = causesOf(failures).flatMap((cause) =>
    cause.map((finding, index) => {
      const { locations, level, subject, results, fix, releasedCode } = finding;
      const named = results ? `${subject} (${statusOf(results[0])})` : subject;
      const claim = results ? lossClaim(named, results) : finding.claim;
      const text =
        index === 0
          ? `${inOneLine({ ...finding, claim })} Fix: ${fix}`
          : `${claim}. The cause is that of ${cause[0].subject}.`;
      return `${place(locations.subject)}: ${level}: ${text} [${releasedCode}]`;
    }),
  );
  return lines.map((line) => `${inert(line)}\n`).join('');
}
