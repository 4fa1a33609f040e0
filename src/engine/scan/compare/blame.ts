// Finds the lines of a change that keep some text from an agent.
import { isUsualFile } from '../../../agents/instruction-files.js';
import { readOrMissing, textFileIn } from '../../../repository/checkout.js';
import { isUnder } from '../../../repository/globs.js';
import { withEntries } from '../../../repository/overlay.js';
import { type Location, locate, type Span, startOfLine, textOf } from '../../../text/source.js';
import { unlessUserError } from '../../../text/user-error.js';
import { linkDeleted } from '../../compare/cause-messages.js';
import { type Cause, causeOf, type Loaded, type Setback } from '../../compare/causes.js';
import {
  type Delivery,
  deliver,
  sourcesDelivered,
  spansAtStart,
} from '../../deliver/deliveries.js';
import type { Loss } from '../../deliver/losses/loss.js';
import type { Change } from './change.js';

/** Each try loads the agent again. */
const MAX_TRIES = 12;

const filesAtStart = (delivery: Delivery): string[] => [
  ...new Set(spansAtStart(delivery).flatMap(({ source }) => source.file ?? [])),
];

/** Where the words start. */
const placeOf = (span: Span): Location =>
  locate({ ...span, start: span.start + Math.max(0, textOf(span).search(/\S/)) }) ??
  startOfLine('', 1);

export interface Blamed {
  before: Delivery;
  after: Delivery;
  /** The text as the base has it, and as the head has. */
  was: Span;
  is: Span;
  /** What the loader says of it. */
  loss?: Pick<Loss, 'code' | 'why'>;
}

/** Whatever the mechanism, a file is at fault if the agent gets the text again once that file is as it was. */
export function culpritsOf(change: Change, { before, after, was, is }: Blamed): string[] {
  const { base, head, scope, hunksIn } = change;
  const files = [...new Set([...after.loader.opened, ...before.loader.opened])];
  const loads = (delivery: Delivery) =>
    before.atStart.holds(was)
      ? filesAtStart(delivery).includes(is.source.file ?? '')
      : sourcesDelivered([delivery]).has(is.source);
  function restores(file: string): boolean {
    const tree = withEntries(head.tree, new Map([[file, readOrMissing(base.tree, file)]]));
    return unlessUserError(() => loads(deliver(tree, after, scope))) ?? false;
  }
  if (was.source.file !== is.source.file || loads(after)) return [];
  return files
    .filter((file) => file !== is.source.file && hunksIn(file).length > 0)
    .slice(0, MAX_TRIES)
    .filter(restores);
}

export function blame(change: Change, blamed: Blamed, culprits: string[] = []): Cause | undefined {
  const { before, after, was, is, loss } = blamed;
  const limitOf = ({ loader }: Delivery) => Math.max(0, ...loader.caps.map(({ limit }) => limit));
  const isCapped = loss?.code === 'cut';
  // A cap that is raised too little is not what pushes text out.
  const isAtFault = (file: string) =>
    isCapped ? limitOf(after) < limitOf(before) : culprits.includes(file);
  const loadedBy = (delivery: Delivery): Loaded => ({
    files: filesAtStart(delivery),
    settings: delivery.loader.settings.used.filter(({ file }) => isAtFault(file)),
    diagnostics: delivery.loader.diagnostics,
  });
  const named = (loss?.why.spans ?? []).slice(0, 1).map(placeOf);
  const setback: Setback = {
    subject: 'this text',
    was: placeOf(was),
    is: placeOf(is),
    before: loadedBy(before),
    after: loadedBy(after),
    isCapped,
    culprits: [...named, ...culprits.map((file) => ({ file }))],
    hunksIn: change.hunksIn,
  };
  return causeOf(setback) ?? deletedLink(change, setback.is.file);
}

/** A loader knows a file by its own path, and not by the link that led to it. */
function deletedLink({ base, head }: Change, file: string): Cause | undefined {
  const targetOf = (path: string) => base.tree.folder(path) ?? textFileIn(base.tree, path)?.file;
  const mayBeLink = (path: string) =>
    isUsualFile(path) || /(?:^|\/)\.[^/]+(?:\/[^.]+)?$/.test(path);
  const link = base.tree.list().find((path) => {
    const isGone =
      mayBeLink(path) &&
      readOrMissing(head.tree, path).kind === 'missing' &&
      !head.tree.folder(path);
    const target = isGone ? targetOf(path) : undefined;
    return target !== undefined && target !== path && (target === file || isUnder(target, file));
  });
  return link
    ? { message: linkDeleted({ link }), location: startOfLine(link, 1), addedLines: 0 }
    : undefined;
}
