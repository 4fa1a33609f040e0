import type { Report, TestChange } from '../engine/report/report.js';
import { groupBy } from '../text/groups.js';
import { inert, quote } from '../text/phrases.js';
import { codeOfChange, codeOfLoss } from './findings/codes.js';
import type { FormatOptions } from './format.js';
import { type Alert, toSarif } from './sarif-log.js';
import { scanAlerts } from './scan/sarif.js';
import {
  blockingFirst,
  byInvariant,
  isOpenDoubt,
  lossesOf,
  type ResultGroup,
} from './selection.js';
import { changeInOneLine, changeTitle, fixForChange } from './wording/change.js';
import { withRemarks } from './wording/joining.js';
import { levelOf, lossClaim, lossTitle, plantedNote, whyInOneLine } from './wording/result.js';

export const DEFAULT_CATEGORY = 'compaction-guard';

const keyOf = ({ file, id }: { file: string; id: string }): string[] =>
  file === 'invariants.yaml' ? [id] : [file, id];

export function formatSarif(report: Report, options: FormatOptions): string {
  // GitHub ignores SARIF's suppressions, so what is waived is left out.
  const lost = byInvariant(lossesOf(report).filter((loss) => !loss.waiver));
  const weakened = groupBy(
    blockingFirst(report.changes).filter((change) => change.blocking || isOpenDoubt(change)),
    (change) => keyOf(change).join('\0'),
  );
  const scanned = report.scan ? scanAlerts(report.scan) : [];
  const alerts = [...weakened.map(weakeningAlert), ...lost.map(lossAlert), ...scanned];
  return toSarif(alerts, options.category ?? DEFAULT_CATEGORY);
}

/** Stands alone as a title: GitHub often shows only the first sentence. */
export function describeLosses(losses: ResultGroup): string {
  const [first] = losses;
  const subject = withRemarks(first.id, [plantedNote(first)]);
  return inert(`${lossClaim(subject, losses)}. ${whyInOneLine(first)}`);
}

/** `losses` are one invariant's, the most urgent first. */
function lossAlert(losses: ResultGroup): Alert {
  const [loss] = losses;
  // A pull request shows only the alerts that are on its added lines.
  const onCause = loss.cause?.addedLines ? loss.cause.location : undefined;
  const rule = { label: 'The rule', at: loss.location };
  const invariant = { label: 'The invariant', at: loss.declaredAt };
  const demand = `The rule ${quote(loss.instruction)} must reach the model for the whole run.`;
  return {
    key: keyOf(loss),
    name: loss.id,
    title: lossTitle(loss),
    description: loss.instruction,
    code: codeOfLoss(loss),
    help: `${demand} ${loss.fix ?? ''}`,
    message: describeLosses(losses),
    level: levelOf(loss),
    isSevere: loss.blocking && loss.severity === 'critical',
    location: onCause ?? loss.location,
    related: onCause ? [rule, invariant] : [invariant],
  };
}

function weakeningAlert(changes: [TestChange, ...TestChange[]]): Alert {
  const [{ id, severity, location, blocking }] = changes;
  const title = changeTitle(changes[0]);
  const message = [`${title}.`, ...changes.map(changeInOneLine)].join(' ');
  return {
    key: [...keyOf(changes[0]), 'weakened'],
    name: id,
    title,
    description: title,
    code: codeOfChange(changes[0]),
    help: [...new Set(changes.map(fixForChange))].join(' '),
    message,
    level: blocking ? 'error' : 'warning',
    isSevere: severity === 'critical',
    location,
    related: [],
  };
}
