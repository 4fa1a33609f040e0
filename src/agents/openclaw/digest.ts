import type { FileSource } from '../../repository/tree.js';
import { fold } from '../../text/folded-text.js';
import { lineStarts, type Span, textOf } from '../../text/source.js';

const LIST_OR_HEADING = /^(?:#{1,6}|[-*+]|\d+[.)]) \S/;
const FENCE = /^(?:```|~~~)/;
const HIGH_PRIORITY =
  /\b(?:AGENTS\.md|scoped|required|must|never|do not|before subtree|security|secret|credential)\b|🔴|禁止|嚴禁|不得|絕不|絕對不|切勿/iu;
const ORDINARY =
  /\b(?:owner|test|validation|command|commit|push|github|pr)\b|必須|務必|一律|紅線/iu;

interface Candidate {
  spans: Span[];
  length: number;
  isUrgent: boolean;
}

export interface Digest {
  spans: Span[];
  length: number;
  omitted: number;
}

/** The lines of an oversized AGENTS.md that OpenClaw picks out: urgent ones first, each group in file order. */
export function digestOf(source: FileSource, budget: number, maxLineLength: number): Digest {
  const candidates = candidatesOf(source, maxLineLength);
  const chosen = new Set<Candidate>();
  let length = 0;
  for (const candidate of candidates.toSorted((a, b) => Number(b.isUrgent) - Number(a.isUrgent))) {
    const cost = candidate.length + Math.min(1, chosen.size);
    if (length + cost > budget) continue;
    chosen.add(candidate);
    length += cost;
  }
  return {
    spans: candidates.filter((one) => chosen.has(one)).flatMap(({ spans }) => spans),
    length,
    omitted: candidates.length - chosen.size,
  };
}

function candidatesOf(source: FileSource, maxLineLength: number): Candidate[] {
  const candidates: Candidate[] = [];
  let above: { span: Span; text: string } | undefined;
  lineStarts(source).forEach((start, index, starts) => {
    const line = clipped(
      { source, start, end: (starts[index + 1] ?? source.text.length + 1) - 1 },
      maxLineLength,
    );
    const isUrgent = HIGH_PRIORITY.test(line.text);
    const isBreak = line.text === '' || FENCE.test(line.text);
    const isCandidate =
      !isBreak && (isUrgent || LIST_OR_HEADING.test(line.text) || ORDINARY.test(line.text));
    if (isCandidate) {
      const spans = above ? [above.span, line.span] : [line.span];
      candidates.push({
        spans,
        length: line.text.length + (above ? above.text.length + 1 : 0),
        isUrgent,
      });
    }
    above = isBreak || isCandidate ? undefined : line;
  });
  return candidates;
}

/** A line with its white space collapsed, cut to a length. */
function clipped(line: Span, maxLength: number): { span: Span; text: string } {
  const raw = textOf(line);
  const { text, original } = fold(raw, /\s+/g, (gap, at) =>
    at === 0 || at + gap.length === raw.length ? '' : ' ',
  );
  if (text.length <= maxLength) return { span: line, text };
  return {
    span: { ...line, end: line.start + original({ start: 0, end: maxLength - 1 }).end },
    text: `${text.slice(0, maxLength - 1)}…`,
  };
}
