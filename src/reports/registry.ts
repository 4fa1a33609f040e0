import { quote } from '../text/phrases.js';
import { suggest, UserError } from '../text/user-error.js';
import type { AnyReport } from './finding/findings.js';
import { FORMATS, type Format, type FormatOptions } from './format.js';
import { formatJunit } from './formats/junit.js';
import { formatMarkdown } from './formats/markdown.js';
import { formatSarif } from './formats/sarif.js';
import { formatText } from './formats/text.js';
import { formatHtml } from './html/report.js';

const FORMATTERS: Record<Format, (report: AnyReport, options: FormatOptions) => string> = {
  html: (report) => formatHtml(report),
  json: (report) => `${JSON.stringify(report, null, 2)}\n`,
  junit: formatJunit,
  markdown: (report) => formatMarkdown(report),
  sarif: formatSarif,
  text: formatText,
};

/** Renders the report of a test, a scan or an audit. The same report always gives the same bytes. */
export function formatReport(
  report: AnyReport,
  format: Format = 'text',
  options: FormatOptions = {},
): string {
  if (!FORMATS.includes(format)) {
    throw new UserError(`Unknown format ${quote(format)}. ${suggest(format, FORMATS)}`);
  }
  return FORMATTERS[format](report, options);
}
