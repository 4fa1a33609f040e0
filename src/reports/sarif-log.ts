import type * as Sarif from 'sarif';
import { uniqueBy } from '../text/groups.js';
import { createHash } from '../text/hash.js';
import { inert, shorten } from '../text/phrases.js';
import type { Location } from '../text/source.js';
import { VERSION } from '../version.js';
import { type Code, MANUAL_PAGE } from './findings/codes.js';
import { entryInFull, entryInShort } from './findings/manual.js';
import { encodePath, prose } from './markdown-text.js';

/** GitHub shows this many results of a run, and refuses a run with five times as many. */
const MAX_RESULTS = 5000;
const MAX_NAME_LENGTH = 255;
const MAX_DESCRIPTION_LENGTH = 1024;

/** A part of one line, or whole lines. */
type Region = Pick<Location, 'file' | 'line'> & Partial<Location> & { endLine?: number };

/** One result, and the rule that it belongs to. */
export interface Alert {
  /** Names the rule. Stable from run to run. */
  key: string[];
  /** Tells the results of one rule apart, and is as stable. */
  instance?: string[];
  name: string;
  title: string;
  description: string;
  /** Its entry in the manual. */
  code: Code;
  help: string;
  message: string;
  level: 'error' | 'warning' | 'note';
  /** A security severity fails GitHub's own check, so only what blocks gets one. */
  isSevere: boolean;
  location: Region;
  related: { label: string; at: Region }[];
}

export function toSarif(all: Alert[], category: string): string {
  const alerts = all.slice(0, MAX_RESULTS);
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

function ruleOf(alert: Alert): Sarif.ReportingDescriptor {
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

function resultOf(alert: Alert, ruleIndex?: number): Sarif.Result {
  const identity = [ruleIdOf(alert), ...(alert.instance ?? [])].join('\0');
  const fingerprint = createHash('sha256').update(identity).digest('hex').slice(0, 16);
  // In a SARIF message, brackets make links and braces make placeholders.
  const text = inert(alert.message)
    .replace(/[\\[\]]/g, '\\$&')
    .replace(/[{}]/g, '$&$&');
  const links = alert.related.map(({ label }, index) => `[${label}](${index + 1}).`);
  return {
    ruleId: ruleIdOf(alert),
    ruleIndex,
    level: alert.level,
    message: { text: [text, ...links].join(' ') },
    locations: [physical(alert.location)],
    relatedLocations: alert.related.map(({ label, at }, index) => ({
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
