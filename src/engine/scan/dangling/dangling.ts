// Instructions that send an agent to a path that is gone.
import { posix } from 'node:path';
import { explanation } from '../../../compaction/explanation.js';
import { ignoredAmong, textFileIn } from '../../../repository/checkout.js';
import { hasCode, isDocument, isListed, pathsUnder } from '../../../repository/listing.js';
import { memoize } from '../../../repository/memoize.js';
import type { Project } from '../../../repository/project.js';
import { has, lists, renamedBetween } from '../../../repository/renames.js';
import type { Tree } from '../../../repository/tree.js';
import { coded } from '../../../text/coded.js';
import { quote } from '../../../text/phrases.js';
import { locate, overlaps, type Source, type Span, startOfLine } from '../../../text/source.js';
import type { Cause } from '../../compare/causes.js';
import { type Delivery, sourcesDelivered } from '../../deliver/deliveries.js';
import type { Scope } from '../../deliver/scope.js';
import type { Survey } from '../../deliver/survey.js';
import type { ComparedLoss } from '../compare/compare-losses.js';
import { namesakesOf, saysItIsGone, surelyMeant } from './doubts.js';
import { foldersToTry, type Mention, mentionsIn, targetFrom } from './mentions.js';

/** To follow a rename reads the files that the change adds. */
const MAX_FOLLOWED = 50;

export const PATH_GONE = 'path-gone';

export interface PathGone {
  path: string;
  /** Where it leads, and the folder that it is written from. */
  target: string;
  folder: string;
  repair?: string;
  isGuess?: boolean;
}

const pathGone = explanation(PATH_GONE, ({ path, repair, isGuess }: PathGone) => ({
  reason: `The instructions name ${quote(path)}, which does not exist.`,
  fix: repair
    ? `${isGuess ? 'Perhaps write' : 'Write'} ${quote(repair)} for ${quote(path)}.`
    : 'Write the right path, or remove the mention.',
}));

const pathTaken = coded('path-taken-away', ({ from, to }: { from: string; to?: string }) =>
  to ? `This change moves ${from} to ${to}.` : `This change deletes ${from}.`,
);

/** A path as it has to be written in place of another. */
export function rewrittenAs({ path, folder }: PathGone, to: string): string {
  const relative = posix.relative(folder, to);
  const lead = relative.startsWith('.') ? '' : (/^\.?\//.exec(path)?.[0] ?? '');
  return `${lead}${relative}${path.endsWith('/') ? '/' : ''}`;
}

/** Each delivered file is read once, for the first start that gets it. */
function readersOf({ deliveries }: Survey, scope: Scope): Map<Source, Delivery> {
  const pairs = deliveries.flatMap((one) =>
    [...sourcesDelivered([one])].map((source) => [source, one] as const),
  );
  return new Map(pairs.filter(([{ file }]) => file && !scope.isIgnored(file)).reverse());
}

/** With `base` it is exact: the path resolved before the change, and does not now. */
export function danglingIn(
  project: Project,
  head: Survey,
  scope: Scope,
  base?: Tree,
): ComparedLoss[] {
  const { tree } = project;
  const reported = [...head.losses, ...head.doubts].flatMap(({ reference }) => reference ?? []);
  const isThere = memoize((path: string) => (lists(tree, path) ? !base || has(tree, path) : false));
  const mayGuess = hasCode(tree);
  let followed = 0;
  const movedTo = memoize((path: string) =>
    base && followed++ < MAX_FOLLOWED ? renamedBetween(base, tree, path) : undefined,
  );

  const losses = [...readersOf(head, scope)].reverse().flatMap(([source, delivery]) => {
    const file = source.file as string;
    const formerFile = base && !isListed(base, file) ? renamedBetween(tree, base, file) : file;
    const waysFrom = (from: string, path: string) =>
      foldersToTry(from).flatMap((folder) => {
        const target = targetFrom(folder, path);
        return target ? { path, folder, target } : [];
      });

    return mentionsIn(source).flatMap((mention): ComparedLoss | [] => {
      const ways = waysFrom(file, mention.path);
      const isDelivered = delivery.atStart.holds(mention) || delivery.onDemand.holds(mention);
      if (!isDelivered || ways.some(({ target }) => isThere(target))) return [];
      const old =
        base &&
        waysFrom(formerFile ?? file, mention.path).find(({ target }) => lists(base, target));
      const meant = !old && mayGuess ? surelyMeant(tree, mention) : undefined;
      const way = old ?? ways.find(({ target }) => target === meant);
      const exists = ({ target }: PathGone) =>
        has(tree, target) || tree.folder(target) !== undefined;
      if (!way || ways.some(exists) || reported.some((one) => overlaps(one, mention))) return [];
      if (saysItIsGone(mention)) return [];

      const loss = { code: 'dangling', delivery, file, reference: mention, origin: file } as const;
      if (!base || !old) {
        const isOld = base && textFileIn(base, formerFile ?? file)?.text.includes(mention.path);
        const change = base && (isOld ? 'existing' : 'new');
        return { ...loss, spans: [], why: guessed(tree, way, mention), change };
      }
      // A file that has moved away from what it names is put right from its new place.
      const to = has(tree, old.target) ? old.target : movedTo(old.target);
      const folder = foldersToTry(file).includes(old.folder) ? old.folder : posix.dirname(file);
      const data = { ...old, folder, repair: to && rewrittenAs({ ...old, folder }, to) };
      const isOfDocuments = holdsDocuments(base, old.target);
      const why = {
        ...pathGone(data),
        spans: [mention],
        warns: isOfDocuments ? ('unless-caused' as const) : ('always' as const),
      };
      const moved =
        to === old.target ? { from: formerFile ?? file, to: file } : { from: old.target, to };
      return { ...loss, spans: [], why, change: 'new', cause: causeOf(tree, moved, mention) };
    });
  });
  const targetOf = ({ why }: ComparedLoss) => (why.data as PathGone).target;
  const ignored = ignoredAmong(project, losses.map(targetOf));
  return losses.filter((loss) => !ignored.has(targetOf(loss)));
}

function guessed(tree: Tree, way: PathGone, mention: Mention): ComparedLoss['why'] {
  const [namesake, another] = namesakesOf(tree, way.target);
  const repair = namesake && !another ? rewrittenAs(way, namesake) : undefined;
  return { ...pathGone({ ...way, repair, isGuess: true }), spans: [mention], warns: 'always' };
}

/** The instruction is not in the diff, but the file in its new place is. */
function causeOf(tree: Tree, moved: { from: string; to?: string }, mention: Span): Cause {
  const arrival = moved.to && (pathsUnder(tree, moved.to)[0] ?? moved.to);
  const location = arrival
    ? startOfLine(arrival, 1)
    : (locate(mention) ?? startOfLine(moved.from, 1));
  return { message: pathTaken(moved), location, addedLines: arrival ? 1 : 0 };
}

/** A document, or a folder of little else. */
function holdsDocuments(tree: Tree, path: string): boolean {
  const inside = pathsUnder(tree, path);
  return inside.length === 0
    ? isDocument(path)
    : inside.filter(isDocument).length > inside.length / 2;
}
