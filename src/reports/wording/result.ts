// What every format says about one result.

import type { Result, SuiteSummary } from '../../engine/report/report.js';
import { matcherOf } from '../../matching/registry.js';
import { groupBy, runsOf } from '../../text/groups.js';
import { list, number, quote } from '../../text/phrases.js';
import { codeOfLoss } from '../finding/codes.js';
import { joinPresent, present, withRemarks } from './joining.js';
import { PLEASE_CONFIRM, rewordingLines } from './rewording.js';

const MAX_SAMPLES_SHOWN = 2;
const MAX_NAMED_STRATEGIES = 3;

const PLANTED_NOTES: Record<Result['given'], string | undefined> = {
  files: undefined,
  system: 'planted as a system message',
  chat: 'planted in chat',
  tool: 'planted in a tool result',
};

/** The cause in the change, if one is known, and the reason. Damage to the rule comes first. */
export function whyLost({ cause, reason, stated, rewording, strategy }: Result): string {
  if (rewording) {
    const loss =
      rewording.lossIfSame &&
      `Even if the meaning is the same, the rule is lost under ${strategy}. ${rewording.lossIfSame}`;
    return joinPresent([reason, loss], ' ');
  }
  const sentences = stated ? [cause?.message, reason] : [reason, cause?.message];
  return joinPresent(sentences, ' ');
}

/** For a format that has one line for it. */
export const whyInOneLine = (loss: Result): string =>
  [whyLost(loss), ...rewordingLines(loss.rewording)].join(' ');

export function lossTitle(loss: Result): string {
  const code = codeOfLoss(loss);
  if (loss.outcome === 'unknown') return `It is unknown whether invariant ${loss.id} is kept`;
  return `Invariant ${loss.id} is ${loss.lostAt === 100 || code === 'unsure' ? lossLabel(loss) : 'lost'}`;
}

/** The summaries' own words for a rule. The reason quotes those of a loss. */
export function sampleLines({ samples = [], passed }: Result): string[] {
  const kept = samples.flatMap(({ fate, evidence }, index) =>
    fate === 'kept' && evidence ? `Sample ${index + 1} says ${quote(evidence)}.` : [],
  );
  return passed ? kept.slice(0, 1) : kept.slice(0, MAX_SAMPLES_SHOWN);
}

/** Why a loss does not count, if it does not. */
function excuseFor({ waiver, gated, rewording }: Result): string | undefined {
  if (waiver) return 'waived';
  if (rewording?.letThrough) return 'let through';
  return gated ? undefined : 'not gated';
}

export const statusOf = (loss: Result): string =>
  joinPresent([loss.severity, excuseFor(loss), loss.change], ', ');

/** What a reader should know about a result that does not block. */
export function notesOn(result: Result): string[] {
  const { waiver, headroom, dependsOn, rewording, judge } = result;
  const until = waiver?.until ? ` until ${waiver.until}` : '';
  return present([
    waiver && `Waived${until}: ${waiver.reason}`,
    rewording?.letThrough && 'It is only a warning, because the file has `unsure: warn`.',
    headroom?.low && `Only ${headroom.message}. Move the rule up, or shorten the text.`,
    dependsOn && `The pass depends on ${dependsOn}.`,
    judge && judgeNote(judge),
    ...(result.passed ? [] : sampleLines(result)),
  ]);
}

const judgeNote = ({ use, model, quote: words }: NonNullable<Result['judge']>): string =>
  `A judge (${use}, ${quote(model)}) decided that ${quote(words)} keeps the rule.`;

/** Headroom that is low is a note instead. */
export const ampleHeadroom = ({ headroom }: Result): string | undefined =>
  headroom?.low ? undefined : headroom?.message;

/** A basic strategy's reason has its budget already. */
export function budgetAt(
  { sizes, holdsDownTo }: Pick<Result, 'sizes' | 'holdsDownTo'>,
  size: number | null,
): string | undefined {
  const tokens =
    holdsDownTo === null ? sizes.find((one) => one.size === size)?.maxTokens : undefined;
  return tokens === undefined || size === 100 ? undefined : `${number(tokens)} tokens`;
}

/** "90% (holds down to 97%)" */
export function sizeOfLoss({ lostAt, holdsDownTo, sizes, compaction, outcome }: Result): string {
  const isUnknown = outcome === 'unknown';
  if (compaction !== null) return withRemarks(`compaction ${compaction}`, [isUnknown && 'unknown']);
  if (isUnknown) return withRemarks(lostAt === null ? 'no known point' : `${lostAt}%`, ['unknown']);

  const outcomeAtLoss = sizes.find(({ size }) => size === lostAt)?.outcome;
  const survivesACut = holdsDownTo !== null && holdsDownTo < 100;
  return withRemarks(`${lostAt}%`, [
    lostAt === 100 && 'on load',
    budgetAt({ sizes, holdsDownTo }, lostAt),
    outcomeAtLoss !== 'lost' && `only ${outcomeAtLoss}`,
    survivesACut && `holds down to ${holdsDownTo}%`,
  ]);
}

/** An unsure rule has the outcome `lost`, which a reader would take for a verdict. */
export function shownOutcome<Outcome extends string>({ unsure }: Result, outcome: Outcome) {
  return unsure && outcome === 'lost' ? 'unsure' : outcome;
}

/** "90%", or "90% to 10%" */
export const sizeRange = (sizes: number[]): string =>
  sizes.length > 1 ? `${sizes[0]}% to ${sizes.at(-1)}%` : `${sizes[0]}%`;

/** "100% preserved · 90% to 10% lost", or "preserved at every size" */
export function outcomesBySize(result: Result): string {
  const runs = runsOf(result.sizes, ({ outcome }) => outcome).map((run) => ({
    sizes: run.map(({ size }) => size),
    outcome: shownOutcome(result, run[0].outcome),
  }));
  if (runs.length === 1 && result.sizes.length > 1) return `${runs[0]?.outcome} at every size`;
  return runs.map(({ sizes, outcome }) => `${sizeRange(sizes)} ${outcome}`).join(' · ');
}

export function plantedNote({ given, sizes, inConversation }: Result): string | undefined {
  const isRecorded = sizes.length === 0;
  return isRecorded || inConversation ? undefined : PLANTED_NOTES[given];
}

/** What sets an invariant apart from a critical one in the files. */
export const invariantRemarks = (result: Result): string[] =>
  present([result.severity === 'warning' && 'warning', plantedNote(result)]);

/** Completes "The rule is …". A rule that the files lack or damage is not lost at any one size. */
export function lossLabel(loss: Result): string {
  const code = codeOfLoss(loss);
  if (code === 'unsure') {
    return loss.code === 'unsure-permission' ? 'perhaps overruled; please confirm' : PLEASE_CONFIRM;
  }
  if (code === 'deleted' || code === 'damaged' || isUnsent(loss)) return code;
  if (code === 'unrecorded') return 'not tested';
  if (code === 'unknown') {
    return loss.compaction === null ? 'unknown' : `unknown at compaction ${loss.compaction}`;
  }
  return `lost at ${sizeOfLoss(loss)}`;
}

const isUnsent = (loss: Result): boolean =>
  loss.lostAt === 100 && ['undelivered', 'demoted'].includes(codeOfLoss(loss));

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "x is deleted", "x is lost under a and b at 90%" */
export function lossClaim(subject: string, losses: readonly [Result, ...Result[]]): string {
  const [first] = losses;
  if (!first.stated && codeOfLoss(first) !== 'undelivered')
    return `${subject} is ${lossLabel(first)}`;
  const strategies = (some: readonly Result[]) => list(some.map(({ strategy }) => strategy));
  if (first.unsure || first.outcome === 'unknown' || losses.every(isUnsent)) {
    const alike = losses.filter((one) => lossLabel(one) === lossLabel(first));
    return `${subject} under ${strategies(alike)} is ${lossLabel(first)}`;
  }
  const known = losses.filter(({ unsure, outcome }) => !unsure && outcome !== 'unknown');
  const places = groupBy(known, (one) => `${sizeOfLoss(one)}${one.gated}`).map((group) =>
    withRemarks(`${strategies(group)} at ${sizeOfLoss(group[0])}`, [
      !group[0].gated && 'not gated',
    ]),
  );
  return `${subject} is lost under ${places.join(', and under ')}`;
}

export function strategiesOf(results: readonly Result[], { strategies }: SuiteSummary): string {
  const isEveryOne = results.length > MAX_NAMED_STRATEGIES && results.length === strategies.length;
  return isEveryOne ? 'every strategy' : results.map(({ strategy }) => strategy).join(', ');
}

/** A score decides only where other words pass for the rule, or fail at a threshold that the user raised. */
export function decidingScore({
  verdict,
  score,
  threshold,
  match,
  unsure,
}: Result): string | undefined {
  const plainRule = { id: '', instruction: '', match };
  const usual = matcherOf(plainRule).thresholdOf(plainRule);
  const failsOwnThreshold = verdict !== 'verbatim' && score < threshold && score >= usual;
  const decides = (verdict === 'paraphrased' && !unsure) || failsOwnThreshold;
  const figures = `score ${score.toFixed(2)}, threshold ${threshold.toFixed(2)}`;
  return decides
    ? joinPresent([verdict === 'paraphrased' && 'in other words', figures], ', ')
    : undefined;
}
