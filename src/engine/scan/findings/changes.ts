// What a diff shows: text that is demoted, deleted or reworded. None of it blocks.
import { posix } from 'node:path';
import { textFileIn } from '../../../repository/checkout.js';
import { foldersDownTo } from '../../../repository/globs.js';
import type { Tree } from '../../../repository/tree.js';
import { groupBy, runsOf, uniqueBy } from '../../../text/groups.js';
import { count, lines, shorten, size, someOf } from '../../../text/phrases.js';
import { type Span, textOf } from '../../../text/source.js';
import type { Delivery } from '../../deliver/deliveries.js';
import { describeCause } from '../../report/to-result.js';
import type { RuleChange } from '../compare/rule-changes.js';
import type { Demotion } from '../compare/setbacks.js';
import type { Finding } from '../report.js';
import {
  agentsOf,
  byFile,
  bytesIn,
  contentsOf,
  MAX_TEXT_LENGTH,
  namesOf,
  placeOf,
  startOf,
} from './describe.js';
import { keyOfCause } from './losses.js';

const shown = (code: Finding['code'], starts: Delivery[], spans: Span[]) =>
  ({
    code,
    ...agentsOf(starts),
    ...placeOf(spans),
    now: null,
    change: 'new',
    blocking: false,
    accepted: false,
    lost: null,
    cause: null,
  }) as const;

/** A file that is split into ten has one cause: the text left it. */
export function demotionFindings(demotions: Demotion[]): Finding[] {
  const keyOf = ({ from, spans, cause, isOnDemand }: Demotion) =>
    [isOnDemand, cause && from === spans[0]?.source.file ? keyOfCause(cause) : from].join('\0');
  return groupBy(demotions, keyOf).map((group) => {
    const [{ from, isOnDemand, cause, sentences }] = group;
    const starts = group.map(({ delivery }) => delivery);
    const [own = [], ...others] = byFile(group.flatMap(({ spans }) => spans));
    const contents = contentsOf(own, others);
    const [only] = contents.rules.length === 1 && sentences.length === 1 ? contents.rules : [];
    const isMoved = from !== own[0]?.source.file;
    const more = others.length > 0 ? ` and ${count(others.length, 'other file')}` : '';
    const text = only
      ? 'The rule'
      : `${lines(placeOf(own))}${more}, ${size(bytesIn([...own, ...others.flat()]))},`;
    const subject = isMoved ? `${text} moved here from ${from}, and` : text;
    const fate = isOnDemand
      ? `now reaches ${namesOf(starts)} only on demand`
      : `no longer reaches ${namesOf(starts)}`;
    const undo =
      isMoved || !cause
        ? `keep it in ${isMoved ? from : starts[0]?.agent.files?.home}`
        : `undo the edit at ${cause.location.file}:${cause.location.line}`;
    return {
      ...shown('demoted', starts, own),
      ...contents,
      ...(only && { lost: null }),
      text: only?.text ?? startOf(own),
      reason: `${subject} ${fate}.`,
      fix: `If it must always apply, ${undo}.`,
      cause: cause && !isMoved ? describeCause(cause) : null,
      ...(isMoved && contents.rules.length === 0 && { quiet: true }),
    };
  });
}

/** The most dangerous first. */
export function ruleFindings(all: RuleChange[], tree: Tree): Finding[] {
  const fileOf = ({ rule }: RuleChange) => rule.span.source.file ?? '';
  const changes = uniqueBy(all, (one) => `${fileOf(one)}\0${one.rule.span.index}`);
  const goneFiles = new Set(
    [...new Set(changes.map(fileOf))].filter((file) => !textFileIn(tree, file)),
  );
  const kindOf = (one: RuleChange) =>
    one.kind === 'removed' && goneFiles.has(fileOf(one))
      ? 'file'
      : one.kind === 'removed' && one.rule.isDoubtful
        ? 'text'
        : 'rule';
  const of = (kind: string) => changes.filter((one) => kindOf(one) === kind);
  /** The outermost folder that went with a file, or else the file. */
  const goneWith = (one: RuleChange) =>
    foldersDownTo(posix.dirname(fileOf(one)))
      .find((folder) => !tree.folder(folder))
      ?.concat('/') ?? fileOf(one);
  return [
    ...groupBy(of('file'), goneWith).map((group) => deletedFiles(group, goneWith(group[0]))),
    ...of('rule')
      .sort((a, b) => riskOf(b) - riskOf(a))
      .map(ruleFinding),
    ...adjacent(of('text')).map(deletedText),
  ];
}

/** A rule that is damaged matters more than one that is only said differently. */
const riskOf = (change: RuleChange): number =>
  change.kind === 'changed' && change.verdict !== 'damaged'
    ? change.rule.weight / 2
    : change.rule.weight;

const adjacent = (changes: RuleChange[]) =>
  runsOf(changes, ({ rule: { span } }, at) => `${span.source.file} ${span.index - at}`);

const RESTORE = 'Restore it, unless that is meant.';

function deletedFiles(changes: [RuleChange, ...RuleChange[]], path: string): Finding {
  const [own = [], ...others] = byFile(changes.map(({ rule }) => rule.span));
  const contents = contentsOf(own, others);
  const files = [own, ...others].map((spans) => spans[0]?.source.file ?? '');
  const { length } = contents.rules;
  const held = length > 0 ? count(length, 'rule') : size(bytesIn([...own, ...others.flat()]));
  return {
    ...shown(
      'removed',
      changes.flatMap(({ starts }) => starts),
      own,
    ),
    ...contents,
    text: contents.rules[0]?.text ?? startOf(own),
    reason: `This change deletes ${path}, and with it ${held}${path.endsWith('/') ? ` in ${someOf(files)}` : ''}.`,
    fix: RESTORE,
  };
}

function deletedText(changes: [RuleChange, ...RuleChange[]]): Finding {
  const spans = changes.map(({ rule }) => rule.span);
  return {
    ...shown('removed', changes[0].starts, spans),
    text: shorten(spans.map(textOf).join(' '), MAX_TEXT_LENGTH),
    dangerous: false,
    reason: 'This change deletes text that may be no rule.',
    fix: RESTORE,
    quiet: true,
  };
}

const REWORDS = {
  damaged: 'This change rewords the rule',
  unsure: 'This change rewords the rule, and nothing shows whether it says the same',
  stricter: 'This change makes the rule stricter',
};

function ruleFinding(change: RuleChange): Finding {
  const { rule, starts } = change;
  const about = { text: shorten(rule.text, MAX_TEXT_LENGTH), dangerous: rule.isDangerous };
  if (change.kind === 'removed') {
    return {
      ...shown('removed', starts, [rule.span]),
      ...about,
      reason: 'This change deletes the rule.',
      fix: RESTORE,
    };
  }
  const { verdict, difference } = change;
  const how = difference && verdict !== 'unsure' ? `: ${difference.toProse()}` : '';
  return {
    ...shown('changed', starts, [change.span]),
    ...about,
    now: shorten(change.now, MAX_TEXT_LENGTH),
    verdict,
    reason: `${REWORDS[verdict]}${how}.`,
    fix: 'Check that the new wording says what is meant.',
    ...((verdict !== 'damaged' || rule.isDoubtful) && { quiet: true }),
  };
}
