import { posix } from 'node:path';
import { frontMatterOf } from '../../../agents/loading/front-matter.js';
import { isLfsPointer } from '../../../agents/loading/lfs.js';
import { type FoundFolder, foldersIn, textsIn, whyUnread } from '../../../agents/own-folders.js';
import { unheardHooks } from '../../../agents/unheard-hooks.js';
import { textFileIn } from '../../../repository/checkout.js';
import { pathsUnder } from '../../../repository/listing.js';
import type { FileSource } from '../../../repository/tree.js';
import { uniqueBy } from '../../../text/groups.js';
import { whole } from '../../../text/source.js';
import { type Delivery, sourcesDelivered, spansDelivered } from '../deliveries.js';
import { fragmentsOf } from '../fragments.js';
import type { Loss } from './loss.js';
import { namesFile } from './misnamed.js';

/** Pages, settings, workflows and scripts, any of which can hand a file to a model. */
const MAY_POINT = /(?<!readme)\.(?:mdc?|jsonc?|toml|ya?ml|sh|py|[cm]?[jt]s)$/i;

/** The text in an agent's own folders and hooks that nothing loads. `known` are its other losses. */
export function straysFor(delivery: Delivery, known: Loss[]): Loss[] {
  const { agent, loader } = delivery;
  const hooks = agent.files?.hooks;
  const strays = [
    ...inFolders(delivery),
    ...(hooks ? unheardHooks(loader, agent.name, hooks) : []),
  ];
  if (strays.length === 0) return [];

  const delivered = new Set(fragmentsOf(spansDelivered(delivery)).map(({ key }) => key));
  // A file that a hook prints only after a compaction counts as left out at the start.
  const isPrinted = (file: string) =>
    loader.omissions.some(
      ({ span, explain }) =>
        span.source.file === file && explain(span).code === 'hook-misses-event',
    );
  return uniqueBy(strays, ({ span }) => `${span.source.file}\0${span.start}`)
    .filter(({ span }) =>
      fragmentsOf([span]).some((one) => one.hasWords && !delivered.has(one.key)),
    )
    .map(
      ({ span, why }): Loss => ({
        code: 'unread',
        delivery,
        file: span.source.file ?? '',
        spans: [span],
        why: { ...why, warns: 'unless-caused' },
      }),
    )
    .filter(({ file }) => !known.some((loss) => loss.file === file) && !isPrinted(file));
}

function inFolders(delivery: Delivery) {
  const { agent, loader } = delivery;
  const { tree } = loader;
  const loaded = sourcesDelivered([delivery]);
  return foldersIn(tree, agent, loader.chain).flatMap((folder) => {
    const strays = textsIn(tree, folder).flatMap((path) => {
      const source = textFileIn(tree, path);
      // A link is judged where it leads.
      if (source?.file !== path || loaded.has(source) || isLfsPointer(source)) return [];
      const why = whyUnread(tree, agent.name, folder, source);
      return why ? [{ source, span: whole(source), why }] : [];
    });
    if (strays.length === 0) return [];
    const pointers = pointersNear(delivery, folder).filter(
      (one) => !strays.some(({ source }) => source === one),
    );
    // A subagent that is named by its path is still meant as a subagent.
    const isRejected = (source: FileSource) =>
      frontMatterOf(source) !== undefined && folder.fault?.(source) !== undefined;
    return strays.filter(
      ({ source }) => isRejected(source) || !pointers.some((one) => pointsTo(one, folder, source)),
    );
  });
}

/** What the agent reads, and whatever else lies in the folder around this one. */
function pointersNear({ loader }: Delivery, { at, only }: FoundFolder): FileSource[] {
  const around = only ? at : posix.dirname(at);
  const near = pathsUnder(loader.tree, around === '.' ? at : around);
  return [...new Set([...loader.opened, ...near.filter((path) => MAY_POINT.test(path))])].flatMap(
    (path) => textFileIn(loader.tree, path) ?? [],
  );
}

function pointsTo(from: FileSource, folder: FoundFolder, { file }: FileSource): boolean {
  const isCommonName = folder.only !== undefined || file.endsWith('/SKILL.md');
  const name = file.split('/').slice(isCommonName ? -2 : -1);
  if (namesFile(from.text, name.join('/'))) return true;
  if (folder.takes || folder.only) return false;
  // Nobody is offered the files of such a folder, so to name it is to send the model there.
  const namesFolder = from.text
    .split(folder.path)
    .slice(1)
    .some((after) => !/^\/?\w/.test(after));
  const hasPlugin = folder.plugin !== undefined && from.text.includes(folder.plugin);
  return from.file.includes('.json') ? hasPlugin : namesFolder;
}
