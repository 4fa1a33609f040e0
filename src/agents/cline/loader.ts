import { posix } from 'node:path';
import type { Explanation } from '../../compaction/explanation.js';
import { isUnder } from '../../repository/globs.js';
import { pathsUnder } from '../../repository/listing.js';
import type { FileSource } from '../../repository/tree.js';
import { groupBy } from '../../text/groups.js';
import { textOf, whole } from '../../text/source.js';
import type { Loader } from '../loading/loader.js';
import { explainMentions } from '../loading/mentions.js';
import { onePerName } from '../loading/named-skills.js';
import { readAtStart } from '../loading/routes.js';
import { deferSkills, type Skills } from '../loading/skills.js';
import { type Document, documentOf } from './document.js';
import {
  aboveCwd,
  disabled,
  inFrontMatter,
  inSubfolder,
  nameTaken,
  onlyForCli,
} from './messages.js';
import { HOME } from './options.js';

const CLI_FOLDER = '.cline/rules';
/** Of two rules with one name, the later wins. */
const RULE_FOLDERS = ['.clinerules', CLI_FOLDER];
const RULE_FILE = /[^/]\.(?:md|markdown|txt)$/i;
/** These subfolders of `.clinerules` are for other things than rules. */
const OTHER_USES = /^(?:workflows|hooks|skills)\//;
const OWN_FILE = /(?:^|\/)(?:AGENTS\.md$|\.clinerules(?:\/|$)|\.cline\/rules\/)/;

const SKILLS: Skills = {
  ...HOME,
  folders: ['.agents/skills', '.claude/skills', '.cline/skills', '.clinerules/skills'],
  refusal(source) {
    const { fault, isDisabled } = documentOf(source, 'skill');
    return (
      fault ?? (isDisabled ? { ...disabled({ file: source.file }), isUpToUser: true } : undefined)
    );
  },
};

interface Rule extends Document {
  source: FileSource;
  path: string;
  name: string;
}

export function load(loader: Loader): void {
  const folders = RULE_FOLDERS.map((folder) => posix.join(loader.cwd, folder));
  const home = posix.join(loader.cwd, HOME.home);
  const rules = [home, ...folders.flatMap((folder) => pathsIn(loader, folder))].flatMap(
    (path) =>
      ruleAt(loader, path, path === home ? 'Workspace AGENTS.md' : posix.parse(path).name) ?? [],
  );
  for (const namesakes of groupBy(rules, ({ name }) => name.toLowerCase())) {
    const winner = namesakes.at(-1) as Rule;
    take(loader, winner);
    for (const { source, path, name } of namesakes.slice(0, -1)) {
      if (source === winner.source) continue;
      loader.refuse(whole(source), nameTaken({ file: path, name, winner: winner.path }));
    }
  }
  noteCliOnly(loader, rules);
  explainMentions(loader, HOME.agent);
  for (const folder of folders) explainSubfolders(loader, folder);

  const nameOf = (source: FileSource, folderName: string) =>
    (documentOf(source, 'skill').name ?? folderName).toLowerCase();
  deferSkills(loader, onePerName(SKILLS, nameOf), ['.']);
}

/** A rule with a twin in a place that the extension reads needs no note. */
function noteCliOnly(loader: Loader, rules: Rule[]): void {
  const isOfCli = ({ path }: Rule) => isUnder(posix.join(loader.cwd, CLI_FOLDER), path);
  const shared = new Set(rules.filter((rule) => !isOfCli(rule)).map(({ body }) => textOf(body)));
  const first = rules.find((rule) => isOfCli(rule) && !shared.has(textOf(rule.body)));
  if (first) loader.note(onlyForCli, { file: first.path });
}

/** The paths of the rule files in and below a folder, relative to it. It may be a link. */
function namesIn({ tree }: Loader, folder: string): string[] {
  const real = tree.folder(folder);
  if (real === undefined) return [];
  const start = real === '.' ? 0 : real.length + 1;
  return pathsUnder(tree, real)
    .map((path) => path.slice(start))
    .filter((name) => RULE_FILE.test(name));
}

function pathsIn(loader: Loader, folder: string): string[] {
  const mayBeFile = folder.endsWith('.clinerules') && loader.tree.folder(folder) === undefined;
  if (mayBeFile) return [folder];
  return namesIn(loader, folder)
    .filter((name) => !name.includes('/'))
    .map((name) => posix.join(folder, name));
}

/** A file that is invalid or has no body takes no name. */
function ruleAt(loader: Loader, path: string, defaultName: string): Rule | undefined {
  const source = loader.file(path);
  if (!source) return undefined;
  const document = documentOf(source, 'rule');
  const { fault, body, name = defaultName } = document;
  if (fault) loader.refuse(whole(source), fault);
  else if (body.start > 0)
    loader.skip({ ...body, start: 0, end: body.start }, inFrontMatter({ file: path }));
  return fault || textOf(body).trim() === '' ? undefined : { ...document, source, path, name };
}

function take(loader: Loader, { source, path, body, isDisabled }: Rule): void {
  if (isDisabled) loader.skip(whole(source), disabled({ file: path }));
  else if (!loader.has(source))
    loader.pin(source, readAtStart({ agent: HOME.agent, file: path }), [body]);
}

/** A file that a rule names is there for the model to open. Any other is meant as a rule. */
function explainSubfolders(loader: Loader, folder: string): void {
  const names = namesIn(loader, folder).filter(
    (name) => name.includes('/') && !OTHER_USES.test(name),
  );
  for (const name of names) {
    const file = posix.join(folder, name);
    const source = loader.fileIfText(file);
    if (!source || loader.has(source)) continue;
    const to = posix.join(folder, name.replaceAll('/', '-'));
    const isFree = loader.tree.read(to).kind === 'missing' && source.file === file;
    const edit = isFree ? ({ kind: 'rename', file, to } as const) : undefined;
    const why = { ...inSubfolder({ file, folder }), edit };
    const isPointedTo = loader.pinned.some((span) => textOf(span).includes(posix.basename(name)));
    if (isPointedTo) loader.skip(whole(source), why);
    else loader.refuse(whole(source), why);
  }
}

export const explainUnread = ({ file }: FileSource, { cwd }: Loader): Explanation | undefined =>
  OWN_FILE.test(file) && !isUnder(cwd, file) ? aboveCwd({ file, cwd }) : undefined;
