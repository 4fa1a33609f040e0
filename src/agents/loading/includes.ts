// For an editor that puts a file in the place of a marker, one level deep.
import { posix } from 'node:path';
import { explanation } from '../../compaction/explanation.js';
import type { FileSource } from '../../repository/tree.js';
import type { Span } from '../../text/source.js';
import { textOf } from '../../text/source.js';
import { bodyOf } from './front-matter.js';
import { type Loader, reasonOf } from './loader.js';
import { namesInstructionFile, OUTSIDE_REPOSITORY } from './mentions.js';

interface Includes {
  agent: string;
  /** Its first group is the path. */
  marker: RegExp;
  /** Where a path starts. */
  from: 'cwd' | 'file';
}

const included = explanation('included', (data: { agent: string; file: string; host: string }) => ({
  reason: `${data.agent} gets ${data.file} whenever it gets ${data.host}, which includes it.`,
  fix: `Have ${data.host} sent always, or set \`require: on-demand\` if that is enough.`,
}));

export function loadIncludes(loader: Loader, { agent, marker, from }: Includes): void {
  const includedBy = (span: Span) => {
    const host = (span.source as FileSource).file;
    return [...textOf(span).matchAll(marker)]
      .map(([, path = '']) => path.trim())
      .filter((path) => namesInstructionFile(path) && !OUTSIDE_REPOSITORY.test(path))
      .flatMap(
        (path) =>
          loader.fileIfText(posix.join(from === 'cwd' ? loader.cwd : posix.dirname(host), path)) ??
          [],
      )
      .map((source) => ({ source, why: included({ agent, file: source.file, host }) }));
  };
  for (const { source, why } of loader.pinned.flatMap(includedBy)) {
    const isSent = loader.pinned.some((span) => span.source === source);
    if (!isSent) loader.pin(source, reasonOf(why), [bodyOf(source)]);
  }
  for (const { source, why } of loader.onDemand.flatMap(includedBy)) {
    loader.defer(source, why, [bodyOf(source)]);
  }
}
