import type { Hover, Position } from 'vscode-languageserver';
import type { Analysis } from '../../engine/editor/analyse.js';
import { type Arrival, arrivalsOf, isInstructionFile } from '../../engine/editor/arrivals.js';
import { isGatedLoss } from '../../engine/report/report.js';
import { code, plain, prose } from '../../reports/formats/markdown-text.js';
import { byCause } from '../../reports/selection.js';
import { joinPresent } from '../../reports/wording/joining.js';
import { lossLabel, notesOn } from '../../reports/wording/result.js';
import { textFileIn } from '../../repository/checkout.js';
import { type Passage, passagesOf } from '../../text/passages.js';
import { lineAt, overlaps } from '../../text/source.js';
import type { Guarded } from './invariant-marks.js';
import { offsetAt, rangeOf } from './ranges.js';
import type { View } from './view.js';

const WHEN = { always: 'always', 'on-demand': 'on demand', never: 'never' };

/** The sentence under the cursor or, for one on a list's dash, the first on its line. */
export function sentenceAt(
  { project }: Analysis,
  file: string,
  position: Position,
): Passage | undefined {
  const source = textFileIn(project.tree, file);
  if (!source) return undefined;
  const offset = offsetAt(source, position);
  const next = passagesOf(source).find(({ end }) => end >= offset);
  const isHere = next && lineAt(source, next.start) <= position.line + 1;
  return isHere ? next : undefined;
}

/** The invariant whose entry in an invariants file holds this line. */
export function invariantAt(
  { guarded, analysis }: View,
  file: string,
  { line }: Position,
): Guarded | undefined {
  const found = guarded.findLast(
    ({ invariant: { at } }) => at.file === file && at.line <= line + 1,
  );
  const lines = textFileIn(analysis.project.tree, file)?.text.split('\n') ?? [];
  const hasLeftList = lines
    .slice(found?.invariant.at.line, line + 1)
    .some((text) => /^\w/.test(text));
  return hasLeftList ? undefined : found;
}

export function hoverAt(view: View, file: string, position: Position): Hover | null {
  const { analysis } = view;
  const declared = invariantAt(view, file, position);
  if (declared) return { contents: markdown([resultsOf(declared)]) };

  const sentence = sentenceAt(analysis, file, position);
  if (!sentence) return null;
  const guards = view.guarded.filter(({ spans }) => spans.some((span) => overlaps(span, sentence)));
  const isRead = isInstructionFile(analysis.survey, sentence.source);
  const arrivals = isRead ? arrivalsOf(analysis.survey, sentence) : [];
  if (guards.length + arrivals.length === 0) return null;
  const parts = [arrivals.map(arrivalLine).join('\n'), ...guards.map(resultsOf)];
  return { contents: markdown(parts), range: rangeOf(sentence) };
}

const markdown = (parts: string[]) => ({
  kind: 'markdown' as const,
  value: joinPresent(parts, '\n\n'),
});

function arrivalLine({ delivery: { agent, cwd }, when, why, headroom }: Arrival): string {
  const who = cwd === '.' ? agent.name : `${agent.name}, started in ${cwd}`;
  const room = headroom && headroom.amount >= 0 && `It is ${headroom.message.toProse()}.`;
  const reason = when !== 'always' && why?.toProse();
  return `- **${plain(who)}**: ${WHEN[when]}. ${prose(joinPresent([reason, room], ' '))}`.trimEnd();
}

function resultsOf({ suite, invariant, rows }: Guarded): string {
  const title = `Guarded as ${code(invariant.id)} (${invariant.severity}) in ${plain(suite.file)}`;
  const passes = rows.filter(({ result }) => result.passed).map(({ result }) => result.strategy);
  const failed = rows.map(({ result }) => result).filter(({ passed }) => !passed);
  const losses = byCause(failed).map((group) => {
    const [loss] = group;
    const strategies = group.map(({ strategy }) => strategy).join(', ');
    // A loss that counts has a diagnostic, which gives its reason.
    const remarks = [!isGatedLoss(loss) && loss.reason, ...notesOn(loss)];
    return joinPresent([`${strategies}: ${lossLabel(loss)}.`, ...remarks], ' ');
  });
  const lines = [
    ...losses.map((text) => `- ✗ ${prose(text)}`),
    passes.length > 0 && `- ✓ ${plain(passes.join(', '))}`,
  ];
  return joinPresent([title, ...lines], '\n');
}
