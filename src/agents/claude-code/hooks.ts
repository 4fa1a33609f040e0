import * as v from 'valibot';
import { resolvePath } from '../../repository/globs.js';
import { type Span, whole } from '../../text/source.js';
import type { Loader } from '../loading/loader.js';
import { hookMissesEvent, hookOutputTooLong } from './messages.js';
import { configsOf } from './options.js';

/** Longer output is replaced by a preview and a path. A final line break does not count. */
const MAX_HOOK_CHARACTERS = 10_000;

const hooksSchema = v.array(
  v.looseObject({
    matcher: v.optional(v.string(), ''),
    hooks: v.optional(v.array(v.looseObject({ command: v.optional(v.string(), '') })), []),
  }),
);
const QUOTED = /"([^"`\\]*)"|'([^'$]*)'|\\([^$])/g;
const SHELL_WORD = `(?:${QUOTED.source}|[^\\s"'\\\\;&|<>()*?\`])+`;
const PRINTS_FILE = new RegExp(`^\\s*cat\\s+(${SHELL_WORD})\\s*$`);

/** The one file that a command prints. Single quotes keep `$CLAUDE_PROJECT_DIR` from expanding. */
function printedBy(command: string): string | undefined {
  const word = PRINTS_FILE.exec(command)?.[1]?.replace(QUOTED, '$1$2$3');
  const path = word?.replace(/^\$(?:CLAUDE_PROJECT_DIR|\{CLAUDE_PROJECT_DIR\})\//, '');
  return path?.includes('$') ? undefined : path;
}

const firesOn = (matcher: string, event: string): boolean =>
  matcher === '' || matcher === '*' || matcher.split('|').includes(event);

/**
 * The files that SessionStart hooks print after a compaction. No hook is run, so only a plain
 * `cat FILE` counts.
 */
export function filesFromHooks(loader: Loader): Span[] {
  const configs = configsOf(loader);
  if (loader.settings.get(configs, 'disableAllHooks', v.boolean())) return [];
  const printed: Span[] = [];
  const groups = loader.settings.gather(configs, 'hooks.SessionStart', hooksSchema);
  for (const { matcher, hooks } of groups) {
    for (const path of hooks.flatMap(({ command }) => printedBy(command) ?? [])) {
      const source = loader.file(resolvePath(loader.cwd, path));
      if (!source || loader.has(source)) continue;
      const { file, text } = source;
      if (text.trimEnd().length > MAX_HOOK_CHARACTERS) {
        loader.warn(hookOutputTooLong({ characters: MAX_HOOK_CHARACTERS }), { file });
        continue;
      }
      if (firesOn(matcher, 'startup')) loader.invoked.push(whole(source));
      if (firesOn(matcher, 'compact')) printed.push(whole(source));
      loader.skip(whole(source), hookMissesEvent({ file }));
    }
  }
  return printed;
}
