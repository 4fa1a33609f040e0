// What every format says about one result.
import type { Result } from '../../engine/report/report.js';
import { isGatedLoss } from '../../engine/report/report.js';
import { quote } from '../../text/phrases.js';
import { joinPresent, present, withRemarks } from './joining.js';
import { PLEASE_CONFIRM, rewordingLines } from './rewording.js';

const MAX_SAMPLES_SHOWN = 2;

const PLANTED_NOTES: Record<Result['given'], string | undefined> = {
  files: undefined,
  system: 'planted as a system message',
  chat: 'planted in chat',
  tool: 'planted in a tool result',
};

/** The cause in the change, if one is known, and the reason. Damage to the rule comes first. */
export function whyLost({ cause, reason, stated, rewording }: Result): string {
  if (rewording) {
    const loss =
      rewording.lossIfSame &&
      `Even if the meaning is the same, the rule is lost: ${rewording.lossIfSame}`;
    return joinPresent([reason, loss], ' ');
  }
  const sentences = stated ? [cause?.message, reason] : [reason, cause?.message];
  return joinPresent(sentences, ' ');
}

/** For a format that has one line for it. */
export const whyInOneLine = (loss: Result): string =>
  [whyLost(loss), ...rewordingLines(loss.rewording)].join(' ');

export function lossTitle({ id, unsure, outcome }: Result): string {
  if (outcome === 'unknown') return `It is unknown whether invariant ${id} is kept`;
  return `Invariant ${id} is ${unsure ? PLEASE_CONFIRM : 'lost'}`;
}

/** The summaries' own words for a rule. The reason quotes those of a loss. */
export function sampleLines({ samples = [], passed }: Result): string[] {
  const kept = samples.flatMap(({ fate, evidence }, index) =>
    fate === 'kept' && evidence ? `Sample ${index + 1} says ${quote(evidence)}.` : [],
  );
  return passed ? kept.slice(0, 1) : kept.slice(0, MAX_SAMPLES_SHOWN);
}

export function levelOf(loss: Result): 'error' | 'warning' | 'note' {
  if (loss.blocking) return 'error';
  return isGatedLoss(loss) ? 'warning' : 'note';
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

/** "90% (holds down to 97%)" */
export function sizeOfLoss({ lostAt, holdsDownTo, sizes, compaction, outcome }: Result): string {
  const isUnknown = outcome === 'unknown';
  if (compaction !== null) return withRemarks(`compaction ${compaction}`, [isUnknown && 'unknown']);
  if (isUnknown) return withRemarks(lostAt === null ? 'no known point' : `${lostAt}%`, ['unknown']);

  const outcomeAtLoss = sizes.find(({ size }) => size === lostAt)?.outcome;
  const survivesACut = holdsDownTo !== null && holdsDownTo < 100;
  return withRemarks(`${lostAt}%`, [
    lostAt === 100 && 'on load',
    outcomeAtLoss !== 'lost' && `only ${outcomeAtLoss}`,
    survivesACut && `holds down to ${holdsDownTo}%`,
  ]);
}

/** An unsure rule has the outcome `lost`, which a reader would take for a verdict. */
export function shownOutcome<Outcome extends string>({ unsure }: Result, outcome: Outcome) {
  return unsure && outcome === 'lost' ? 'unsure' : outcome;
}

/** "100% preserved · 90% lost" */
export const outcomesBySize = (result: Result): string =>
  result.sizes.map(({ size, outcome }) => `${size}% ${shownOutcome(result, outcome)}`).join(' · ');

export function plantedNote({ given, sizes }: Result): string | undefined {
  const isRecorded = sizes.length === 0;
  return isRecorded ? undefined : PLANTED_NOTES[given];
}

/** What sets an invariant apart from a critical one in the files. */
export const invariantRemarks = (result: Result): string[] =>
  present([result.severity === 'warning' && 'warning', plantedNote(result)]);

export function lossLabel(loss: Result): string {
  if (loss.unsure) return PLEASE_CONFIRM;
  if (loss.outcome === 'unknown') {
    return loss.compaction === null ? 'unknown' : `unknown at compaction ${loss.compaction}`;
  }
  return `fails at ${sizeOfLoss(loss)}`;
}
