// The results of one invariants file in a terminal: each cause once, the most urgent first.

import { isGatedLoss, type Result, type SuiteSummary } from '../engine/report/report.js';
import { groupBy } from '../text/groups.js';
import { inert, place } from '../text/phrases.js';
import { codeOfLoss } from './findings/codes.js';
import { byCause, type ResultGroup, sharingCause, urgentFirst } from './selection.js';
import type { Colors } from './terminal.js';
import { joinPresent, present, withRemarks } from './wording/joining.js';
import {
  ampleHeadroom,
  budgetAt,
  capitalised,
  decidingScore,
  lossLabel,
  notesOn,
  plantedNote,
  sampleLines,
  statusOf,
  strategiesOf,
  whyLost,
} from './wording/result.js';
import { rewordingLines } from './wording/rewording.js';

const MAX_ID_COLUMN = 36;
export const DETAIL_INDENT = '      ';

interface Table {
  suite: SuiteSummary;
  idWidth: number;
  colors: Colors;
}

export function resultSections(suite: SuiteSummary, results: Result[], colors: Colors): string[] {
  const longestId = results.reduce((longest, { id }) => Math.max(longest, id.length), 0);
  const table = { suite, colors, idWidth: Math.min(MAX_ID_COLUMN, longestId) };
  const losses = byCause(results.filter(({ passed }) => !passed).sort(urgentFirst));
  const passes = groupBy(
    results.filter(({ passed }) => passed),
    (one) =>
      JSON.stringify([
        one.id,
        stateOfPass(one),
        one.location,
        one.change,
        one.samples && one.strategy,
      ]),
  );
  return [
    sharingCause(losses)
      .flatMap((rules) => lossLines(rules, table))
      .join('\n'),
    passes.flatMap((group) => passLines(group, table)).join('\n'),
  ];
}

const indented = (lines: string[]): string[] => lines.map((line) => DETAIL_INDENT + inert(line));

/** `rules` are lost for one cause, which is said after the last of them. */
function lossLines(rules: [ResultGroup, ...ResultGroup[]], table: Table): string[] {
  const [[first]] = rules;
  const lines = rules.map((group) => {
    const [loss] = group;
    const paint = loss.blocking ? table.colors.red : table.colors.yellow;
    const code = codeOfLoss(loss);
    const state = capitalised(lossLabel(loss));
    return ruleLine(group, table, {
      mark: loss.blocking ? '✗' : '!',
      paint,
      state,
      facts: present([statusOf(loss), !state.toLowerCase().includes(code) && `[${code}]`]),
    });
  });
  // A loss that does not count gets no reason, so that those that do stand out.
  const isExplained = isGatedLoss(first) || first.outcome === 'unknown';
  const differs = rules.some(([{ reason }]) => reason !== first.reason);
  const details = present([
    isExplained && `${differs ? `These have one cause. For ${first.id}: ` : ''}${whyLost(first)}`,
    ...rewordingLines(first.rewording),
    ...new Set(rules.flatMap(([loss]) => notesOn(loss))),
    isGatedLoss(first) && first.fix && `Fix: ${first.fix}`,
  ]);
  return [...lines, ...indented(details)];
}

function stateOfPass({ outcome, holdsDownTo, sizes }: Result): string {
  const state = outcome === 'preserved' ? 'Preserved' : `Passes as ${outcome}`;
  if (holdsDownTo !== null) return withRemarks(state, [`holds down to ${holdsDownTo}%`]);
  const agrees = sizes.length > 1 && sizes.every((one) => one.outcome === outcome);
  return agrees ? `${state} at every size` : state;
}

function passLines(group: ResultGroup, table: Table): string[] {
  const [first] = group;
  const budgets = present(group.map((one) => budgetAt(one, one.sizes.at(-1)?.size ?? null)));
  const facts = [
    first.change === 'fixed' && 'fixed',
    ...new Set(group.map(ampleHeadroom)),
    budgets[0] && `down to ${budgets[0]}`,
  ];
  const look = {
    mark: '✓',
    paint: table.colors.green,
    state: stateOfPass(first),
    facts: present(facts),
  };
  const ofSamples = first.samples ? [first.reason, ...sampleLines(first)] : [];
  return [
    ruleLine(group, table, look),
    ...indented([...ofSamples, ...new Set(group.flatMap(notesOn))]),
  ];
}

interface Look {
  mark: string;
  paint(text: string): string;
  state: string;
  facts: string[];
}

function ruleLine(group: ResultGroup, { suite, idWidth, colors }: Table, look: Look): string {
  const [first] = group;
  const { mark, paint, state } = look;
  const facts = [
    strategiesOf(group, suite),
    place(first.location),
    plantedNote(first),
    ...look.facts,
    decidingScore(first),
  ];
  const about = colors.dim(inert(joinPresent(facts, ' · ')));
  return `  ${paint(mark)} ${inert(first.id).padEnd(idWidth)}  ${paint(state)}  ${about}`;
}
