import { posix } from 'node:path';
import * as v from 'valibot';
import { isUnder } from '../../repository/globs.js';
import type { FileSource } from '../../repository/tree.js';
import { whole } from '../../text/source.js';
import { type Import, type Importer, loadWithImports } from '../loading/imports.js';
import { type Loader, reasonOf } from '../loading/loader.js';
import { inNestedFile } from '../loading/on-demand.js';
import { readAtStart } from '../loading/routes.js';
import { deferSkills } from '../loading/skills.js';
import { oldFileNameKey, pastBoundary } from './messages.js';
import { configsOf, fileNames, HOME, type Options } from './options.js';
import { boundaries, requireValidSettings } from './settings.js';
import { SKILLS } from './skills.js';

const IMPORT = /(?<![^ \t\n])@([a-z./][^ \t\n]*)/gi;
const BETWEEN_BACKTICKS = /(`{1,100})[\s\S]*?\1/g;

export function load(loader: Loader, given: Options): void {
  requireValidSettings(loader);
  const configured =
    given.fileName ?? loader.settings.get(configsOf(loader), 'context.fileName', fileNames);
  // The setting adds to GEMINI.md, and does not replace it.
  const names = [configured ?? [], HOME.home].flat();
  const boundaryOf = boundaries(loader);
  const importerIn = (folder: string): Importer => ({
    agent: HOME.agent,
    maxHops: given.maxImportHops,
    startsAtLink: true,
    importsIn,
    refusal: (_, { file }) => (isUnder(folder, file) ? undefined : pastBoundary({ folder })),
    visible: (source) => [whole(source)],
    accept: loader.pin.bind(loader),
  });

  const boundary = boundaryOf(loader.cwd);
  for (const path of inChain(loader, names)) {
    const source = loader.file(path);
    if (!source) continue;
    const route = readAtStart({ agent: HOME.agent, file: path });
    if (!isUnder(boundary, path)) loader.skip(whole(source), pastBoundary({ folder: boundary }));
    else loadWithImports(loader, importerIn(boundary), source, { route, path });
  }
  for (const source of loader.below(names)) {
    const why = inNestedFile({ ...HOME, file: source.file });
    const accept = (file: FileSource) => loader.defer(file, why);
    const importer = importerIn(boundaryOf(posix.dirname(source.file)));
    loadWithImports(loader, { ...importer, accept }, source, { route: reasonOf(why) });
  }
  refuseFilesOfOldKey(loader);
  // Unlike GEMINI.md, skills above `cwd` are not found.
  deferSkills(loader, SKILLS, [loader.cwd]);
}

const inChain = ({ chain }: Loader, names: string[]): string[] =>
  chain.flatMap((folder) => names.map((name) => posix.join(folder, name)));

function refuseFilesOfOldKey(loader: Loader): void {
  const schema = v.fallback(fileNames, []);
  const setting = loader.settings.find(configsOf(loader), 'contextFileName', schema);
  if (!setting) return;
  const { value, ...at } = setting;
  for (const path of inChain(loader, [value].flat())) {
    const source = loader.fileIfText(path);
    if (!source || loader.has(source)) continue;
    loader.refuse(whole(source), oldFileNameKey({ file: path, at }));
  }
}

/** No Markdown is parsed: a path runs to the next white space, and code lies between backticks. */
function importsIn({ text }: FileSource): Import[] {
  const outsideCode = text.replace(BETWEEN_BACKTICKS, (code) => code.replaceAll('@', '`'));
  return Array.from(outsideCode.matchAll(IMPORT), ({ 1: path = '', index }) => ({ path, index }));
}
