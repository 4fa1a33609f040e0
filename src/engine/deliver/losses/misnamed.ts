import { posix } from 'node:path';
import {
  folderOfHome,
  NEAR_EXTENSION,
  properHomePath,
  properPathInFolder,
} from '../../../agents/misnamed.js';
import { type Explanation, explanation } from '../../../compaction/explanation.js';
import { foldersDownTo } from '../../../repository/globs.js';
import { isListed, pathsUnder } from '../../../repository/listing.js';
import { memoizeIn } from '../../../repository/memoize.js';
import { withFiles } from '../../../repository/overlay.js';
import { type FileSource, isInTheWay, type Tree } from '../../../repository/tree.js';
import { whole } from '../../../text/source.js';
import { type Delivery, deliver } from '../deliveries.js';
import type { Scope } from '../scope.js';
import { isPackage } from '../starts.js';
import type { Loss } from './loss.js';

interface Misnamed {
  agent: string;
  file: string;
  proper: string;
  /** Something that git does not list has the proper name. */
  isTaken: boolean;
  /** Why the agent would refuse it under the right name too. */
  remaining?: Explanation;
}

const misnamed = explanation(
  'misnamed',
  ({ agent, file, proper, isTaken, remaining }: Misnamed) => ({
    reason:
      file.toLowerCase() === proper.toLowerCase()
        ? `${agent} looks for ${proper}, and finds ${file} only where letter case is ignored.`
        : `${agent} would read ${proper}, but the file is named ${file}.`,
    fix: `${isTaken ? `Move your own ${proper} out of the way, then rename ${file}` : 'Rename it'} to ${proper}. ${remaining?.toProse().fix ?? ''}`.trim(),
  }),
);

/** The files that an agent would load if they had the right name, and that nothing points to. */
export function misnamedFor(tree: Tree, delivery: Delivery, scope: Scope): Loss[] {
  const renames = candidatesFor(tree, delivery);
  if (renames.length === 0) return [];

  const files = new Map(renames.map(({ source, proper }) => [proper, source.text]));
  const { loader } = deliver(withFiles(tree, files), delivery, scope);
  const touched = [...loader.routes.keys(), ...loader.omissions.map(({ span }) => span.source)];
  const wouldFind = new Set(touched.map(({ file }) => file));
  const refusalOf = (path: string) => {
    const found = loader.omissions.find(
      ({ kind, span }) => kind === 'refused' && span.source.file === path,
    );
    return found?.explain(found.span);
  };
  return renames
    .filter(({ proper }) => wouldFind.has(proper))
    .map(({ source, proper }) => {
      const { file } = source;
      const remaining = refusalOf(proper);
      const isTaken = isInTheWay(tree, file, proper);
      return {
        code: 'unread',
        delivery,
        file,
        spans: [whole(source)],
        why: {
          ...misnamed({ agent: delivery.agent.name, file, proper, isTaken, remaining }),
          edit: isTaken
            ? undefined
            : { kind: 'rename', file, to: proper, followedBy: remaining?.edit },
        },
      };
    });
}

const textFilesUnder = memoizeIn((tree: Tree, folder) =>
  pathsUnder(tree, folder).filter((path) => NEAR_EXTENSION.test(path)),
);

/** `code-style.md` and `style.mdc` do not name `style.md`. */
export function namesFile(text: string, name: string): boolean {
  return text
    .split(name)
    .some(
      (after, index, parts) =>
        index > 0 && !/[\w.-]/.test(parts[index - 1]?.at(-1) ?? '') && !/^\.?\w/.test(after),
    );
}

function candidatesFor(tree: Tree, delivery: Delivery): { source: FileSource; proper: string }[] {
  const { agent, cwd, loader } = delivery;
  // Elsewhere, `agents.md` is a page about agents.
  const mayHoldHome = (folder: string) =>
    foldersDownTo(cwd).includes(folder) ||
    agent.files?.usual.includes(posix.join(folder, agent.files.home)) ||
    isPackage(tree, folder);
  const isPointedTo = (path: string) =>
    [...loader.routes.keys()].some(({ text }) => namesFile(text, posix.basename(path)));

  return textFilesUnder(tree, cwd).flatMap((path) => {
    const home = properHomePath(agent, path);
    const proper = home ?? properPathInFolder(agent, path);
    // Git lists a deleted file until the deletion is staged.
    if (!proper || (isListed(tree, proper) && tree.read(proper).kind !== 'missing')) return [];
    if (home ? !mayHoldHome(folderOfHome(agent, home)) : isPointedTo(path)) return [];
    const entry = tree.read(path);
    const isOwnFile = entry.kind === 'file' && entry.path === path;
    const source = isOwnFile && entry.bytes.length > 0 ? loader.fileIfText(path) : undefined;
    return source ? [{ source, proper }] : [];
  });
}
