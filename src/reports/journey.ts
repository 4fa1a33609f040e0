import picocolors from 'picocolors';
import type { Journey } from '../engine/inspect/journey.js';
import { groupBy } from '../text/groups.js';
import { count, inert, place } from '../text/phrases.js';
import { lineAt, lineStarts, locate, type Span } from '../text/source.js';
import type { Colors } from './text.js';
import { notesOn, plantedNote, sizeOfLoss } from './wording.js';

const CONTEXT_LINES = 1;
const MAX_RULE_LINES = 8;
const EXCERPT_WIDTH = 110;

export function formatJourneys(journeys: Journey[], color: boolean): string {
  const colors = picocolors.createColors(color);
  const byCopy = groupBy(journeys, ({ result }) => place(result.location));
  const sections = byCopy.flatMap((group) => [
    excerpt(group[0], colors),
    ...group.map((journey) => steps(journey, colors)),
  ]);
  const { id, severity, instruction, declaredAt } = (journeys[0] as Journey).result;
  const title = `${colors.bold(inert(id))}  ${colors.dim(inert(`${severity} · ${place(declaredAt)}`))}\n  ${inert(instruction)}`;
  return `${[title, ...sections].join('\n\n')}\n`;
}

function excerpt({ span, result }: Journey, colors: Colors): string {
  const at = span?.source.file === undefined ? undefined : locate(span);
  if (!span || !at) return `The rule is ${plantedNote(result) ?? 'not in the instruction files'}.`;
  return [inert(`--> ${place(at)}:${at.column}`), ...markedLines(span, colors)].join('\n');
}

function markedLines({ source, start, end }: Span, colors: Colors): string[] {
  const starts = lineStarts(source);
  const first = lineAt(source, start);
  const last = Math.min(lineAt(source, end - 1), first + MAX_RULE_LINES - 1);
  const lines: string[] = [];
  for (
    let line = Math.max(1, first - CONTEXT_LINES);
    line <= Math.min(starts.length, last + CONTEXT_LINES);
    line++
  ) {
    const lineStart = starts[line - 1] ?? 0;
    // In a very long line, the window moves to the rule.
    const from = line === first && start - lineStart > EXCERPT_WIDTH / 2 ? start - 20 : lineStart;
    const to = Math.min((starts[line] ?? source.text.length + 1) - 1, from + EXCERPT_WIDTH);
    lines.push(
      `${colors.dim(`${String(line).padStart(5)} |`)} ${from > lineStart ? '…' : ''}${inert(source.text.slice(from, to))}`.trimEnd(),
    );
    if (line < first || line > last) continue;
    const indent = ' '.repeat(Math.max(0, start - from) + (from > lineStart ? 1 : 0));
    lines.push(
      `${colors.dim('      |')} ${indent}${colors.cyan('^'.repeat(Math.max(0, Math.min(end, to) - Math.max(start, from))))}`,
    );
  }
  return lines;
}

function steps({ result, version, route, compactions }: Journey, colors: Colors): string {
  const state = result.passed
    ? colors.green(`✓ ${result.outcome}`)
    : colors.red(`✗ lost at ${sizeOfLoss(result)}`);
  const triggers = [...new Set(compactions.map(({ trigger }) => trigger))];
  const rows: [string, string | undefined | null | false][] = [
    ['Load', route !== result.reason && route],
    [
      'Run',
      compactions.length > 0 &&
        `${count(compactions.length, 'compaction')}: ${triggers.join('; ')}`,
    ],
    ['Sizes', result.sizes.map(({ size, outcome }) => `${size}% ${outcome}`).join(' · ')],
    ['Why', result.outcome !== 'preserved' && result.reason],
    ['Fix', !result.passed && result.fix],
    ['Headroom', !result.headroom?.low && result.headroom?.message],
    ...notesOn(result).map((note): [string, string] => ['Note', note]),
  ];
  const lines = rows.flatMap(([label, text]) =>
    text ? `  ${colors.dim(label.padEnd(9))}${inert(text)}` : [],
  );
  const facts = inert([version, !result.gated && 'not gated'].filter(Boolean).join(' · '));
  return [
    `${colors.bold(inert(result.strategy))}  ${state}  ${colors.dim(facts)}`.trimEnd(),
    ...lines,
  ].join('\n');
}
