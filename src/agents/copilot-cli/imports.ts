import type { Explanation } from '../../compaction/explanation.js';
import type { FileSource } from '../../repository/tree.js';
import { whole } from '../../text/source.js';
import type { Import, Importer } from '../loading/imports.js';
import { importsFull } from './messages.js';
import { HOME } from './options.js';

const MAX_HOPS = 8;
/** Both are for all that one instruction file imports. */
const MAX_FILES = 64;
const MAX_BYTES = 512 * 1024;

const FENCE = /^\s*(```|~~~)/;
/** One that is not closed runs to the end of its line. */
const CODE_SPAN = /(`+)(?!`).*?(?:(?<!`)\1(?!`)|$)/g;
const MENTION = /(?<![\w.@+-])@([^\s`"'<>]*[^\s`"'<>.,:;!?)\]}])/g;

/** No Markdown is parsed, so comments and indented code import too. */
function importsIn({ text }: FileSource): Import[] {
  const imports: Import[] = [];
  let openFence: string | undefined;
  let offset = 0;
  for (const line of text.split('\n')) {
    const fence = FENCE.exec(line)?.[1];
    if (openFence) openFence = fence === openFence ? undefined : openFence;
    else if (fence) openFence = fence;
    else if (line.includes('@')) imports.push(...importsOnLine(line, offset));
    offset += line.length + 1;
  }
  return imports;
}

function importsOnLine(line: string, offset: number): Import[] {
  const outsideCode = line.replace(CODE_SPAN, (code) => '`'.repeat(code.length));
  return Array.from(outsideCode.matchAll(MENTION), ({ 1: path = '', index }) => ({
    path,
    index: offset + index,
  })).filter(({ path }) => /[./]/.test(path));
}

/** Follows the imports of one instruction file, within its limits. */
export function importerFor({ file }: FileSource, accept: Importer['accept']): Importer {
  const imported = new Set<FileSource>();
  let bytes = 0;

  function refusal(_: string, target: FileSource): Explanation | undefined {
    if (imported.has(target)) return undefined;
    if (imported.size >= MAX_FILES) return importsFull({ file, limit: MAX_FILES, unit: 'files' });
    if (bytes + target.bytes.length > MAX_BYTES) {
      return importsFull({ file, limit: MAX_BYTES, unit: 'bytes' });
    }
    imported.add(target);
    bytes += target.bytes.length;
    return undefined;
  }

  return {
    agent: HOME.agent,
    maxHops: MAX_HOPS,
    // The instruction file's own imports start at its link, and deeper ones at the real file.
    get startsAtLink() {
      return imported.size === 0;
    },
    importsIn,
    refusal,
    visible: (source) => [whole(source)],
    accept,
  };
}
