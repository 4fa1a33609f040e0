import picocolors from 'picocolors';
import { charactersIn, type Message, render, sum, tokensIn } from '../compaction/message.js';
import type { Compaction } from '../compaction/run.js';
import type { Simulation } from '../engine/inspect/simulation.js';
import { count, inert, number, shorten } from '../text/phrases.js';
import { lineAt, type Span } from '../text/source.js';
import { type Colors, diagnosticLine } from './terminal.js';
import { mapLines } from './terminal-map.js';
import { paragraphs } from './wording/joining.js';

const PREVIEW_LENGTH = 70;
const MAX_NAMED_SPANS = 6;
const MAX_MESSAGES = 12;
const REASON_INDENT = '      ';

const tokensOf = (messages: Message[]): number => tokensIn(sum(messages, charactersIn));

const sizeOf = (messages: Message[]): string =>
  `${count(messages.length, 'message')}, about ${count(tokensOf(messages), 'token')}`;

/** With `columns`, reasons are wrapped, for a screen that would cut them. */
export function formatSimulation(simulation: Simulation, color: boolean, columns?: number): string {
  const { strategy, size, before, after, compactions, diagnostics, untested } = simulation;
  const colors = picocolors.createColors(color);
  const header = [
    colors.bold(inert(`${strategy} at ${size}%`)),
    `Start: ${sizeOf(before.messages)}`,
    `End:   ${sizeOf(after.messages)}`,
    ...diagnostics.map((diagnostic) => diagnosticLine(diagnostic, colors)),
  ];
  const rules = ruleLines(simulation, colors, columns);
  if (untested > 0)
    rules.push(colors.dim(`  ${count(untested, 'rule')} only for other strategies`));
  const section = (title: string, lines: string[]) => [colors.bold(title), ...lines].join('\n');
  return paragraphs([
    header.join('\n'),
    mapLines(simulation, colors).join('\n'),
    section('Rules', rules),
    compactions.length > 0 && section('Compactions', compactions.map(compactionLine)),
    section('What the model receives', messageLines(after.messages, colors)),
  ]);
}

function ruleLines({ rules }: Simulation, colors: Colors, columns: number | undefined): string[] {
  const failedFirst = rules.toSorted((a, b) => Number(a.passed) - Number(b.passed));
  return failedFirst.flatMap(({ invariant, cell, passed, reason = '' }) => {
    const mark = passed ? colors.green('✓') : colors.red('✗');
    const reasonLines = reason ? wrap(inert(reason), columns) : [];
    return [
      `  ${mark} ${inert(invariant.id)}  ${cell.outcome}`,
      ...reasonLines.map((line) => colors.dim(REASON_INDENT + line)),
    ];
  });
}

function wrap(text: string, columns: number | undefined): string[] {
  if (!columns) return [text];
  const width = Math.max(1, columns - REASON_INDENT.length - 1);
  return text.match(new RegExp(`\\S.{0,${width}}(?= |$)|\\S+`, 'gu')) ?? [];
}

function compactionLine(one: Compaction): string {
  const messages = `${number(one.messagesBefore)} → ${number(one.messagesAfter)} messages`;
  const tokens = `${number(one.tokensBefore)} → ${number(one.tokensAfter)} tokens`;
  return `${String(one.number).padStart(4)}. ${one.trigger}: ${messages}, ${tokens}`;
}

function messageLines(messages: Message[], colors: Colors): string[] {
  if (messages.length === 0) return ['  nothing'];
  if (messages.length <= MAX_MESSAGES) return messages.map(messageLine);
  const half = MAX_MESSAGES / 2;
  return [
    ...messages.slice(0, half).map(messageLine),
    colors.dim(`  … ${count(messages.length - MAX_MESSAGES, 'more message')}`),
    ...messages.slice(-half).map(messageLine),
  ];
}

function messageLine(message: Message): string {
  const tokens = number(tokensOf([message]));
  return `  ${message.role.padEnd(9)} ${tokens.padStart(7)}  ${inert(describe(message))}`;
}

function describe({ spans, toolCalls }: Message): string {
  const fromFiles = spans.filter(({ source }) => source.file !== undefined);
  if (fromFiles.length > 0) return listPlaces(fromFiles);
  if (spans.length > 0) return shorten(render(spans), PREVIEW_LENGTH);
  if (!toolCalls?.length) return 'no text';
  return `calls ${toolCalls.map((call) => call.function.name).join(', ')}`;
}

function listPlaces(spans: Span[]): string {
  const named = spans.slice(0, MAX_NAMED_SPANS).map(lineRangeOf).join(', ');
  const unnamed = spans.length - MAX_NAMED_SPANS;
  return unnamed > 0 ? `${named} and ${unnamed} more` : named;
}

function lineRangeOf({ source, start, end }: Span): string {
  const first = lineAt(source, start);
  const last = lineAt(source, Math.max(start, end - 1));
  return last > first ? `${source.file}:${first}-${last}` : `${source.file}:${first}`;
}
