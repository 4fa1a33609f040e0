import type { FileSource } from '../../repository/tree.js';
import { whole } from '../../text/source.js';
import { loadWithImports } from '../loading/imports.js';
import { type Loader, reasonOf } from '../loading/loader.js';
import { readAtStart } from '../loading/routes.js';
import { foldersWithInstructions, pathInAnyCase } from './files.js';
import { importerFor } from './imports.js';
import { inOtherFolder, rulesBetween } from './messages.js';
import { HOME } from './options.js';
import { deferRule, explainWrongSuffixes, rulesOf } from './rules.js';
import { loadSkills } from './skills.js';

const HIDDEN_CLAUDE = '.claude/CLAUDE.md';
const NAMES = [HOME.home, 'AGENTS.md', 'CLAUDE.md', HIDDEN_CLAUDE];
const WITHOUT_IMPORTS = 'GEMINI.md';

const routeTo = (file: string) => readAtStart({ agent: HOME.agent, file });

export function load(loader: Loader): void {
  const ends = [...new Set(['.', loader.cwd])];
  const between = loader.chain.slice(1, -1);
  const elsewhere = foldersWithInstructions(loader.tree).filter(
    (folder) => !loader.chain.includes(folder),
  );

  const linked = pinNamedFiles(loader, ends, between);
  const rules = ends.flatMap((folder) => rulesOf(loader, folder));
  for (const { source, globs } of rules) {
    if (globs.length === 0) pinOnce(loader, source);
  }
  for (const rule of rules) deferRule(loader, rule, true);
  for (const folder of elsewhere) deferFolder(loader, folder, linked);
  loadSkills(loader);

  for (const { source } of between.flatMap((folder) => rulesOf(loader, folder))) {
    if (!loader.has(source)) loader.skip(whole(source), rulesBetween({ file: source.file }));
  }
  for (const folder of ends) explainWrongSuffixes(loader, folder);
}

function pinOnce(loader: Loader, source: FileSource | undefined): void {
  if (source && !loader.has(source)) loader.pin(source, routeTo(source.file));
}

/** Returns those that it reached through a link. */
function pinNamedFiles(loader: Loader, ends: string[], between: string[]): FileSource[] {
  const pathsIn = (folders: string[], names: string[]) =>
    folders.flatMap((folder) => names.map((name) => pathInAnyCase(loader.tree, folder, name)));
  const atEnds = NAMES.filter((name) => name !== HIDDEN_CLAUDE);
  const files = [...pathsIn(ends, atEnds), ...pathsIn(between, NAMES)].flatMap((path) => {
    const source = loader.file(path);
    return source ? { source, path, isLink: source.file !== path } : [];
  });
  // A file's imports are written for its own folder, and not for that of a link to it.
  for (const { source, path } of files.sort((a, b) => Number(a.isLink) - Number(b.isLink))) {
    const importer = importerFor(source, loader.pin.bind(loader));
    loadWithImports(loader, importer, source, { route: routeTo(path), path });
  }
  for (const path of pathsIn(loader.chain, [WITHOUT_IMPORTS])) pinOnce(loader, loader.file(path));
  return files.flatMap(({ source, isLink }) => (isLink ? source : []));
}

function deferFolder(loader: Loader, folder: string, linked: FileSource[]): void {
  for (const name of [...NAMES, WITHOUT_IMPORTS]) {
    const path = pathInAnyCase(loader.tree, folder, name);
    const source = loader.fileIfText(path);
    if (!source) continue;
    const why = inOtherFolder({ file: path, folder });
    const accept = (file: FileSource) => loader.defer(file, why);
    const way = { route: reasonOf(why), path, wasLinked: linked.includes(source) };
    if (name === WITHOUT_IMPORTS) accept(source);
    else loadWithImports(loader, importerFor(source, accept), source, way);
  }
  for (const rule of rulesOf(loader, folder)) {
    if (rule.globs.length > 0) deferRule(loader, rule, false);
    else loader.defer(rule.source, inOtherFolder({ file: rule.source.file, folder }));
  }
}
