import { explanation } from '../../compaction/explanation.js';
import { keepEnds } from '../../compaction/session/history.js';
import type { MessageCut } from '../../compaction/session/policy.js';
import { amount } from '../../config/options.js';
import type { FileSource } from '../../repository/tree.js';
import { number } from '../../text/phrases.js';
import { lineAt, type Span, textOf } from '../../text/source.js';
import { bodyOf } from '../loading/front-matter.js';
import type { Loader } from '../loading/loader.js';
import { configsOf } from './options.js';

interface Limits {
  lines: number;
  bytes: number;
}

const inWords = ({ lines, bytes }: Limits) => `${number(lines)} lines or ${number(bytes)} bytes`;

const skillTooLong = explanation('skill-past-output-cap', (data: Limits & { file: string }) => ({
  reason: `When ${data.file} is called, OpenCode 2 sends only its first ${inWords(data)}.`,
  fix: 'Shorten the skill, or raise `max_lines` and `max_bytes` of `tool_output` in opencode.json.',
}));

/** The last file that has `tool_output` gives both limits. */
function limitsOf(loader: Loader): Limits {
  const { settings } = loader;
  const last = configsOf(loader)
    .filter((file) => settings.peek(file, 'tool_output'))
    .slice(-1);
  return {
    lines: settings.get(last, 'tool_output.max_lines', amount) ?? 2000,
    bytes: settings.get(last, 'tool_output.max_bytes', amount) ?? 51_200,
  };
}

/** How many of the first lines fit. It never sends part of one. */
function linesWithin(lines: string[], limits: Limits): number {
  let bytes = -1;
  const over = lines.findIndex((line, index) => {
    bytes += Buffer.byteLength(line) + 1;
    return index >= limits.lines || bytes > limits.bytes;
  });
  return over < 0 ? lines.length : over;
}

const lengthOfFirst = (count: number, text: string): number =>
  text.split('\n', count).join('\n').length;

export function toolOutputCap(loader: Loader): MessageCut {
  const limits = limitsOf(loader);
  return {
    description: `keeps the first ${inWords(limits)} of a tool's output.`,
    cut(message) {
      const text = message.spans.map(textOf).join('');
      return keepEnds(message, lengthOfFirst(linesWithin(text.split('\n'), limits), text), 0);
    },
  };
}

/** A skill arrives as a tool's output, under a heading with its name. Returns the part that does. */
export function capSkill(loader: Loader, source: FileSource, name: string): Span {
  const { file, text } = source;
  const limits = limitsOf(loader);
  const heading = [`<skill_content name="${name}">`, `# Skill: ${name}`, ''];
  const bodyStart = text.length - textOf(bodyOf(source)).trimStart().length;
  const linesBefore = lineAt(source, bodyStart) - 1;
  // Carriage returns count.
  const saved = Buffer.from(source.bytes).toString().trimEnd().split('\n');
  const output = [...heading, ...saved.slice(linesBefore)];
  const sent = linesWithin(output, limits);
  if (sent === output.length) return { source, start: 0, end: text.length };

  const end = lengthOfFirst(linesBefore + Math.max(0, sent - heading.length), text);
  const why = skillTooLong({ ...limits, file });
  const used = Buffer.byteLength(output.join('\n'));
  // Where the limit on lines comes first, the bytes of those lines are all that it takes.
  const limit =
    sent < limits.lines ? limits.bytes : Buffer.byteLength(output.slice(0, sent).join('\n'));
  const cap = { files: [file], used, limit, unit: 'bytes' as const, whenExceeded: why };
  loader.cut({ source, start: end, end: text.length }, why, cap);
  return { source, start: 0, end };
}
