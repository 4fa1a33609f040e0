import type * as Sarif from 'sarif';
import { uniqueBy } from '../../text/groups.js';
import { createHash } from '../../text/hash.js';
import { inert, shorten } from '../../text/phrases.js';
import { VERSION } from '../../version.js';
import { MANUAL_PAGE } from '../finding/codes.js';
import { type Alert, type Finding, inOneLine, markedAt, type Region } from '../finding/finding.js';
import { type AnyReport, findingsIn } from '../finding/findings.js';
import { entryInFull, entryInShort } from '../finding/manual.js';
import { DEFAULT_CATEGORY, type FormatOptions } from '../format.js';
import { encodePath, prose } from './markdown-text.js';

/** GitHub shows this many results of a run, and refuses a run with five times as many. */
const MAX_RESULTS = 5000;
const MAX_NAME_LENGTH = 255;
const MAX_DESCRIPTION_LENGTH = 1024;

type Alerted = Finding & Alert;

export function formatSarif(report: AnyReport, options: FormatOptions): string {
  const category =
    options.category || ('logs' in report ? `${DEFAULT_CATEGORY}-audit` : DEFAULT_CATEGORY);
  const all = findingsIn(report).flatMap((one) => (one.alert ? { ...one, ...one.alert } : []));
  // Several logs can show one loss. Two rules of a file can have one text, and each keeps its alert.
  const alerts = ('logs' in report ? uniqueBy(all, identityOf) : all).slice(0, MAX_RESULTS);
  const rules = uniqueBy(alerts, ruleIdOf).map(ruleOf);
  const indexes = new Map(rules.map(({ id }, index) => [id, index]));
  const log: Sarif.Log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: {
          driver: { name: 'CompactionGuard', semanticVersion: VERSION, rules },
        },
        // GitHub takes what precedes the last slash as the category.
        automationDetails: { id: category.endsWith('/') ? category : `${category}/` },
        columnKind: 'utf16CodeUnits',
        results: alerts.map((alert) => resultOf(alert, indexes.get(ruleIdOf(alert)))),
      },
    ],
  };
  return `${JSON.stringify(log, null, 2)}\n`;
}

const ruleIdOf = ({ key }: Alert): string =>
  ['compaction-guard', ...key.map((part) => encodePath(part).replaceAll('/', '%2F'))].join('/');

const identityOf = (alert: Alert): string =>
  [ruleIdOf(alert), ...(alert.instance ?? [])].join('\0');

function ruleOf(alert: Alerted): Sarif.ReportingDescriptor {
  return {
    id: ruleIdOf(alert),
    name: shorten(inert(alert.name), MAX_NAME_LENGTH),
    shortDescription: { text: shorten(inert(alert.title), MAX_DESCRIPTION_LENGTH) },
    fullDescription: { text: shorten(inert(alert.description), MAX_DESCRIPTION_LENGTH) },
    help: {
      text: inert(`${alert.help.trim()} ${entryInShort(alert.code)}`),
      markdown: `${prose(alert.help.trim())}\n\n${entryInFull(alert.code)}\nThis is ${MANUAL_PAGE}#${alert.code}.`,
    },
    defaultConfiguration: { level: alert.level },
    properties: alert.isSevere
      ? { tags: ['security', 'agent-context'], 'security-severity': '9.5' }
      : { tags: ['agent-context'] },
  };
}

function resultOf(alert: Alerted, ruleIndex?: number): Sarif.Result {
  const { subject, invariant } = alert.locations;
  const marked = markedAt(alert);
  const textLabel = alert.code === 'dangling' ? 'The mention' : 'The lost text';
  const related = [
    ...(marked === subject ? [] : [{ label: invariant ? 'The rule' : textLabel, at: subject }]),
    ...(invariant ? [{ label: 'The invariant', at: invariant }] : []),
  ];
  const fingerprint = createHash('sha256').update(identityOf(alert)).digest('hex').slice(0, 16);
  // In a SARIF message, brackets make links and braces make placeholders.
  const text = inert(alert.scanned ? `${inOneLine(alert)} Fix: ${alert.fix}` : inOneLine(alert))
    .replace(/[\\[\]]/g, '\\$&')
    .replace(/[{}]/g, '$&$&');
  const links = related.map(({ label }, index) => `[${label}](${index + 1}).`);
  return {
    ruleId: ruleIdOf(alert),
    ruleIndex,
    level: alert.level,
    message: { text: [text, ...links].join(' ') },
    locations: [physical(marked)],
    relatedLocations: related.map(({ label, at }, index) => ({
      id: index + 1,
      ...physical(at),
      message: { text: label },
    })),
    partialFingerprints: { primaryLocationLineHash: `${fingerprint}:1` },
  };
}

function physical({ file, line, column, endLine = line, endColumn }: Region): Sarif.Location {
  return {
    physicalLocation: {
      artifactLocation: { uri: encodePath(file) },
      region: { startLine: line, startColumn: column, endLine, endColumn },
    },
  };
}
