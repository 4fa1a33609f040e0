import { rulesIn, type StatedRule } from '../../rules/find/find.js';
import { plainText } from '../../rules/plain-text.js';
import { Coverage } from '../../text/coverage.js';
import { uniqueBy } from '../../text/groups.js';
import { passagesOf } from '../../text/passages.js';
import { lines, list, shorten, size } from '../../text/phrases.js';
import { lineAt, overlaps, type Span, textOf } from '../../text/source.js';
import type { Delivery } from '../deliver/deliveries.js';
import { fragmentsOf } from '../deliver/fragments.js';
import { ACCEPT_MARKER } from '../deliver/losses/cuts.js';
import { describeCause } from '../report/to-result.js';
import type { ComparedLoss } from './compare/compare-losses.js';
import type { RuleChange } from './compare/rule-changes.js';
import { excerptOf } from './excerpt.js';
import type { Finding } from './report.js';

const MAX_TEXT_LENGTH = 600;
const MAX_START_LENGTH = 200;
const MAX_HEADINGS = 8;
const MAX_RULES = 3;

function extentOf(spans: Span[]): Pick<Finding, 'line' | 'endLine'> {
  const visible = spans.filter((span) => /\S/.test(textOf(span)));
  const [first, last] = [visible[0], visible.at(-1)];
  if (!first || !last) return { line: 1, endLine: 1 };
  return {
    line: lineAt(first.source, first.start + textOf(first).search(/\S/)),
    endLine: lineAt(last.source, last.start + textOf(last).trimEnd().length - 1),
  };
}

/** From the start of the sentence, since a cap can fall inside a word. */
function startOf(spans: Span[]): string {
  const [first] = fragmentsOf(spans.slice(0, 1));
  if (!first) return '';
  const end = Math.min(first.start + MAX_TEXT_LENGTH, Math.max(first.end, spans[0]?.end ?? 0));
  return shorten(textOf({ ...first, end }), MAX_START_LENGTH);
}

const idsOf = (starts: Delivery[]): string[] => starts.map(({ agent }) => agent.id);

function namesOf(starts: Delivery[]): string {
  const names = list(starts.map(({ agent }) => agent.name));
  const cwd = starts[0]?.cwd ?? '.';
  return cwd === '.' ? names : `${names}, started in ${cwd}`;
}

/** `losses` are the same text, lost in the same way by several agents. */
type SameLoss = [ComparedLoss, ...ComparedLoss[]];

const bytesIn = (spans: Span[]): number =>
  spans.reduce((sum, span) => sum + Buffer.byteLength(textOf(span)), 0);

/** An editor needs only this of a finding, and it takes no reading of the lost text. */
export function adviceOnLoss(losses: SameLoss): Pick<Finding, 'reason' | 'fix'> {
  const [{ code, file, spans, why, change }] = losses;
  const agents = namesOf(losses.map(({ delivery }) => delivery));
  const claim =
    spans.length > 0 ? `${lines({ file, ...extentOf(spans) })}, ${size(bytesIn(spans))},` : null;
  if (change === 'fixed')
    return { reason: describeCure(claim, file, agents), fix: 'Nothing is left to do.' };
  const { reason, fix } = why.toProse();
  return {
    reason: claim ? `${claim} never reaches ${agents}. ${reason}` : reason,
    fix: `${fix} ${wayToAccept(code, file)}`,
  };
}

export function lossFinding(losses: SameLoss, blocking: boolean): Finding {
  const [{ code, file, spans, reference, change, cause, delivery, isAccepted = false }] = losses;
  const starts = losses.map((loss) => loss.delivery);
  const extent = extentOf(reference ? [reference] : spans);
  const rules = spans.flatMap(rulesIn);
  const lost = spans.length > 0 ? describeLost(spans, rules) : null;
  return {
    code,
    agents: idsOf(starts),
    cwd: delivery.cwd,
    file,
    ...extent,
    text: reference ? textOf(reference) : startOf(spans),
    now: null,
    change: change ?? null,
    blocking,
    accepted: isAccepted,
    dangerous: rules.some(({ isDangerous }) => isDangerous),
    ...adviceOnLoss(losses),
    lost,
    cause: cause ? describeCause(cause) : null,
    ...(change !== 'fixed' && { excerpt: excerptOf(losses[0], extent) }),
  };
}

const describeCure = (claim: string | null, file: string, agents: string): string =>
  claim
    ? `What was lost in ${claim} now reaches ${agents}.`
    : `A broken reference in ${file} is gone.`;

const wayToAccept = (code: ComparedLoss['code'], file: string): string =>
  code === 'cut'
    ? `To accept the cut, put \`${ACCEPT_MARKER}\` in an HTML comment above the text that may be lost.`
    : `To accept it, list ${file} under \`scan.ignore\` in invariants.yaml.`;

function describeLost(spans: Span[], rules: StatedRule[]): NonNullable<Finding['lost']> {
  const lost = new Coverage(spans);
  const headings = passagesOf((spans[0] as Span).source).filter(
    (passage) => passage.block.kind === 'heading' && lost.partsOf(passage).length > 0,
  );
  // Where there are too many, the outer ones say more about the whole.
  const outermost = headings.toSorted((a, b) => a.block.depth - b.block.depth);
  const chosen = new Set(outermost.slice(0, MAX_HEADINGS));
  const weightiest = uniqueBy(rules, ({ text }) => text).sort((a, b) => b.weight - a.weight);
  return {
    bytes: bytesIn(spans),
    headings: headings
      .filter((heading) => chosen.has(heading))
      .map((heading) => shorten(plainText(heading), MAX_START_LENGTH)),
    rules: weightiest.slice(0, MAX_RULES).map(({ span, text }) => ({
      line: lineAt(span.source, span.start),
      text: shorten(text, MAX_TEXT_LENGTH),
    })),
  };
}

export function ruleFinding(change: RuleChange): Finding {
  const { rule, starts } = change;
  const span = change.kind === 'removed' ? rule.span : change.span;
  return {
    code: change.kind,
    agents: idsOf(starts),
    cwd: starts[0]?.cwd ?? '.',
    file: span.source.file ?? '',
    ...extentOf([span]),
    text: shorten(rule.text, MAX_TEXT_LENGTH),
    now: change.kind === 'changed' ? shorten(change.now, MAX_TEXT_LENGTH) : null,
    change: 'new',
    blocking: false,
    accepted: false,
    dangerous: rule.isDangerous,
    ...adviceOn(change),
    lost: null,
    cause: null,
  };
}

function adviceOn(change: RuleChange): Pick<Finding, 'reason' | 'fix'> {
  if (change.kind === 'removed') {
    return { reason: 'This change deletes the rule.', fix: 'Restore it, unless that is meant.' };
  }
  if (change.kind === 'changed') {
    const difference = change.difference ? `: ${change.difference.toProse()}` : '';
    return {
      reason: `This change rewords the rule${difference}.`,
      fix: 'Check that the new wording says what is meant.',
    };
  }
  const { rule, span, level, starts } = change;
  const [from, to] = [rule.span.source.file, span.source.file];
  const subject = from === to ? 'The rule' : `The rule moved here from ${from}, and`;
  const fate = level === 'never' ? 'no longer reaches' : 'now reaches';
  const manner = level === 'never' ? '' : ' only on demand';
  const why = explainDemotion(change);
  return {
    reason: `${subject} ${fate} ${namesOf(starts)}${manner}.`,
    fix: why ?? `If it must always apply, keep it in ${starts[0]?.agent.files?.home}.`,
  };
}

/** The loader's own fix, where it is a sure one, such as a missing import. */
function explainDemotion({ span, starts }: RuleChange & { kind: 'demoted' }): string | undefined {
  const omission = starts[0]?.loader.omissions.find((one) => overlaps(one.span, span));
  const why = omission?.explain(span);
  return why?.edit || why?.forbidsReading ? why.toProse().fix : undefined;
}
