// What `accept` does with one invariant.
import type { Explanation } from '../../compaction/explanation.js';
import { fingerprintOf } from '../../config/acceptance.js';
import { gatedFor } from '../../config/suite.js';
import { overriddenNearby } from '../../matching/checks/context/neighbours.js';
import type { Tree } from '../../repository/tree.js';
import { keyOfText } from '../../rules/follow/wording.js';
import { plainText } from '../../rules/plain-text.js';
import { joined } from '../../rules/whole-sentences.js';
import { locate, type Span } from '../../text/source.js';
import type { Task } from '../../text/task.js';
import { rewordingOf } from '../compare/counterparts.js';
import type { Declared } from '../compare/revision.js';
import { waiverFor } from '../gate/waivers.js';
import type { Evaluation } from '../match/evaluate.js';
import { isSetAside, isWithdrawn } from './in-force.js';
import * as refusals from './refusals.js';
import { doubtOfRemoval } from './removal.js';
import { type Successor, successorOf, wordingsOf } from './successor.js';

export interface Request {
  /** With none, every rewording that is safe to accept unnamed. */
  ids: string[];
  wording?: string;
  removed?: boolean;
}

/** `now` is the invariant as it will be, which may be as it is. `seen` is a wording not taken. */
export type Decision =
  | { kind: 'keep'; now: Declared }
  | { kind: 'remove' }
  | { kind: 'refuse'; why: Explanation; seen?: string };

export interface Setting {
  tree: Tree;
  request: Request;
  /** The text of each rule that the files state. */
  statedRules: Span[];
  /** The invariant, tested with another instruction. */
  tryOut(declared: Declared, instruction: string): Task<Declared>;
}

const refuse = (why: Explanation, seen?: string): Decision => ({ kind: 'refuse', why, seen });

const isNamed = ({ ids }: Request): boolean => ids.length > 0;

/** An invariant of the base that the change has deleted. */
export function decideDeleted({ invariant }: Declared, { tree, request }: Setting): Decision {
  const doubt = request.removed ? undefined : doubtOfRemoval(tree, invariant);
  if (doubt) return refuse(doubt);
  return removalIfNamed(invariant.id, request);
}

const removalIfNamed = (id: string, request: Request): Decision =>
  isNamed(request) ? { kind: 'remove' } : refuse(refusals.needsId({ id, risk: 'removal' }));

/** The results for which the files lack the rule or damage it, and which nothing excuses. */
function unstatedIn({ suite, invariant, evaluations }: Declared, request: Request): Evaluation[] {
  const gated = evaluations.filter(({ strategy }) => gatedFor(suite, invariant).includes(strategy));
  const unstated = (gated.length > 0 ? gated : evaluations).filter(({ stated }) => !stated);
  if (isNamed(request)) return unstated;
  return unstated.filter(
    ({ strategy }) => !waiverFor({ id: invariant.id, strategy, stated: false }, suite.waivers),
  );
}

export function* decide(
  now: Declared,
  before: Declared | undefined,
  setting: Setting,
): Task<Decision> {
  const { request, statedRules } = setting;
  const { id, given } = now.invariant;
  const intact = now.evaluations.find(({ stated }) => stated);
  if (request.removed) {
    const isStillInFiles = intact && given === 'files';
    return isStillInFiles
      ? refuse(refusals.stillStated({ at: intact.location }))
      : { kind: 'remove' };
  }
  if (request.wording !== undefined) return yield* firstThatHolds([request.wording], now, setting);

  const [loss] = unstatedIn(now, request);
  if (!loss || given !== 'files') return yield* decideIntact(now, before, setting);
  const { opposes, check, verdict } = loss.assessment;
  const isOpposed = opposes || (check === overriddenNearby.id && verdict === 'contradicted');
  if (isOpposed) return refuse(refusals.contradicted({ loss: loss.explanation }));
  if (intact)
    return refuse(refusals.statedForSome({ at: intact.location, strategy: loss.strategy }));

  const successor = successorOf(now, before, statedRules);
  const [sentence] = successor.sentences;
  if (!sentence) return decideGone(now, successor, setting);
  const placeOf = (span: Span) => ({ id, at: locate(span) ?? loss.location });
  const setAside = successor.sentences.find(isSetAside);
  if (setAside) return refuse(refusals.notInForce(placeOf(setAside)));
  if (isEditedAheadOfFiles(now, before, successor)) {
    return refuse(refusals.notInFilesYet({ at: placeOf(sentence).at }));
  }
  const decision = yield* firstThatHolds(wordingsOf(successor), now, setting);
  if (decision.kind !== 'keep') return decision;
  const { instruction } = decision.now.invariant;
  const leftOut = successor.loose.find((one) => !instruction.includes(joined([one])));
  if (leftOut) return refuse(refusals.mayGoOn(placeOf(leftOut)), instruction);
  if (isNamed(request)) return decision;
  const risk = riskOf(loss, successor, instruction);
  return risk ? refuse(refusals.needsId({ id, risk }), instruction) : decision;
}

/** The files state the rule, though the invariant may have been edited by hand to match them. */
function* decideIntact(
  now: Declared,
  before: Declared | undefined,
  setting: Setting,
): Task<Decision> {
  const { id, instruction, given } = now.invariant;
  if (!isNamed(setting.request)) {
    const { verdict } = rewordingOf(before?.invariant.instruction ?? instruction, instruction);
    const isDeclared = isDeclaredAlready(now);
    if (verdict === 'contradicted' && !isDeclared)
      return refuse(refusals.needsId({ id, risk: 'reversal' }), instruction);
    return { kind: 'keep', now };
  }
  const isParaphrased = now.evaluations.every(
    ({ assessment }) => assessment.verdict === 'paraphrased',
  );
  if (!isParaphrased || given !== 'files') return { kind: 'keep', now };
  // The matcher has shown these sentences to be the whole rule.
  const successor = successorOf(now, before, []);
  const wordings = wordingsOf({ ...successor, passage: successor.sentences });
  const decision = yield* firstThatHolds(wordings, now, setting);
  return decision.kind === 'keep' ? decision : { kind: 'keep', now };
}

function decideGone(
  now: Declared,
  { replacement }: Successor,
  { tree, request }: Setting,
): Decision {
  const { id } = now.invariant;
  const doubt = doubtOfRemoval(tree, now.invariant, now);
  if (doubt) return refuse(doubt);
  if (!replacement) return removalIfNamed(id, request);
  const at = locate(replacement) ?? now.invariant.at;
  return refuse(refusals.replaced({ id, at }), plainText(replacement));
}

/** A wording counts only if the files state it for every strategy that must have the rule. */
function* firstThatHolds(wordings: string[], now: Declared, setting: Setting): Task<Decision> {
  const { id, match, instruction } = now.invariant;
  if (match === 'regex') return refuse(refusals.hasPattern({ id }));
  const losses: Evaluation[] = [];
  for (const wording of wordings) {
    const tried = yield* setting.tryOut(now, wording);
    const [loss] = unstatedIn(tried, setting.request);
    if (loss) losses.push(loss);
    else if (!isWithdrawn(wording, instruction)) return { kind: 'keep', now: tried };
    else {
      const at = tried.evaluations[0]?.location ?? now.invariant.at;
      return refuse(refusals.notInForce({ id, at }));
    }
  }
  return refuse(refusals.doesNotHold({ id, loss: losses[0]?.explanation }));
}

const isDeclaredAlready = ({ suite, invariant }: Declared): boolean =>
  suite.accepted.some(
    ({ id, wording }) => id === invariant.id && wording === fingerprintOf(invariant.instruction),
  );

/** Taking the files' wording would then undo the user's own edit. */
function isEditedAheadOfFiles(
  now: Declared,
  before: Declared | undefined,
  { sentences }: Successor,
) {
  if (!before || isDeclaredAlready(now)) return false;
  const { instruction } = before.invariant;
  if (instruction === now.invariant.instruction) return false;
  return rewordingOf(instruction, joined(sentences)).verdict === 'verbatim';
}

/** What makes a rewording too likely to be a mistake for it to be accepted along with others. */
function riskOf(loss: Evaluation, successor: Successor, to: string): refusals.Risk | undefined {
  const from = loss.invariant.instruction;
  const verdicts = [loss.assessment.verdict, rewordingOf(from, to).verdict];
  if (verdicts.includes('contradicted')) return 'reversal';
  if (verdicts.includes('truncated')) return 'truncation';
  if (
    keyOfText(joined(successor.sentences)) === keyOfText(from) &&
    loss.invariant.match !== 'exact'
  )
    return 'exception';
  return successor.isGuess && !loss.doubt ? 'guess' : undefined;
}
