import * as v from 'valibot';
import { resolvePath } from '../../repository/globs.js';
import { number } from '../../text/phrases.js';
import { type Span, whole } from '../../text/source.js';
import type { Loader } from '../loading/loader.js';

/** Longer output is replaced by a preview and a path. A final line break does not count. */
const MAX_HOOK_CHARACTERS = 10_000;

const hooksSchema = v.array(
  v.looseObject({
    matcher: v.optional(v.string(), ''),
    hooks: v.optional(v.array(v.looseObject({ command: v.optional(v.string(), '') })), []),
  }),
);
const QUOTED = /"([^"`\\]*)"|'([^'$]*)'|\\([^$])/g;
const PRINTS_FILE = new RegExp(`^\\s*cat\\s+((?:${QUOTED.source}|[^\\s"'\\\\;&|<>()*?\`])+)\\s*$`);

/** The one file that a command prints, as a shell reads it. Single quotes keep `$CLAUDE_PROJECT_DIR` from expanding. */
function printedBy(command: string): string | undefined {
  const word = PRINTS_FILE.exec(command)?.[1]?.replace(QUOTED, '$1$2$3');
  const path = word?.replace(/^\$(?:CLAUDE_PROJECT_DIR|\{CLAUDE_PROJECT_DIR\})\//, '');
  return path?.includes('$') ? undefined : path;
}

/** The files that SessionStart hooks print after a compaction. No hook is run, so only a plain `cat FILE` counts. */
export function filesFromHooks(loader: Loader, configs: string[]): Span[] {
  if (loader.settings.get(configs, 'disableAllHooks', v.boolean())) return [];
  const groups = configs.flatMap(
    (config) => loader.settings.get([config], 'hooks.SessionStart', hooksSchema) ?? [],
  );
  return groups.flatMap(({ matcher, hooks }) => {
    const firesOn = (event: string) =>
      matcher === '' || matcher === '*' || matcher.split('|').includes(event);
    return hooks.flatMap(({ command }) => {
      const path = printedBy(command);
      const source = path === undefined ? undefined : loader.file(resolvePath(loader.cwd, path));
      if (!source || loader.has(source)) return [];
      if (source.text.trimEnd().length > MAX_HOOK_CHARACTERS) {
        loader.warn(
          `A hook prints this file, and Claude Code sends only a preview of output over ${number(MAX_HOOK_CHARACTERS)} characters.`,
          { file: source.file },
        );
        return [];
      }
      if (firesOn('startup')) loader.invoked.push(whole(source));
      const reason = `A hook prints ${source.file}, but not both at the start and after a compaction.`;
      loader.leave(whole(source), {
        reason,
        fix: 'Set its matcher to `startup|compact`, or move the rule to CLAUDE.md.',
      });
      return firesOn('compact') ? whole(source) : [];
    });
  });
}
