import picocolors from 'picocolors';
import { charactersIn, type Message, render, sum, tokensIn } from '../compaction/message.js';
import type { Compaction } from '../compaction/run.js';
import type { Simulation } from '../engine/inspect/simulation.js';
import { outcomeOf } from '../engine/report/context-map.js';
import { count, inert, number, shorten } from '../text/phrases.js';
import { lineAt, type Span } from '../text/source.js';
import { type Colors, diagnosticLine } from './text.js';

const PREVIEW_LENGTH = 70;
const MAX_NAMED_SPANS = 6;
const MAX_MESSAGES = 12;
/** Shapes, so that the map reads without colour. */
const SHAPES = { preserved: '█', 'on-demand': '▄', summarized: '░', lost: '·' };
const MAP_INDENT = 8;
const REASON_INDENT = '      ';

const tokensOf = (messages: Message[]) => tokensIn(sum(messages, charactersIn));

/** With `columns`, reasons are wrapped, for a screen that would cut them. */
export function formatSimulation(simulation: Simulation, color: boolean, columns?: number): string {
  const { strategy, size, before, after, rules, compactions, diagnostics } = simulation;
  const colors = picocolors.createColors(color);
  const sizeOf = (messages: Message[]) =>
    `${count(messages.length, 'message')}, about ${count(tokensOf(messages), 'token')}`;
  const lossesFirst = [
    ...rules.filter(({ reason }) => reason),
    ...rules.filter(({ reason }) => !reason),
  ];
  const lines = [
    colors.bold(inert(`${strategy} at ${size}%`)),
    `Start: ${sizeOf(before.messages)}`,
    `End:   ${sizeOf(after.messages)}`,
    ...diagnostics.map((diagnostic) => diagnosticLine(diagnostic, colors)),
    '',
    ...mapLines(simulation, colors),
    colors.bold('Rules'),
    ...lossesFirst.flatMap(({ invariant, cell, reason }) => [
      `  ${reason ? colors.red('✗') : colors.green('✓')} ${inert(invariant.id)}  ${cell.outcome}`,
      ...(reason
        ? wrap(inert(reason), columns).map((part) => colors.dim(REASON_INDENT + part))
        : []),
    ]),
    '',
    ...(compactions.length > 0
      ? [colors.bold('Compactions'), ...compactions.map(compactionLine), '']
      : []),
    colors.bold('What the model receives'),
    ...messageLines(after.messages, colors),
  ];
  return `${lines.join('\n')}\n`;
}

function wrap(text: string, columns: number | undefined): string[] {
  if (!columns) return [text];
  const width = Math.max(1, columns - REASON_INDENT.length - 1);
  return text.match(new RegExp(`\\S.{0,${width}}(?= |$)|\\S+`, 'gu')) ?? [];
}

function mapLines({ map: { segments, rows }, rules }: Simulation, colors: Colors): string[] {
  if (segments.length === 0) return [];
  const line = (label: string, body: string) =>
    `${label.padStart(MAP_INDENT - 1)} ${body}`.trimEnd();
  const paints = {
    preserved: colors.green,
    'on-demand': colors.cyan,
    summarized: colors.yellow,
    lost: colors.red,
  };
  const draw = (fates: string) =>
    fates.replace(/(.)\1*/g, (run, letter) =>
      paints[outcomeOf(letter)](SHAPES[outcomeOf(letter)].repeat(run.length)),
    );
  const marks = Array.from(rows[0]?.fates ?? '', () => ' ');
  const cross = colors.red('✗');
  for (const { position, reason } of rules) {
    if (position !== null && marks[position] !== cross)
      marks[position] = reason ? cross : colors.green('✓');
  }
  const hasWork = rows.some(({ generatedTokens }) => generatedTokens > 0);
  const ruler = segments.map(({ buckets }, index) => `┌${index + 1}`.padEnd(buckets, '─')).join('');
  const key = Object.entries(SHAPES).map(([outcome, shape]) => `${shape} ${outcome}`);
  return [
    colors.bold('Context'),
    line('', `${ruler}${hasWork ? ' ┌work─────' : ''}`),
    ...rows.map(({ size, fates, generatedTokens }) =>
      line(
        `${size}%`,
        `${draw(fates)}${hasWork ? ` ${number(generatedTokens).padStart(10)}` : ''}`,
      ),
    ),
    line('rules', marks.join('')),
    colors.dim(line('', `${key.join('  ')}${hasWork ? '  (work in tokens)' : ''}`)),
    ...segments.map(({ label, tokens }, index) =>
      line(String(index + 1), `${inert(label)}, ${count(tokens, 'token')}`),
    ),
    '',
  ];
}

function compactionLine(one: Compaction): string {
  const change = (before: number, after: number, unit: string) =>
    `${number(before)} → ${number(after)} ${unit}`;
  const sizes = [
    change(one.messagesBefore, one.messagesAfter, 'messages'),
    change(one.tokensBefore, one.tokensAfter, 'tokens'),
  ];
  return `${String(one.number).padStart(4)}. ${one.trigger}: ${sizes.join(', ')}`;
}

function messageLines(messages: Message[], colors: Colors): string[] {
  const lineOf = (message: Message) =>
    `  ${message.role.padEnd(9)} ${number(tokensOf([message])).padStart(7)}  ${inert(describe(message))}`;
  if (messages.length <= MAX_MESSAGES)
    return messages.length > 0 ? messages.map(lineOf) : ['  nothing'];
  const half = MAX_MESSAGES / 2;
  const skipped = colors.dim(`  … ${count(messages.length - MAX_MESSAGES, 'more message')}`);
  return [...messages.slice(0, half).map(lineOf), skipped, ...messages.slice(-half).map(lineOf)];
}

function describe({ spans, toolCalls }: Message): string {
  const fromFiles = spans.filter(({ source }) => source.file !== undefined);
  if (fromFiles.length > MAX_NAMED_SPANS)
    return `${fromFiles.slice(0, MAX_NAMED_SPANS).map(linesOf).join(', ')} and ${fromFiles.length - MAX_NAMED_SPANS} more`;
  if (fromFiles.length > 0) return fromFiles.map(linesOf).join(', ');
  if (spans.length === 0)
    return toolCalls?.length
      ? `calls ${toolCalls.map((call) => call.function.name).join(', ')}`
      : 'no text';
  return shorten(render(spans), PREVIEW_LENGTH);
}

function linesOf({ source, start, end }: Span): string {
  const [first, last] = [lineAt(source, start), lineAt(source, Math.max(start, end - 1))];
  return `${source.file}:${first}${last > first ? `-${last}` : ''}`;
}
