// A change may excuse its own loss, but never unseen.
import { textFileIn } from '../../../repository/checkout.js';
import { coded } from '../../../text/coded.js';
import { list, place, quote, someOf } from '../../../text/phrases.js';
import { lineAt, startOfLine, whole } from '../../../text/source.js';
import { at, type Cause } from '../../compare/causes.js';
import type { Hunk } from '../../compare/hunks.js';
import { fragmentsOf } from '../../deliver/fragments.js';
import { markerIn } from '../../deliver/losses/cuts.js';
import type { Scope } from '../../deliver/scope.js';
import { keyOfStart } from '../../deliver/starts.js';
import { wouldBlock } from '../../gate/losses.js';
import type { Change } from './change.js';
import type { ComparedLoss } from './compare-losses.js';

const markerAccepts = coded(
  'marker-accepts',
  (where: { file: string; line: number }) =>
    `This change accepts that, by the comment at ${place(where)}.`,
);
const scopeNarrowed = coded('scope-narrowed', ({ steps }: { steps: string[] }) => steps.join(' '));

/** What lies below a marker that the base has there too was given up before. */
export function withMarkerExcuse({ base }: Change, loss: ComparedLoss): ComparedLoss {
  const source = loss.spans[0]?.source;
  const marker =
    loss.isAccepted && loss.change !== 'fixed' && source ? markerIn(source) : undefined;
  if (marker === undefined || !source) return loss;

  const old = textFileIn(base.tree, loss.from ?? loss.file);
  const end = old && markerIn(old);
  const guarded = new Set(
    old && fragmentsOf([{ ...whole(old), end: end ?? 0 }]).map(({ key }) => key),
  );
  const isGivenUp = fragmentsOf(loss.spans).some(
    ({ key, hasWords }) => hasWords && guarded.has(key),
  );
  if (end !== undefined && !isGivenUp) return loss;
  const location = startOfLine(loss.file, lineAt(source, marker));
  return { ...loss, excuse: { message: markerAccepts(location), location, addedLines: 1 } };
}

/** How a change makes the scan ask less, in sentences. */
export function narrowingsOf(before: Scope, after: Scope): string[] {
  const idsIn = ({ agents }: Scope) => agents.map(({ agent }) => agent.id);
  const ignored = after.ignored.filter((glob) => !before.ignored.includes(glob));
  const folders = before.folders.filter((one) => !after.folders.includes(one));
  const dropsAgents =
    after.agents.length > 0 &&
    (before.agents.length === 0 || idsIn(before).some((id) => !idsIn(after).includes(id)));
  const restated = [...new Set([...before.stated.keys(), ...after.stated.keys()])].filter(
    (agent) => JSON.stringify(before.optionsFor(agent)) !== JSON.stringify(after.optionsFor(agent)),
  );
  return [
    ignored.length > 0 && `This change takes ${someOf(ignored.map(quote))} out of the scan.`,
    folders.length > 0 && `With this change, a loss in ${someOf(folders)} no longer blocks.`,
    dropsAgents && `This change limits the scan to ${list(idsIn(after))}.`,
    before.agents.length > 0 &&
      after.agents.length === 0 &&
      'This change leaves it to the scan to detect the agents.',
    ...restated.map(({ name }) => `This change states other settings for ${name} under \`with\`.`),
  ].filter((step) => step !== false);
}

/** The losses of a change, and those that only its own narrower scope keeps from blocking. */
export function withScopeExcuses(
  losses: ComparedLoss[],
  underFormerScope: ComparedLoss[],
  steps: string[],
  hunks: Hunk[],
): ComparedLoss[] {
  const isOfScope = (text: string) => /\b(?:scan|ignore|agents|folders|with)\b/.test(text);
  const hunk =
    hunks.find(({ added, removed }) => [...added, ...removed].some(isOfScope)) ?? hunks[0];
  const excuse: Cause | undefined = hunk && at(hunk, scopeNarrowed({ steps }));
  const keyOf = ({ delivery, file, code }: ComparedLoss) =>
    `${keyOfStart(delivery)}\0${file}\0${code}`;
  const counts = (loss: ComparedLoss) =>
    loss.change !== 'fixed' && wouldBlock({ ...loss, change: 'new' });
  const stillCounted = new Set(losses.filter(counts).map(keyOf));
  const excused = underFormerScope.filter((loss) => counts(loss) && !stillCounted.has(keyOf(loss)));
  const isExcused = new Set(excused.map(keyOf));
  return [
    ...excused.map((loss) => ({ ...loss, isAccepted: true, excuse })),
    ...losses.filter((loss) => !isExcused.has(keyOf(loss))),
  ];
}
