// What the model has at its first call, before anything is compacted.
import { givenText, sourcesOf } from '../../compaction/message.js';
import type { Run } from '../../compaction/run.js';
import type { Span } from '../../text/source.js';

export const openingText = (run: Run): Span[] => givenText(run.viewsAt(100)[0]?.messages ?? []);

export const openingFiles = (run: Run): string[] =>
  sourcesOf(openingText(run)).flatMap(({ file }) => file ?? []);
