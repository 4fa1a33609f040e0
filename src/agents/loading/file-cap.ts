// The commonest cap: each file has its own, and is cut at its end.
import type { Explanation } from '../../compaction/explanation.js';
import { lengthInText, savedOffsets, savedText } from '../../repository/saved-text.js';
import type { FileSource } from '../../repository/tree.js';
import { lineAt, type Span } from '../../text/source.js';
import type { Cap, Loader } from './loader.js';

export interface FileExcess {
  file: string;
  used: number;
  limit: number;
  line: number;
}

export interface FileCap extends Pick<Cap, 'limit' | 'unit'> {
  agent: string;
  explain(excess: FileExcess): Explanation;
}

/** The part of a file's `body` that is within the cap. The loader learns of the rest. */
export function withinCap(loader: Loader, source: FileSource, body: Span, fileCap?: FileCap): Span {
  if (!fileCap) return body;
  const { agent, limit, unit } = fileCap;
  const { file, bytes } = source;
  const measure = (text: string) => (unit === 'bytes' ? Buffer.byteLength(text) : text.length);
  const saved = savedText(source);
  const fitting =
    unit === 'bytes' ? savedText({ bytes: bytes.subarray(0, limit) }) : saved.slice(0, limit);
  const end = Math.max(body.start, lengthInText(fitting));
  const used = measure(saved);
  const whenExceeded = fileCap.explain({ file, used, limit, line: lineAt(source, end) });
  const savedOffset = savedOffsets(source, measure);
  loader.cap(source, {
    agent,
    cap: { files: [file], used, limit, unit, whenExceeded },
    room: (span) => limit - savedOffset(span.end),
    lost: end < body.end ? [{ ...body, start: end }] : [],
  });
  return { ...body, end };
}
