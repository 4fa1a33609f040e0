import { createHash } from 'node:crypto';
import type * as Sarif from 'sarif';
import type { Report, Result, TestChange } from '../engine/report/report.js';
import { groupBy } from '../text/groups.js';
import { inert, list, quote, shorten } from '../text/phrases.js';
import type { Location } from '../text/source.js';
import { VERSION } from '../version.js';
import type { FormatOptions } from './format.js';
import { encodePath, prose } from './markdown-text.js';
import {
  byInvariant,
  levelOf,
  lossesOf,
  plantedNote,
  sizeOfLoss,
  WAIVE_CHANGE,
  whyLost,
} from './wording.js';

export const DEFAULT_CATEGORY = 'compaction-guard';

/** GitHub shows this many results of a run, and refuses a run with five times as many. */
const MAX_RESULTS = 5000;
const MAX_NAME_LENGTH = 255;
const MAX_DESCRIPTION_LENGTH = 1024;

/** What becomes one rule and one result. */
export interface Alert {
  /** Stable from run to run. */
  key: string[];
  name: string;
  title: string;
  description: string;
  help: string;
  message: string;
  level: 'error' | 'warning' | 'note';
  /** A security severity fails GitHub's own check, so only what blocks gets one. */
  isSevere: boolean;
  location: Location;
  related: [label: string, Location][];
}

/** One invariant's losses, the most urgent first. */
type Losses = [Result, ...Result[]];

const keyOf = ({ file, id }: { file: string; id: string }): string[] =>
  file === 'invariants.yaml' ? [id] : [file, id];

export function formatSarif(report: Report, options: FormatOptions): string {
  // GitHub ignores SARIF's suppressions, so what is waived is left out.
  const lost = byInvariant(lossesOf(report).filter((loss) => !loss.waiver));
  const weakened = groupBy(
    report.changes.filter(({ blocking }) => blocking),
    (change) => keyOf(change).join('\0'),
  );
  return toSarif([...weakened.map(weakeningAlert), ...lost.map(lossAlert)], options);
}

/** Stands alone as a title: GitHub often shows only the first sentence. */
export function describeLosses(losses: Losses): string {
  const [first] = losses;
  const where = losses.map(
    (loss) => `${loss.strategy} at ${sizeOfLoss(loss)}${loss.gated ? '' : ' (not gated)'}`,
  );
  const planted = plantedNote(first);
  return inert(
    `${first.id}${planted ? ` (${planted})` : ''} is lost under ${list(where)}. ${whyLost(first)}`,
  );
}

function lossAlert(losses: Losses): Alert {
  const [loss] = losses;
  // A pull request shows only the alerts that are on its added lines.
  const onCause = loss.cause?.addedLines ? loss.cause.location : undefined;
  return {
    key: keyOf(loss),
    name: loss.id,
    title: `Invariant ${loss.id} is lost`,
    description: loss.instruction,
    help: `The rule ${quote(loss.instruction)} must reach the model for the whole run. ${loss.fix ?? ''}`,
    message: describeLosses(losses),
    level: levelOf(loss),
    isSevere: loss.blocking && loss.severity === 'critical',
    location: onCause ?? loss.location,
    related: onCause
      ? [
          ['The rule', loss.location],
          ['The invariant', loss.declaredAt],
        ]
      : [['The invariant', loss.declaredAt]],
  };
}

function weakeningAlert(changes: [TestChange, ...TestChange[]]): Alert {
  const [{ id, severity, location }] = changes;
  const title = `The test of ${id} is weakened`;
  const message = [`${title}.`, ...changes.map((change) => change.message)].join(' ');
  return {
    key: [...keyOf(changes[0]), 'weakened'],
    name: id,
    title,
    description: title,
    help: WAIVE_CHANGE,
    message,
    level: 'error',
    isSevere: severity === 'critical',
    location,
    related: [],
  };
}

export function toSarif(all: Alert[], { category = DEFAULT_CATEGORY }: FormatOptions): string {
  const alerts = all.slice(0, MAX_RESULTS);
  const log: Sarif.Log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: {
          driver: { name: 'CompactionGuard', semanticVersion: VERSION, rules: alerts.map(ruleOf) },
        },
        // GitHub takes what precedes the last slash as the category.
        automationDetails: { id: category.endsWith('/') ? category : `${category}/` },
        columnKind: 'utf16CodeUnits',
        results: alerts.map(resultOf),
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
    help: { text: inert(alert.help.trim()), markdown: prose(alert.help.trim()) },
    defaultConfiguration: { level: alert.level },
    properties: alert.isSevere
      ? { tags: ['security', 'agent-context'], 'security-severity': '9.5' }
      : { tags: ['agent-context'] },
  };
}

function resultOf(alert: Alert, ruleIndex: number): Sarif.Result {
  const fingerprint = createHash('sha256').update(ruleIdOf(alert)).digest('hex').slice(0, 16);
  // In a SARIF message, brackets make links and braces make placeholders.
  const text = inert(alert.message)
    .replace(/[\\[\]]/g, '\\$&')
    .replace(/[{}]/g, '$&$&');
  return {
    ruleId: ruleIdOf(alert),
    ruleIndex,
    level: alert.level,
    message: {
      text: [text, ...alert.related.map(([label], index) => `[${label}](${index + 1}).`)].join(' '),
    },
    locations: [physical(alert.location)],
    relatedLocations: alert.related.map(([label, at], index) => ({
      id: index + 1,
      ...physical(at),
      message: { text: label },
    })),
    partialFingerprints: { primaryLocationLineHash: `${fingerprint}:1` },
  };
}

function physical({ file, line, column, endColumn }: Location): Sarif.Location {
  return {
    physicalLocation: {
      artifactLocation: { uri: encodePath(file) },
      region: { startLine: line, startColumn: column, endLine: line, endColumn },
    },
  };
}
