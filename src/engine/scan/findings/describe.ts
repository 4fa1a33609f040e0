// What every finding says of its text and its agents.
import { rulesIn } from '../../../rules/find/find.js';
import { plainText } from '../../../rules/plain-text.js';
import { Coverage } from '../../../text/coverage.js';
import { groupBy, uniqueBy } from '../../../text/groups.js';
import { passagesOf } from '../../../text/passages.js';
import { list, shorten } from '../../../text/phrases.js';
import { lineAt, type Span, textOf } from '../../../text/source.js';
import type { Delivery } from '../../deliver/deliveries.js';
import { fragmentsOf } from '../../deliver/fragments.js';
import { bytesIn } from '../../deliver/known-text.js';
import type { Finding } from '../report.js';

export const MAX_TEXT_LENGTH = 600;
const MAX_START_LENGTH = 200;
const MAX_HEADINGS = 8;
const MAX_RULES = { named: 3, folded: 200 };

type Place = Pick<Finding, 'file' | 'line' | 'endLine'>;

/** From the first to the last of some spans of one file. */
export function placeOf(spans: Span[]): Place {
  const visible = spans.filter((span) => /\S/.test(textOf(span)));
  const [first, last] = [visible[0], visible.at(-1)];
  if (!first || !last) return { file: spans[0]?.source.file ?? '', line: 1, endLine: 1 };
  return {
    file: first.source.file ?? '',
    line: lineAt(first.source, first.start + textOf(first).search(/\S/)),
    endLine: lineAt(last.source, last.start + textOf(last).trimEnd().length - 1),
  };
}

/** File by file, in order, and no text twice. */
export function byFile(spans: Span[]): Span[][] {
  return groupBy(spans, ({ source }) => source.file ?? '').map((own) => {
    const { source } = own[0];
    return new Coverage(own).partsOf({ source, start: 0, end: source.text.length });
  });
}

/** From the start of the sentence, since a cap can fall inside a word. */
export function startOf(spans: Span[]): string {
  const [first] = fragmentsOf(spans.slice(0, 1));
  if (!first) return '';
  const end = Math.min(first.start + MAX_TEXT_LENGTH, Math.max(first.end, spans[0]?.end ?? 0));
  return shorten(textOf({ ...first, end }), MAX_START_LENGTH);
}

export { bytesIn };

/** A text of the root reaches the agents in every folder, and is reported for the first. */
export function nearest(starts: Delivery[]): Delivery[] {
  const own = starts.filter(({ cwd }) => cwd === starts[0]?.cwd);
  return uniqueBy(own, ({ agent }) => agent.id);
}

export const agentsOf = (starts: Delivery[]): Pick<Finding, 'agents' | 'cwd'> => ({
  agents: nearest(starts).map(({ agent }) => agent.id),
  cwd: starts[0]?.cwd ?? '.',
});

export function namesOf(starts: Delivery[]): string {
  const names = list(nearest(starts).map(({ agent }) => agent.name));
  const cwd = starts[0]?.cwd ?? '.';
  return cwd === '.' ? names : `${names}, started in ${cwd}`;
}

/** What is in the text of one finding. `own` is the part in the finding's file. */
export function contentsOf(own: Span[], others: Span[][] = [], bytes = bytesIn(own)) {
  const found = [...own, ...others.flat()].flatMap(rulesIn).filter(({ isDoubtful }) => !isDoubtful);
  const rules = uniqueBy(found, ({ text }) => text)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_RULES.folded)
    .map(({ span, text }) => ({
      file: span.source.file ?? '',
      line: lineAt(span.source, span.start),
      text: shorten(text, MAX_TEXT_LENGTH),
    }));
  const named = rules.filter(({ file }) => file === own[0]?.source.file).slice(0, MAX_RULES.named);
  return {
    dangerous: found.some(({ isDangerous }) => isDangerous),
    lost: own[0]
      ? {
          bytes,
          headings: headingsIn(own),
          rules: named.map(({ line, text }) => ({ line, text })),
        }
      : null,
    rules,
    ...(others.length > 0 && { also: others.map(placeOf) }),
  };
}

function headingsIn(spans: Span[]): string[] {
  const lost = new Coverage(spans);
  const headings = passagesOf((spans[0] as Span).source).filter(
    (passage) => passage.block.kind === 'heading' && lost.partsOf(passage).length > 0,
  );
  // Where there are too many, the outer ones say more about the whole.
  const outermost = headings.toSorted((a, b) => a.block.depth - b.block.depth);
  const chosen = new Set(outermost.slice(0, MAX_HEADINGS));
  return headings
    .filter((heading) => chosen.has(heading))
    .map((heading) => shorten(plainText(heading), MAX_START_LENGTH));
}
