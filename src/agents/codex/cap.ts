import type { FileSource } from '../../repository/tree.js';
import type { Edit } from '../../text/edit.js';
import type { Cap, Loader } from '../loading/loader.js';
import { overByteCap } from './messages.js';
import { type Options, setting } from './options.js';

const KEY = 'project_doc_max_bytes';
const DEFAULT_BYTES = 32_768;
const ROOT_CONFIG = '.codex/config.toml';
/** A raised cap leaves room, so that the next edit does not pass it again. */
const ROOM_TO_GROW = 1.1;
const VALUE = new RegExp(`(?<=^[ \\t]*["']?${KEY}["']?[ \\t]*=[ \\t]*)[^\\s#]+`, 'm');

/** The one cap that all of Codex's instruction files share. */
export function byteCap(loader: Loader, given: Options, sources: FileSource[]): Cap {
  const limit = setting(loader, given, KEY) ?? DEFAULT_BYTES;
  const files = sources.map(({ file }) => file);
  const used = sources.reduce((sum, { bytes }) => sum + bytes.length, 0);
  const raised = Math.ceil((used * ROOM_TO_GROW) / DEFAULT_BYTES) * DEFAULT_BYTES;
  const config = loader.settings.used.find(({ key }) => key === KEY)?.file ?? ROOT_CONFIG;
  const isRaisable = used > limit && given[KEY] === undefined;
  const whenExceeded = {
    ...overByteCap({ files, used, limit, raised, config }),
    edit: isRaisable ? setCap(config, loader.file(config)?.text ?? '', raised) : undefined,
  };
  return { files, used, limit, unit: 'bytes', whenExceeded };
}

/** A new key goes first, because below a table's header it would belong to that table. */
function setCap(file: string, text: string, bytes: number): Edit {
  const [topLevel = ''] = text.split(/^[ \t]*\[/m, 1);
  const value = VALUE.exec(topLevel);
  if (!value) return { kind: 'replace', file, start: 0, end: 0, text: `${KEY} = ${bytes}\n` };
  const end = value.index + value[0].length;
  return { kind: 'replace', file, start: value.index, end, text: String(bytes) };
}
