import { posix } from 'node:path';
import { type Explanation, explanation } from '../../compaction/explanation.js';
import { isGlob, isUnder } from '../../repository/globs.js';
import type { FileSource } from '../../repository/tree.js';
import { quote } from '../../text/phrases.js';
import { whole } from '../../text/source.js';
import { chosenByModel, globMatcher, withField } from '../loading/editor-rules.js';
import { bodyOf } from '../loading/front-matter.js';
import type { Loader } from '../loading/loader.js';
import { globsOf, isList, looseFieldsOf } from '../loading/loose-fields.js';
import { explainMentions } from '../loading/mentions.js';
import { pinAtStart } from '../loading/routes.js';
import { inAnyCase } from '../loading/rule-folders.js';
import { deferUntilMatch } from '../loading/scoped-rules.js';
import { deferSkills } from '../loading/skills.js';
import { standardSkills } from '../loading/standard-skills.js';
import { whyNotLocal, whyOnlyLocal } from './harnesses.js';
import { HOME, type Options } from './options.js';
import { type WorkspaceSettings, workspaceSettings } from './settings.js';

const CLAUDE_RULES = '.claude/rules';
const SKILL_FOLDERS = ['.github/skills', '.agents/skills', '.claude/skills'];
const EVERY_FILE = ['**', '**/*', '*'];
const ALWAYS = "applyTo: '**'";
const NESTED_FILES = 'chat.useNestedAgentsMdFiles';

/** By the setting that turns them off. */
const MAIN_FILES = {
  'github.copilot.chat.codeGeneration.useInstructionFiles': [HOME.home],
  'chat.useAgentsMdFile': ['AGENTS.md'],
  'chat.useClaudeMdFile': ['CLAUDE.md', 'CLAUDE.local.md', '.claude/CLAUDE.md'],
};

const nestedFileListed = explanation('nested-file-listed', ({ file }: { file: string }) => ({
  reason: `${HOME.agent} only lists ${file}, and its model decides whether to read it.`,
  fix: `Move the rule to ${HOME.home}, or set \`require: on-demand\` if that is enough.`,
}));

const nestedFileUnread = explanation('nested-file-unread', ({ file }: { file: string }) => ({
  reason: `${HOME.agent} does not read ${file}, which is below the folder that it opens.`,
  fix: `Move the rule to a file in .github/instructions, or turn on ${quote(NESTED_FILES)}.`,
}));

export function load(loader: Loader, given: Options): void {
  const settings = workspaceSettings(loader);
  const readsParents = settings.isOn('chat.useCustomizationsInParentRepositories');
  const roots = readsParents ? loader.chain : [loader.cwd];
  for (const root of roots) {
    loadMainFiles(loader, root, settings, given);
    loadInstructionFiles(loader, root, settings);
  }
  const listsNested = settings.isOn(NESTED_FILES);
  for (const source of loader.below(['AGENTS.md'])) {
    if (listsNested) loader.defer(source, nestedFileListed({ file: source.file }));
    else loader.skip(whole(source), nestedFileUnread({ file: source.file }));
  }
  explainMentions(loader, HOME.agent);
  deferSkills(loader, standardSkills(HOME, SKILL_FOLDERS), roots);
}

/** Turning off another agent's file is a choice, and no fault. */
function leaveOut(loader: Loader, source: FileSource, why: Explanation): void {
  const isOwnFile = /(?:^|\/)\.github\//.test(source.file);
  if (isOwnFile) loader.refuse(whole(source), why);
  else loader.skip(whole(source), why);
}

function loadMainFiles(
  loader: Loader,
  root: string,
  settings: WorkspaceSettings,
  { harness }: Options,
): void {
  for (const [key, names] of Object.entries(MAIN_FILES)) {
    for (const name of names) {
      const path = posix.join(root, name);
      const [source] = inAnyCase(loader, posix.dirname(path), posix.basename(path));
      if (!source || loader.has(source)) continue;
      const whyOff =
        settings.whyOff(key) ?? (harness === 'both' ? whyOnlyLocal(name, path) : undefined);
      if (whyOff) leaveOut(loader, source, whyOff);
      else pinAtStart(loader, HOME.agent, source);
    }
  }
}

function loadInstructionFiles(loader: Loader, root: string, settings: WorkspaceSettings): void {
  for (const [location, whyOff] of settings.locations()) {
    const isClaudes = location === CLAUDE_RULES;
    const paths = isGlob(location)
      ? loader.paths(root, posix.join(location, '*.instructions.md'))
      : loader.paths(posix.join(root, location), isClaudes ? '**/*.md' : '**/*.instructions.md');
    const folder = loader.tree.folder(posix.join(root, location));
    for (const path of paths) {
      const source = loader.fileIfText(path);
      if (!source) continue;
      const isInFolder = folder !== undefined && isUnder(folder, path);
      const name = isInFolder ? posix.relative(folder, path) : posix.basename(path);
      const why = whyOff ?? whyNotLocal(name, path);
      if (why) leaveOut(loader, source, why);
      else if (!loader.has(source)) loadInstructionFile(loader, source, isClaudes, settings);
    }
  }
}

function loadInstructionFile(
  loader: Loader,
  source: FileSource,
  isClaudes: boolean,
  settings: WorkspaceSettings,
): void {
  const { applyTo, paths } = looseFieldsOf(source) ?? {};
  // Only `paths` may be a list.
  const ownGlobs = applyTo && isList(applyTo) ? [] : globsOf(applyTo);
  const globs = isClaudes ? (paths?.text ? globsOf(paths) : ['**']) : ownGlobs;
  const body = bodyOf(source);
  const whyOff = settings.whyOff('chat.includeApplyingInstructions');

  if (whyOff) {
    loader.defer(source, whyOff, [body]);
  } else if (globs.some((glob) => EVERY_FILE.includes(glob))) {
    pinAtStart(loader, HOME.agent, source, body);
  } else if (globs.length === 0) {
    const why = chosenByModel({ agent: HOME.agent, always: ALWAYS, file: source.file });
    const edit = applyTo?.text ? undefined : withField(source, ALWAYS);
    loader.defer(source, { ...why, edit }, [body]);
  } else {
    const scope = {
      agent: HOME.agent,
      key: isClaudes ? 'paths' : 'applyTo',
      trigger: 'it works on',
      toSendAlways: isClaudes ? 'remove `paths:`' : `set ${quote(ALWAYS)}`,
      folder: loader.cwd,
      globs,
      matches: globMatcher(
        globs.map((glob) => `**/${glob.replace(/^\*\*\//, '')}`),
        true,
      ),
    };
    deferUntilMatch(loader, source, scope, [body]);
  }
}
