import { Coverage } from '../../../text/coverage.js';
import { groupBy, uniqueBy } from '../../../text/groups.js';
import { count, lines, size } from '../../../text/phrases.js';
import { type Span, textOf } from '../../../text/source.js';
import type { Cause } from '../../compare/causes.js';
import { ACCEPT_MARKER } from '../../deliver/losses/cuts.js';
import { originOf } from '../../deliver/losses/loss.js';
import { wouldBlock } from '../../gate/losses.js';
import { describeCause } from '../../report/to-result.js';
import type { ComparedLoss } from '../compare/compare-losses.js';
import type { Finding } from '../report.js';
import { bytesLost } from './bytes-lost.js';
import { agentsOf, byFile, contentsOf, namesOf, placeOf, startOf } from './describe.js';
import { excerptOf } from './excerpt.js';

const MAX_FIXES = 3;

/** Losses that have one cause. The first speaks for all. */
type SameLoss = [ComparedLoss, ...ComparedLoss[]];

/** Several imports of one file break when a folder is moved. */
export const keyOfCause = ({ message, location }: Cause): string =>
  message.code === 'imported-file-gone' ? location.file : `${location.file}:${location.line}`;

export function sameLosses(losses: ComparedLoss[]): SameLoss[] {
  const standing = ({ code, change, isAccepted }: ComparedLoss) =>
    [code, change, isAccepted].join();
  const blockingFirst = losses.toSorted((a, b) => Number(wouldBlock(b)) - Number(wouldBlock(a)));
  const byOrigin = groupBy(blockingFirst, (loss) => `${standing(loss)}\0${originOf(loss)}`);
  const byCause = groupBy(byOrigin, (group) => {
    const [first] = group;
    const cause = group.find((loss) => loss.cause)?.cause;
    // Each cap has a remedy of its own.
    const cap = first.code === 'cut' && first.why.code;
    const isMoved = first.from !== undefined && first.from !== first.file;
    const isOfFile = first.code === 'unread' && first.spans.length > 0 && (isMoved || !cause);
    const key = isOfFile ? first.file : cause ? [keyOfCause(cause), cap] : originOf(first);
    return [standing(first), key].join('\0');
  });
  return byCause.map((groups) => groups.flat() as SameLoss);
}

/** The stretch that speaks for all, and the others. Text that arrived before comes first. */
function textsOf(losses: SameLoss) {
  const [first] = losses;
  const inFile = losses.filter(({ file }) => file === first.file && first.spans.length > 0);
  const pushed = inFile.filter(({ isPushed }) => isPushed);
  const speakers = pushed.length > 0 ? pushed : inFile.slice(0, 1);
  const [own = []] = byFile(speakers.flatMap(({ spans }) => spans));
  const seen = [...own];
  const others = losses.flatMap(({ spans }) => {
    const taken = new Coverage(seen.filter(({ source }) => source === spans[0]?.source));
    const rest = spans
      .flatMap((span) => taken.gapsIn(span))
      .filter((one) => /\p{L}/u.test(textOf(one)));
    seen.push(...rest);
    return rest.length > 0 ? [rest] : [];
  });
  return { own, others };
}

/** An editor needs only this of a finding, and it takes no reading of the lost text. */
export function adviceOnLoss(losses: SameLoss): Pick<Finding, 'reason' | 'fix'> {
  const [first] = losses;
  const { own, others } = textsOf(losses);
  const agents = namesOf(losses.map(({ delivery }) => delivery));
  const amountOf = (spans: Span[]) => size(bytesLost(first, spans));
  const claim = own.length > 0 && `${lines(placeOf(own))}, ${amountOf(own)},`;
  if (first.change === 'fixed') {
    const cure = claim
      ? `What was lost in ${claim} now reaches ${agents}.`
      : `A broken reference in ${first.file} is gone.`;
    return { reason: cure, fix: 'Nothing is left to do.' };
  }
  const more = `${amountOf(others.flat())} in ${count(others.length, 'other place')}`;
  const sentences = [
    claim &&
      `${claim} ${first.why.warns === 'always' ? 'may not reach' : 'never reaches'} ${agents}.`,
    first.why.toProse().reason,
    others.length > 0 && `The same cause takes ${more}.`,
  ];
  return {
    reason: sentences.filter(Boolean).join(' '),
    fix: first.excuse
      ? 'If that is not meant, undo it.'
      : [...fixesOf(losses), wayToAccept(losses)].join(' ').trim(),
  };
}

/** Each agent and each broken import needs its own. Room for the fullest start is room for all. */
function fixesOf(losses: SameLoss): string[] {
  const needs = ({ delivery }: ComparedLoss) =>
    Math.max(0, ...delivery.loader.caps.map(({ used }) => used));
  const urgent = losses.filter((loss) => wouldBlock(loss) === wouldBlock(losses[0]));
  const references = urgent.filter(({ spans }) => spans.length === 0);
  const speakers =
    references.length > 0
      ? references
      : groupBy(urgent, ({ delivery }) => delivery.agent.id).map((own) =>
          own[0].code === 'cut' ? own.reduce((a, b) => (needs(b) > needs(a) ? b : a)) : own[0],
        );
  const distinct = references.length > 0 ? speakers : uniqueBy(speakers, ({ why }) => why.code);
  return [...new Set(distinct.map(({ why }) => why.toProse().fix))].slice(0, MAX_FIXES);
}

function wayToAccept([{ code, file, delivery, reference }]: SameLoss): string {
  if (reference) return '';
  if (delivery.isFormer && delivery.isUsed) {
    return `If nobody uses ${delivery.agent.name} any more, list the agents in use under \`scan.agents\` in invariants.yaml.`;
  }
  return code === 'cut'
    ? `To accept the cut, put \`${ACCEPT_MARKER}\` in an HTML comment above the text that may be lost.`
    : `To accept it, list ${file} under \`scan.ignore\` in invariants.yaml.`;
}

export function lossFinding(losses: SameLoss, mayBlock: boolean): Finding {
  const [{ code, file, reference, change, excuse, isAccepted = false }] = losses;
  const { own, others } = textsOf(losses);
  const place = { ...placeOf(reference ? [reference] : own), file };
  const contents = contentsOf(own, others, bytesLost(losses[0], own));
  const cause = losses.find((loss) => loss.cause)?.cause;
  const counts = losses.some(wouldBlock);
  const isMinor = change === 'new' && !counts && !excuse && contents.rules.length === 0;
  return {
    code,
    ...agentsOf(losses.map(({ delivery }) => delivery)),
    ...place,
    text: reference ? textOf(reference) : startOf(own),
    now: null,
    change: change ?? null,
    blocking: mayBlock && counts,
    accepted: isAccepted,
    ...adviceOnLoss(losses),
    ...contents,
    cause: cause ? describeCause(cause) : null,
    ...(excuse && { excuse: describeCause(excuse) }),
    ...(isMinor && { quiet: true }),
    ...(change !== 'fixed' && { excerpt: excerptOf(losses[0], place) }),
  };
}
