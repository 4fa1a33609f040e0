import type { Explanation } from '../../compaction/explanation.js';
import type { FileSource } from '../../repository/tree.js';
import { missingImport } from '../loading/imports.js';
import type { Loader } from '../loading/loader.js';
import { notRead } from '../loading/routes.js';
import type { Loaded } from './compactor.js';
import { loadClaudeFiles } from './files.js';
import { filesFromHooks } from './hooks.js';
import { HOOK_NOT_EVALUATED, notForSubagent, unlessByHook } from './messages.js';
import { HOME, type Options } from './options.js';
import { loadSettings } from './settings.js';
import { loadSkills } from './skills.js';
import { subagentNamed } from './subagent.js';
import { loadSystemPrompt, pinBody } from './system-prompt.js';

export function load(loader: Loader, given: Options): Loaded {
  const configs = loadSettings(loader);
  const subagent = given.subagent === undefined ? undefined : subagentNamed(loader, given.subagent);
  loadClaudeFiles(loader, configs, given);
  const skills = loadSkills(loader, configs, given);
  if (!subagent) {
    loadSystemPrompt(loader, configs);
    return { configs, skills, printedByHooks: filesFromHooks(loader, configs) };
  }

  const { name, source, omitsFiles } = subagent;
  const home = source?.file ?? (omitsFiles ? undefined : HOME.home);
  if (omitsFiles) {
    const why = notForSubagent({ name, what: 'files', home });
    for (const span of loader.pinned.splice(0)) loader.skip(span, why);
  }
  if (source) pinBody(loader, source, 'subagent');
  loader.withoutConversation = notForSubagent({ name, what: 'conversation', home });
  return { configs, skills, printedByHooks: filesFromHooks(loader, configs, { isSubagent: true }) };
}

export function explainUnread({ file }: FileSource, loader: Loader): Explanation {
  const why = missingImport(HOME, file, loader) ?? notRead({ ...HOME, file });
  const script = loader.diagnostics.find(({ code }) => code === HOOK_NOT_EVALUATED);
  return script ? { ...why, ...unlessByHook({ why, script }) } : why;
}
