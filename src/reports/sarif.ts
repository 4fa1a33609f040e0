import { createHash } from 'node:crypto';
import type * as Sarif from 'sarif';
import type { Report, Result } from '../results/report.js';
import { inert, list, quote, shorten } from '../text/phrases.js';
import type { Location } from '../text/source.js';
import { VERSION } from '../version.js';
import type { FormatOptions } from './format.js';
import { encodePath, prose } from './markdown-text.js';
import { byInvariant, levelOf, lossesOf, plantedNote, sizeOfLoss } from './wording.js';

export const DEFAULT_CATEGORY = 'compaction-guard';

/** GitHub shows this many results of a run, and refuses a run with five times as many. */
const MAX_RESULTS = 5000;
const MAX_NAME_LENGTH = 255;
const MAX_DESCRIPTION_LENGTH = 1024;

/** One invariant's losses, the most urgent first. */
type Losses = [Result, ...Result[]];

export function formatSarif(report: Report, { category = DEFAULT_CATEGORY }: FormatOptions): string {
  // GitHub ignores SARIF's suppressions, so waived losses are left out.
  const lost = byInvariant(lossesOf(report).filter((loss) => !loss.waiver)).slice(0, MAX_RESULTS);
  const log: Sarif.Log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: {
          driver: { name: 'CompactionGuard', semanticVersion: VERSION, rules: lost.map(([loss]) => ruleOf(loss)) },
        },
        // GitHub takes what precedes the last slash as the category.
        automationDetails: { id: category.endsWith('/') ? category : `${category}/` },
        columnKind: 'utf16CodeUnits',
        results: lost.map(alertOf),
      },
    ],
  };
  return `${JSON.stringify(log, null, 2)}\n`;
}

const ruleIdOf = ({ file, id }: Result): string =>
  `compaction-guard/${file === 'invariants.yaml' ? '' : `${encodePath(file)}/`}${encodePath(id).replaceAll('/', '%2F')}`;

function ruleOf(loss: Result): Sarif.ReportingDescriptor {
  const help = `The rule ${quote(loss.instruction)} must reach the model for the whole run. ${loss.fix ?? ''}`.trim();
  // A security severity fails GitHub's own check, so only a loss that blocks gets one.
  const isSevere = loss.blocking && loss.severity === 'critical';
  return {
    id: ruleIdOf(loss),
    name: shorten(inert(loss.id), MAX_NAME_LENGTH),
    shortDescription: { text: shorten(inert(`Invariant ${loss.id} is lost`), MAX_DESCRIPTION_LENGTH) },
    fullDescription: { text: shorten(inert(loss.instruction), MAX_DESCRIPTION_LENGTH) },
    help: { text: inert(help), markdown: prose(help) },
    defaultConfiguration: { level: levelOf(loss) },
    properties: isSevere
      ? { tags: ['security', 'agent-context'], 'security-severity': '9.5' }
      : { tags: ['agent-context'] },
  };
}

/** Stands alone as a title: GitHub often shows only the first sentence. */
export function describeLosses(losses: Losses): string {
  const [first] = losses;
  const where = losses.map((loss) => `${loss.strategy} at ${sizeOfLoss(loss)}${loss.gated ? '' : ' (not gated)'}`);
  const planted = plantedNote(first);
  return inert(`${first.id}${planted ? ` (${planted})` : ''} is lost under ${list(where)}. ${first.reason}`);
}

function alertOf(losses: Losses, ruleIndex: number): Sarif.Result {
  const [first] = losses;
  const fingerprint = createHash('sha256').update(`${first.file}\0${first.id}`).digest('hex').slice(0, 16);
  return {
    ruleId: ruleIdOf(first),
    ruleIndex,
    level: levelOf(first),
    // In a SARIF message, brackets make links and braces make placeholders.
    message: {
      text: describeLosses(losses)
        .replace(/[\\[\]]/g, '\\$&')
        .replace(/[{}]/g, '$&$&'),
    },
    locations: [physical(first.location)],
    relatedLocations: [{ id: 1, ...physical(first.declaredAt), message: { text: 'The invariant' } }],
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
