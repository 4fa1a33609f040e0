// The kinds of thing that a report can find. Each has an entry in the manual, under its code.

import type { AuditFinding } from '../../engine/audit/report.js';
import type { Result } from '../../engine/report/report.js';
import type { FindingCode as ScanCode } from '../../engine/scan/report.js';
import { list, quote } from '../../text/phrases.js';

type ResultCode =
  | 'deleted'
  | 'damaged'
  | 'unsure'
  | 'undelivered'
  | 'on-demand'
  | 'summarized'
  | 'lost'
  | 'unknown'
  | 'unrecorded';

/** The codes that machine formats have. */
export type ReleasedCode = ScanCode | ResultCode | AuditFinding['code'] | 'weakened' | 'invalid';

/** People meet one word for each idea, whichever command finds it. */
export const SYNONYMS = {
  cut: 'undelivered',
  unread: 'undelivered',
  'on-demand': 'demoted',
  removed: 'deleted',
  changed: 'damaged',
} as const;

export type Code = Exclude<ReleasedCode, keyof typeof SYNONYMS>;

export const currentCode = (code: ReleasedCode): Code =>
  (SYNONYMS as Partial<Record<ReleasedCode, Code>>)[code] ?? (code as Code);

export const MANUAL_PAGE = 'docs/findings.md';

/** What kind of failure a result is. It goes by fields that a saved report of any release has. */
export function releasedCodeOfLoss(loss: Result): ResultCode {
  const { unsure, stated, verdict, outcome, lostAt, sizes, code } = loss;
  if (unsure) return 'unsure';
  if (outcome === 'unknown') return code?.startsWith('recording-') ? 'unrecorded' : 'unknown';
  const isSeenDeleted = loss.cause?.code === 'rule-removed';
  if (code === 'behind-broken-import' && !isSeenDeleted) return 'undelivered';
  if (!stated) return verdict === 'missing' && loss.given === 'files' ? 'deleted' : 'damaged';
  const atLoss = sizes.find(({ size }) => size === lostAt)?.outcome;
  if (atLoss === 'on-demand' || atLoss === 'summarized') return atLoss;
  return lostAt === 100 ? 'undelivered' : 'lost';
}

export const codeOfLoss = (loss: Result): Code => currentCode(releasedCodeOfLoss(loss));

/** Only the Action knows where the manual is hosted, but every copy of the program can print an entry. */
export function pointerTo(codes: readonly Code[], manualUrl?: string): string | undefined {
  const [first, ...others] = new Set(codes);
  if (!first) return undefined;
  const rest = others.length > 0 ? ` The same goes for ${list(others.map(quote))}.` : '';
  const page = manualUrl ?? `CompactionGuard's ${MANUAL_PAGE}`;
  return `To learn more, run \`compaction-guard explain ${first}\`, or read ${page}#${first}.${rest}`;
}
