// The findings of the matrix: the losses of invariants, and the changes to the test itself.
import type { Report, Result, TestChange } from '../../engine/report/report.js';
import { isGatedLoss } from '../../engine/report/report.js';
import { groupBy } from '../../text/groups.js';
import { quote, someOf } from '../../text/phrases.js';
import {
  byCause,
  byInvariant,
  causeKeyOf,
  lossesOf,
  needsDecision,
  type ResultGroup,
} from '../selection.js';
import { changeTitle, describeChange, fixForChange } from '../wording/change.js';
import { present, withRemarks } from '../wording/joining.js';
import * as wording from '../wording/result.js';
import { PLEASE_CONFIRM } from '../wording/rewording.js';
import { codeOfLoss, releasedCodeOfLoss } from './codes.js';
import type { Alert, Finding } from './finding.js';

const keyOf = ({ file, id }: { file: string; id: string }): string[] =>
  file === 'invariants.yaml' ? [id] : [file, id];

export function findingsOfTest(report: Report): Finding[] {
  const losses = lossesOf(report);
  // An invariant has one alert. GitHub ignores SARIF's suppressions, so what is waived has none.
  const unwaived = byInvariant(losses.filter(({ waiver }) => !waiver));
  const alerts = new Map(unwaived.map((all) => [all[0], alertOfLosses(all)]));
  const changes = report.changes.toSorted((a, b) => Number(b.blocking) - Number(a.blocking));
  const fixed = report.results.filter(({ change }) => change === 'fixed');
  return [
    ...changes.map((change) => findingOfChange(change, changes)),
    ...byCause(losses).map((group) => findingOfLoss(group, alerts.get(group[0]))),
    ...groupBy(fixed, ({ file, id, samples, strategy }) =>
      JSON.stringify([file, id, samples && strategy]),
    ).map(findingOfCure),
  ];
}

const claimOf = (losses: ResultGroup): string =>
  wording.lossClaim(withRemarks(losses[0].id, [wording.plantedNote(losses[0])]), losses);

function standingOf(loss: Result): Finding['standing'] {
  if (!needsDecision(loss)) return 'known';
  const isTolerated = loss.severity === 'warning' || loss.rewording?.letThrough;
  const isOnlyReworded = loss.unsure && isTolerated && !loss.rewording?.lossIfSame;
  return isOnlyReworded && !loss.blocking ? 'open' : 'news';
}

/** `results` are those of one invariant, with one cause. */
export function findingOfLoss(results: ResultGroup, alert?: Alert): Finding {
  const [loss] = results;
  const level = isGatedLoss(loss) ? 'warning' : 'note';
  return {
    code: codeOfLoss(loss),
    releasedCode: releasedCodeOfLoss(loss),
    level: loss.blocking ? 'error' : level,
    standing: standingOf(loss),
    subject: loss.id,
    state: wording.lossLabel(loss),
    facts: present([
      someOf(results.map(({ strategy }) => strategy)),
      wording.plantedNote(loss),
      wording.statusOf(loss),
      wording.decidingScore(loss),
    ]),
    title: wording.lossTitle(loss),
    claim: claimOf(results),
    locations: { subject: loss.location, cause: loss.cause, invariant: loss.declaredAt },
    reason: wording.whyLost(loss),
    notes: wording.notesOn(loss),
    affected: [],
    fix: loss.fix,
    wordings: loss.rewording,
    change: loss.waiver ? 'waived' : loss.change,
    causeKey: causeKeyOf(results),
    alert,
    results,
  };
}

function alertOfLosses(losses: ResultGroup): Alert {
  const [loss] = losses;
  return {
    key: keyOf(loss),
    name: loss.id,
    description: loss.instruction,
    help: `The rule ${quote(loss.instruction)} must reach the model for the whole run. ${loss.fix ?? ''}`,
    claim: claimOf(losses),
    isSevere: loss.blocking && loss.severity === 'critical',
  };
}

function findingOfCure(results: ResultGroup): Finding {
  const [{ samples, reason, location }] = results;
  return {
    ...findingOfLoss(results),
    standing: 'fixed',
    state: 'fixed',
    facts: [someOf(results.map(({ strategy }) => strategy))],
    locations: { subject: location },
    // What a new summary prompt or model has gained.
    reason: samples ? reason : '',
    notes: [],
    fix: null,
    causeKey: undefined,
  };
}

const hasAlert = ({ blocking, unsure, waiver }: TestChange): boolean =>
  blocking || (unsure && waiver === null);

export function findingOfChange(change: TestChange, all: TestChange[] = []): Finding {
  const { id, file, kind, unsure, blocking, waiver, severity } = change;
  const needsFix = hasAlert(change) || (kind === 'weakened' && waiver === null);
  const code = unsure ? 'unsure' : 'weakened';
  const level = needsFix ? 'warning' : 'note';
  const title = changeTitle(change);
  const alerted = all.filter((one) => one.file === file && one.id === id && hasAlert(one));
  const alert: Alert = {
    key: [...keyOf(change), 'weakened'],
    name: id,
    description: title,
    help: [...new Set(alerted.map(fixForChange))].join(' '),
    claim: [`${title}.`, ...alerted.slice(1).map(({ message }) => message)].join(' ').slice(0, -1),
    isSevere: severity === 'critical',
  };
  return {
    code,
    releasedCode: code,
    level: blocking ? 'error' : level,
    standing: kind === 'reworded' && !blocking ? 'open' : 'news',
    subject: id,
    state: unsure ? PLEASE_CONFIRM : STATES[kind],
    facts: [],
    title,
    claim: title,
    locations: { subject: change.location },
    reason: describeChange(change),
    notes: [],
    affected: [],
    fix: needsFix ? fixForChange(change) : null,
    wordings: change.rewording,
    change: waiver === null ? 'new' : 'waived',
    alert: alerted[0] === change ? alert : undefined,
    testChange: change,
  };
}

const STATES: Record<TestChange['kind'], string> = {
  weakened: 'weakened',
  reworded: 'reworded',
  accepted: 'accepted',
  waiver: 'under a new waiver',
  judge: 'under another judge',
  recording: 'recorded anew',
};
