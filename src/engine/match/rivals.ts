import { posix } from 'node:path';
import picomatch from 'picomatch';
import { fieldsIn, frontMatterOf } from '../../agents/loading/front-matter.js';
import { globsIn } from '../../agents/loading/scoped-rules.js';
import type { Span } from '../../text/source.js';
import type { Holding } from './holdings.js';

/** Whether the agent loads a text for work to which one of a rule's intact `copies` applies. */
export function isMetWith(copies: Span[], start: Holding, span: Span): boolean {
  if (start.preserved.holds(span)) return true;
  const meets = (copy: Span) => start.preserved.holds(copy) || shareFiles(copy, span);
  return start.onDemand.holds(span) && (copies.length === 0 || copies.some(meets));
}

/** Texts for `web/` and `api/`, or for `*.py` and `*.ts`, each speak for their own files. */
const shareFiles = (a: Span, b: Span): boolean =>
  scopesOf(a).some((one) =>
    scopesOf(b).some(
      ({ folder, ending }) =>
        (folder.startsWith(one.folder) || one.folder.startsWith(folder)) &&
        (ending.endsWith(one.ending) || one.ending.endsWith(ending)),
    ),
  );

function scopesOf({ source }: Span): { folder: string; ending: string }[] {
  // A file in a settings folder, such as `web/.claude/skills`, speaks for the folder above that.
  const home = `/${posix.dirname(source.file ?? '.')}/`.replace(/(?<=\/)\..*/, '');
  const fields = fieldsIn(frontMatterOf(source) ?? '', (value) => value.startsWith('*'));
  const globs = globsIn(fields?.paths ?? fields?.globs ?? fields?.applyTo);
  const wanted = globs.filter((glob) => !glob.startsWith('!'));
  return (wanted.length > 0 ? wanted : ['**']).flatMap((glob) => {
    const folder = posix.join(home, /\/./.test(glob) ? picomatch.scan(glob).base : '', '/');
    const endings = /\*\.\{?([\w,.]+)\}?$/.exec(glob)?.[1]?.split(',');
    return (endings?.map((one) => `.${one}`) ?? ['']).map((ending) => ({ folder, ending }));
  });
}
