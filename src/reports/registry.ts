import type { AuditReport } from '../engine/audit/report.js';
import type { Report } from '../engine/report/report.js';
import type { ScanReport } from '../engine/scan/report.js';
import { quote } from '../text/phrases.js';
import { suggest, UserError } from '../text/user-error.js';
import { formatAuditJunit } from './audit/junit.js';
import { formatAuditMarkdown } from './audit/markdown.js';
import { formatAuditSarif } from './audit/sarif.js';
import { formatAuditText } from './audit/text.js';
import { FORMATS, type Format, type FormatOptions } from './format.js';
import { formatAuditHtml } from './html/audit.js';
import { formatHtml } from './html/report.js';
import { formatScanHtml } from './html/scan.js';
import { formatJunit } from './junit.js';
import { toJunit } from './junit-xml.js';
import { formatMarkdown } from './markdown.js';
import { DEFAULT_CATEGORY, formatSarif } from './sarif.js';
import { toSarif } from './sarif-log.js';
import { scanSuite } from './scan/junit.js';
import { formatScanMarkdown } from './scan/markdown.js';
import { scanAlerts } from './scan/sarif.js';
import { formatScanText } from './scan/text.js';
import { formatText } from './text.js';

const toJson = (report: object): string => `${JSON.stringify(report, null, 2)}\n`;

const FORMATTERS: Record<Format, (report: Report, options: FormatOptions) => string> = {
  html: formatHtml,
  json: toJson,
  junit: formatJunit,
  markdown: (report) => formatMarkdown(report, {}),
  sarif: formatSarif,
  text: formatText,
};

const AUDIT_FORMATTERS: Record<Format, (report: AuditReport, options: FormatOptions) => string> = {
  html: formatAuditHtml,
  json: toJson,
  junit: formatAuditJunit,
  markdown: formatAuditMarkdown,
  sarif: formatAuditSarif,
  text: formatAuditText,
};

const SCAN_FORMATTERS: Record<Format, (report: ScanReport, options: FormatOptions) => string> = {
  html: formatScanHtml,
  json: toJson,
  junit: (report) => toJunit([scanSuite(report)]),
  markdown: (report) => formatScanMarkdown(report),
  sarif: (report, { category = DEFAULT_CATEGORY }) => toSarif(scanAlerts(report), category),
  text: formatScanText,
};

/** Renders the report of a test or a scan. The same report always gives the same bytes. */
export function formatReport(
  report: Report | ScanReport,
  format: Format = 'text',
  options: FormatOptions = {},
): string {
  if (!FORMATS.includes(format)) {
    throw new UserError(`Unknown format ${quote(format)}. ${suggest(format, FORMATS)}`);
  }
  return 'findings' in report
    ? SCAN_FORMATTERS[format](report, options)
    : FORMATTERS[format](report, options);
}

export const formatAudit = (report: AuditReport, format: Format, options: FormatOptions): string =>
  AUDIT_FORMATTERS[format](report, options);
