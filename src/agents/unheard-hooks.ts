import * as v from 'valibot';
import { type Explanation, explanation } from '../compaction/explanation.js';
import { resolvePath } from '../repository/globs.js';
import type { FileSource } from '../repository/tree.js';
import { type Span, whole } from '../text/source.js';
import type { OwnHooks } from './agent.js';
import { printedBy } from './claude-code/hook-command.js';
import type { Loader } from './loading/loader.js';
import { jsonFault, LENIENT_JSON, settingsFile } from './loading/settings-file.js';

const ECHO = /^\s*echo\s+(?:'([^'{]*)'|"([^"{$`]*)")\s*$/;
/** Fewer are a status line for the user. */
const MIN_WORDS = 6;

const groups = v.array(
  v.fallback(
    v.object({
      matcher: v.optional(v.string()),
      hooks: v.array(
        v.fallback(v.object({ command: v.string(), args: v.optional(v.array(v.string())) }), {
          command: '',
        }),
      ),
    }),
    { hooks: [] },
  ),
);

const unheard = explanation(
  'hook-unheard',
  (data: { agent: string; config: string; event: string; instead: string }) => ({
    reason: `A ${data.event} hook in ${data.config} prints this text, but ${data.agent} does not send such output to the model.`,
    fix: data.instead,
  }),
);

/** The plain text that hooks print on events whose output is not context. No hook is run. */
export function unheardHooks(
  loader: Loader,
  agent: string,
  { file, unheardOn, instead }: OwnHooks,
): { span: Span; why: Explanation }[] {
  const config = loader.fileIfText(resolvePath(loader.cwd, file));
  if (!config || jsonFault(config, LENIENT_JSON)) return [];
  return unheardOn.flatMap((event) => {
    const found = v.safeParse(groups, settingsFile(config).find(['hooks', event])?.value);
    const why = unheard({ agent, config: config.file, event, instead });
    // After a compaction that the user asks for, the output is echoed into the conversation.
    return (found.success ? found.output : [])
      .flatMap(({ matcher, hooks }) => (matcher === 'manual' ? [] : hooks))
      .flatMap((hook) => {
        const path = printedBy(hook);
        if (path !== undefined) return printedFile(loader, path);
        // On other events, an echo is most often meant for the user.
        return /Comp(?:act|ress)$/.test(event) ? echoed(config, hook.command) : [];
      })
      .map((span) => ({ span, why }));
  });
}

/** JSON is a reply to the agent, which some of these events do take. */
function printedFile(loader: Loader, path: string): Span[] {
  const source = loader.fileIfText(resolvePath(loader.cwd, path));
  return source && !source.text.trimStart().startsWith('{') ? [whole(source)] : [];
}

function echoed(config: FileSource, command: string): Span[] {
  const [, single, double] = ECHO.exec(command) ?? [];
  const written = JSON.stringify(single ?? double ?? '').slice(1, -1);
  const start = config.text.indexOf(written);
  if (start < 0 || written.split(/\s+/).length < MIN_WORDS) return [];
  return [{ source: config, start, end: start + written.length }];
}
