import { posix } from 'node:path';
import { lengthInText, savedOffsets } from '../../repository/saved-text.js';
import type { FileSource } from '../../repository/tree.js';
import type { Span } from '../../text/source.js';
import { lengthOf, lineAt, textOf, whole } from '../../text/source.js';
import type { Cap, Loader } from '../loading/loader.js';
import { explainMentions } from '../loading/mentions.js';
import { deferSkills } from '../loading/skills.js';
import { byteCap } from './cap.js';
import { belowCwd, pastByteCap, readWithinCap, shadowed } from './messages.js';
import { HOME, type Options, setting } from './options.js';
import { loadDeveloperInstructions, loadModelInstructions } from './prompts.js';
import { SKILLS } from './skills.js';

const FILE_NAMES = ['AGENTS.override.md', 'AGENTS.md'];

export function load(loader: Loader, given: Options): void {
  const fallbacks = setting(loader, given, 'project_doc_fallback_filenames') ?? [];
  const sources = onePerFolder(loader, [...FILE_NAMES, ...fallbacks]);
  const cap = byteCap(loader, given, sources);
  let bytesAbove = 0;
  for (const source of sources) {
    loadWithinCap(loader, source, bytesAbove, cap);
    bytesAbove += source.bytes.length;
  }
  loadModelInstructions(loader);
  explainMentions(loader, HOME.agent);
  deferSkills(loader, SKILLS);
  for (const source of loader.below(FILE_NAMES)) {
    const cwd = posix.relative(loader.suiteFolder, posix.dirname(source.file));
    loader.skip(whole(source), belowCwd({ file: source.file, cwd }));
  }
  loadDeveloperInstructions(loader);
}

/** From the root down. An empty file hides the others too. */
function onePerFolder(loader: Loader, fileNames: string[]): FileSource[] {
  return loader.chain.flatMap((folder) => {
    const present = new Set(fileNames.flatMap((name) => loader.file(folder, name) ?? []));
    const [chosen, ...passedOver] = present;
    if (!chosen) return [];
    for (const source of passedOver) {
      const why = shadowed({ file: source.file, chosen: chosen.file });
      loader.refuse(whole(source), { ...why, spans: [whole(chosen)] });
    }
    return chosen.text.trim() === '' ? [] : [chosen];
  });
}

/** The cut falls at the exact byte. */
function loadWithinCap(loader: Loader, source: FileSource, bytesAbove: number, shared: Cap): void {
  const cap = shared.limit;
  const fitting = source.bytes.subarray(0, Math.max(0, cap - bytesAbove));
  const end = lengthInText(Buffer.from(fitting).toString());
  const savedBytes = savedOffsets(source, Buffer.byteLength);
  const byteAt = (offset: number) => bytesAbove + savedBytes(offset);

  const isFirstLoad = !loader.has(source);
  const route = readWithinCap({ file: source.file, cap, bytesAbove });
  loader.pin(source, route, [{ source, start: 0, end }]);
  if (!isFirstLoad) return;

  const explain = (rule: Span) => ({
    ...pastByteCap({
      cap,
      bytesAbove,
      endByte: byteAt(rule.end),
      ruleBytes: Buffer.byteLength(textOf(rule)),
      lastSafeLine: end > lengthOf(rule) ? lineAt(source, end - lengthOf(rule)) : null,
    }),
    edit: shared.whenExceeded.edit,
  });
  loader.cap(source, {
    agent: HOME.agent,
    cap: shared,
    room: (span) => cap - byteAt(span.end),
    lost: [{ source, start: end, end: source.text.length }],
    why: explain,
  });
}
