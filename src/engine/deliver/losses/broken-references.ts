import { posix } from 'node:path';
import { BROKEN_IMPORT, type BrokenImport } from '../../../agents/loading/imports.js';
import { LFS_POINTER, lfsPointer } from '../../../agents/loading/lfs.js';
import { DANGLING_LINK } from '../../../agents/loading/loader.js';
import { OUTSIDE_REPOSITORY, withoutPunctuation } from '../../../agents/loading/mentions.js';
import {
  LISTS_NOTHING,
  listsNothing,
  type MissingInstructions,
} from '../../../agents/loading/opencode.js';
import { type Diagnostic, explanation } from '../../../compaction/explanation.js';
import { mayExistElsewhere } from '../../../repository/checkout.js';
import { pathsUnder } from '../../../repository/listing.js';
import type { Project } from '../../../repository/project.js';
import type { Tree } from '../../../repository/tree.js';
import type { Edit } from '../../../text/edit.js';
import { quote } from '../../../text/phrases.js';
import { type Span, textOf } from '../../../text/source.js';
import { nearest } from '../../../text/user-error.js';
import type { Delivery } from '../deliveries.js';
import type { Loss } from './loss.js';

const importsNothing = explanation(
  'imports-nothing',
  ({ path, target, repair }: { path: string; target: string; repair?: string }) => ({
    reason: `The import ${quote(`@${path}`)} leads to ${target}, which does not exist.`,
    fix: repair
      ? `Write ${quote(`@${repair}`)}.`
      : 'Repair or remove the import. If it is only an example, put it in a code block.',
  }),
);

const linksToNothing = explanation('links-to-nothing', ({ file }: { file: string }) => ({
  reason: `${file} is a symbolic link to a file that does not exist.`,
  fix: 'Point the link at the file that it is meant for, or remove it.',
}));

/** The loss that a loader's warning stands for, if it is about a reference. Null if nothing is lost by it. */
export function brokenReference(
  project: Project,
  delivery: Delivery,
  { code, data, at, spans: [mention] = [] }: Diagnostic,
): Loss | null | undefined {
  if (!at) return undefined;
  const loss = { code: 'unread' as const, delivery, file: at.file, spans: [] };
  if (code === DANGLING_LINK) return { ...loss, why: linksToNothing({ file: at.file }) };
  if (code === LFS_POINTER) return { ...loss, why: lfsPointer({ file: at.file }) };
  if (code === LISTS_NOTHING) {
    const missing = data as MissingInstructions;
    const isUpToUser =
      missing.target.startsWith('../') || mayExistElsewhere(project, missing.target);
    return { ...loss, reference: mention, why: { ...listsNothing(missing), isUpToUser } };
  }
  if (code !== BROKEN_IMPORT || !mention) return undefined;

  const { folder, path: written } = data as BrokenImport;
  const path = withoutPunctuation(written);
  const target = posix.join(folder, path);
  const isOutside = OUTSIDE_REPOSITORY.test(path) || target.startsWith('../');
  const fromRoot = isOutside ? undefined : project.tree.read(posix.join('.', path));
  const isFromRoot = fromRoot?.kind === 'file';
  // The path is written from the root, and the agent gets that file in another way.
  if (isFromRoot && [...delivery.loader.routes.keys()].some(({ file }) => file === fromRoot.path)) {
    return null;
  }
  const meant = isFromRoot
    ? fromRoot.path
    : !isOutside && likelyTarget(project.tree, target, at.file);
  const repair = meant ? posix.relative(folder, meant).replaceAll(' ', '\\ ') : undefined;
  const why = {
    ...importsNothing({ path, target, repair }),
    spans: [mention],
    edit: repair ? replacePath(at.file, mention, path, repair) : undefined,
    isUpToUser: isOutside || (!isFromRoot && mayExistElsewhere(project, target)),
  };
  return { ...loss, reference: mention, why };
}

/** The one file of that name elsewhere, or else the one beside it whose name is nearly the same. */
function likelyTarget(tree: Tree, target: string, importer: string): string | undefined {
  const exists = (path: string) => path !== importer && tree.read(path).kind === 'file';
  const name = posix.basename(target);
  const namesakes = tree.list().filter((path) => posix.basename(path) === name && exists(path));
  if (namesakes.length === 1) return namesakes[0];

  const folder = posix.dirname(target);
  const siblings = pathsUnder(tree, folder)
    .filter((path) => posix.dirname(path) === folder && exists(path))
    .map((path) => posix.basename(path));
  const similar = nearest(name, siblings);
  return similar && posix.join(folder, similar);
}

function replacePath(file: string, mention: Span, path: string, repair: string): Edit | undefined {
  if (!textOf(mention).startsWith(`@${path}`)) return undefined;
  const start = mention.start + 1;
  return { kind: 'replace', file, start, end: start + path.length, text: repair };
}
