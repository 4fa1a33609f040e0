import { posix } from 'node:path';
import type { FileSource } from '../../repository/tree.js';
import { whole } from '../../text/source.js';
import { type Import, type Importer, loadWithImports } from '../loading/imports.js';
import { type Loader, reasonOf } from '../loading/loader.js';
import { deferSkills, inNestedFile } from '../loading/on-demand.js';
import { readAtStart } from '../loading/routes.js';
import { configsOf, fileNames, HOME, type Options } from './options.js';

const IMPORT = /(?<![^ \t\n])@([a-z./][^ \t\n]*)/gi;
const BETWEEN_BACKTICKS = /(`{1,100})[\s\S]*?\1/g;

export function load(loader: Loader, given: Options): void {
  const configured =
    given.fileName ?? loader.settings.get(configsOf(loader), 'context.fileName', fileNames);
  // The setting adds to GEMINI.md, and does not replace it.
  const names = [configured ?? [], HOME.home].flat();
  const importer: Importer = {
    agent: HOME.agent,
    maxHops: given.maxImportHops,
    startsAtLink: true,
    importsIn,
    visible: (source) => [whole(source)],
    accept: loader.pin.bind(loader),
  };

  const paths = loader.chain.flatMap((folder) => names.map((name) => posix.join(folder, name)));
  for (const path of paths) {
    const source = loader.file(path);
    const route = readAtStart({ agent: HOME.agent, file: path });
    if (source) loadWithImports(loader, importer, source, { route, path });
  }
  for (const source of loader.below(names)) {
    const why = inNestedFile({ ...HOME, file: source.file });
    const accept = (file: FileSource) => loader.defer(file, why);
    loadWithImports(loader, { ...importer, accept }, source, { route: reasonOf(why) });
  }
  // Unlike GEMINI.md, skills above `cwd` are not found.
  deferSkills(loader, ['.gemini/skills', '.agents/skills'], HOME, [loader.cwd]);
}

/** No Markdown is parsed: a path runs to the next white space, and code lies between backticks. */
function importsIn({ text }: FileSource): Import[] {
  const outsideCode = text.replace(BETWEEN_BACKTICKS, (code) => code.replaceAll('@', '`'));
  return Array.from(outsideCode.matchAll(IMPORT), ({ 1: path = '', index }) => ({ path, index }));
}
