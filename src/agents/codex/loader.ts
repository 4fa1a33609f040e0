import { posix } from 'node:path';
import * as v from 'valibot';
import type { FileSource } from '../../repository/tree.js';
import { lengthOf, lineAt, textOf, whole } from '../../text/source.js';
import { headroom } from '../loading/headroom.js';
import type { Loader } from '../loading/loader.js';
import { explainMentions } from '../loading/mentions.js';
import { deferSkills } from '../loading/on-demand.js';
import { lengthInText, savedOffsets } from '../loading/saved-text.js';
import {
  belowCwd,
  inDeveloperInstructions,
  pastByteCap,
  readWithinCap,
  shadowed,
} from './messages.js';
import { configsOf, HOME, type Options, setting } from './options.js';

const FILE_NAMES = ['AGENTS.override.md', 'AGENTS.md'];
const DEFAULT_CAP_BYTES = 32_768;

export function load(loader: Loader, given: Options): void {
  const fallbacks = setting(loader, given, 'project_doc_fallback_filenames') ?? [];
  const cap = setting(loader, given, 'project_doc_max_bytes') ?? DEFAULT_CAP_BYTES;
  loadChain(loader, [...FILE_NAMES, ...fallbacks], cap);
  explainMentions(loader, HOME.agent);
  deferSkills(loader, ['.agents/skills', '.codex/skills'], HOME);
  for (const source of loader.below(FILE_NAMES)) {
    const cwd = posix.relative(loader.suiteFolder, posix.dirname(source.file));
    loader.skip(whole(source), belowCwd({ file: source.file, cwd }));
  }
  loadDeveloperInstructions(loader);
}

/** One file per folder from the root down, all under one cap. */
function loadChain(loader: Loader, fileNames: string[], cap: number): void {
  let usedBytes = 0;
  for (const folder of loader.chain) {
    const present = new Set(fileNames.flatMap((name) => loader.file(folder, name) ?? []));
    const [chosen, ...passedOver] = present;
    if (!chosen) continue;
    for (const source of passedOver) {
      const why = shadowed({ file: source.file, chosen: chosen.file });
      loader.refuse(whole(source), { ...why, spans: [whole(chosen)] });
    }
    if (chosen.text.trim() === '') continue;
    loadWithinCap(loader, chosen, usedBytes, cap);
    usedBytes += chosen.bytes.length;
  }
}

/** The cut falls at the exact byte. */
function loadWithinCap(loader: Loader, source: FileSource, bytesAbove: number, cap: number): void {
  const fitting = source.bytes.subarray(0, Math.max(0, cap - bytesAbove));
  const end = lengthInText(Buffer.from(fitting).toString());
  const savedBytes = savedOffsets(source, Buffer.byteLength);
  const byteAt = (offset: number) => bytesAbove + savedBytes(offset);

  const isFirstLoad = !loader.has(source);
  const route = readWithinCap({ file: source.file, cap, bytesAbove });
  loader.pin(source, route, [{ source, start: 0, end }]);
  if (!isFirstLoad) return;

  loader.limits.set(source, (span) => headroom(cap - byteAt(span.end), cap, 'byte', HOME.agent));
  loader.cut({ source, start: end, end: source.text.length }, (rule) =>
    pastByteCap({
      cap,
      bytesAbove,
      endByte: byteAt(rule.end),
      ruleBytes: Buffer.byteLength(textOf(rule)),
      lastSafeLine: end > lengthOf(rule) ? lineAt(source, end - lengthOf(rule)) : null,
    }),
  );
}

/** They are outside the cap. A line that TOML escapes is not found in the file, so is not sent. */
function loadDeveloperInstructions(loader: Loader): void {
  for (const config of configsOf(loader).toReversed()) {
    const text = loader.settings.get([config], 'developer_instructions', v.string());
    const source = loader.file(config);
    if (text === undefined || !source) continue;
    let end = source.text.indexOf('developer_instructions');
    const spans = text.split('\n').flatMap((line) => {
      const start = source.text.indexOf(line, end);
      if (start < 0) return [];
      end = start + line.length;
      return [{ source, start, end }];
    });
    loader.pin(source, inDeveloperInstructions({ file: source.file }), spans);
    return;
  }
}
