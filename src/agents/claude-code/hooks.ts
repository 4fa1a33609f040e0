import * as v from 'valibot';
import type { Explanation } from '../../compaction/explanation.js';
import { isMapping } from '../../config/validate.js';
import { resolvePath } from '../../repository/globs.js';
import type { FileSource } from '../../repository/tree.js';
import { lengthOf, type Span, whole } from '../../text/source.js';
import { runsScript } from '../guarding/hook-entries.js';
import { type Cap, type Loader, reasonOf } from '../loading/loader.js';
import { jsonFault } from '../loading/settings-file.js';
import { stringValue } from '../loading/string-value.js';
import { printedBy } from './hook-command.js';
import {
  hookIgnored,
  hookMissesEvent,
  hookMissesSubagent,
  hookNotEvaluated,
  hookOutputIsJson,
  hookOutputTooLong,
} from './messages.js';
import { hook, hookGroup } from './settings-schema.js';

/** Longer output is replaced by a preview and a path. A final line break does not count. */
const MAX_HOOK_CHARACTERS = 10_000;
const PREVIEW_CHARACTERS = 2000;
/** A hook with one of these adds nothing to the next request. */
const SILENCING_KEYS = ['async', 'asyncRewake', 'if'];
const LIST_OF_NAMES = /^[\w\s|,-]+$/;

const anyCommand = v.looseObject({
  command: v.string(),
  args: v.fallback(v.optional(v.array(v.string())), undefined),
});

/** A SessionStart hook with a command, valid or not. */
interface Hook {
  entry: v.InferOutput<typeof anyCommand>;
  matcher: string;
  at: { file: string; line: number };
}

/** What SessionStart hooks print after a compaction. No hook is run, so only `cat FILE` counts. */
export function filesFromHooks(
  loader: Loader,
  configs: string[],
  { isSubagent = false } = {},
): Span[] {
  if (loader.settings.get(configs, 'disableAllHooks', v.boolean())) return [];
  const hooks = configs.flatMap((config) => hooksIn(loader, config));
  return hooks.flatMap((one) => load(loader, one, isSubagent));
}

function hooksIn(loader: Loader, config: string): Hook[] {
  const setting = loader.settings.find([config], 'hooks.SessionStart', v.unknown());
  if (!setting || !Array.isArray(setting.value)) return [];
  const at = { file: setting.file, line: setting.line };
  return setting.value.flatMap((group: unknown) => {
    if (!v.is(hookGroup, group)) return [];
    const { matcher = '', hooks } = group;
    return hooks
      .filter((one) => v.is(anyCommand, one))
      .map((entry) => ({ entry: entry as Hook['entry'], matcher, at }));
  });
}

/** Returns what the hook prints after a compaction. */
function load(loader: Loader, { entry, matcher, at }: Hook, isSubagent: boolean): Span[] {
  const isAtStart = !isSubagent && fires(matcher, 'startup');
  const isAfterCompaction = fires(matcher, 'compact');
  const fault = faultOf(entry, at);
  const path = printedBy(v.parse(anyCommand, entry));
  if (path === undefined) {
    const command = [entry.command, entry.args ?? []].flat().join(' ');
    const mayDeliver = !fault && (isAtStart || isAfterCompaction);
    if (mayDeliver && !runsScript(command)) loader.note(hookNotEvaluated({ command }), at);
    return [];
  }

  const source = loader.file(resolvePath(loader.cwd, path));
  if (!source || loader.has(source)) return [];
  if (fault) {
    loader.refuse(whole(source), fault);
    return [];
  }
  const output = outputOf(loader, source);
  if (!output) return [];
  loader.skip(output, (isSubagent ? hookMissesSubagent : hookMissesEvent)({ file: source.file }));
  const sent = withinCap(loader, output, source.file);
  if (isAtStart) loader.invoked.push(sent);
  return isAfterCompaction ? [sent] : [];
}

/** A matcher is a list of names, or else a regular expression. */
function fires(matcher: string, event: string): boolean {
  if (matcher === '' || matcher === '*') return true;
  if (LIST_OF_NAMES.test(matcher)) return matcher.split(/[|,]/).some((one) => one.trim() === event);
  try {
    return new RegExp(matcher).test(event);
  } catch {
    return false;
  }
}

function faultOf(entry: Hook['entry'], at: Hook['at']): Explanation | undefined {
  const [issue] = v.safeParse(hook, entry).issues ?? [];
  if (issue || entry.type !== 'command') {
    return hookIgnored({ at, key: String(issue?.path?.[0]?.key ?? 'type'), isInvalid: true });
  }
  const key = SILENCING_KEYS.find((one) => entry[one]);
  return key ? hookIgnored({ at, key, isInvalid: false }) : undefined;
}

/** A JSON object is taken for a reply to Claude Code, of which one field is for the model. */
function outputOf(loader: Loader, source: FileSource): Span | undefined {
  const isJson = !jsonFault(source, { disallowComments: true });
  if (!isJson || !isMapping(JSON.parse(source.text))) return whole(source);
  const event = JSON.parse(source.text).hookSpecificOutput?.hookEventName;
  const context = stringValue(source, 'hookSpecificOutput.additionalContext');
  if (context && event === 'SessionStart') {
    return { ...whole(context), start: context.text.length - context.text.trimStart().length };
  }
  loader.refuse(whole(source), hookOutputIsJson({ file: source.file }));
  return undefined;
}

function withinCap(loader: Loader, output: Span, file: string): Span {
  const { source, start } = output;
  const used = lengthOf({ start, end: source.text.trimEnd().length });
  if (used <= MAX_HOOK_CHARACTERS) return output;

  const limit = MAX_HOOK_CHARACTERS;
  const whenExceeded = hookOutputTooLong({ file, used, limit });
  const cap: Cap = { files: [file], used, limit, unit: 'characters', whenExceeded };
  // The preview ends with a whole line, unless that would cost half of it.
  const lineEnd = source.text.lastIndexOf('\n', start + PREVIEW_CHARACTERS - 1);
  const end = lineEnd > start + PREVIEW_CHARACTERS / 2 ? lineEnd : start + PREVIEW_CHARACTERS;
  loader.warn(reasonOf(whenExceeded), { file });
  loader.cut({ ...output, start: end }, whenExceeded, cap);
  return { ...output, end };
}
