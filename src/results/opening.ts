// What the model has at its first call, before anything is compacted.
import { givenText, sourcesOf } from '../context/message.js';
import type { Run } from '../strategies/strategy.js';
import type { Span } from '../text/source.js';

export const openingText = (run: Run): Span[] => givenText(run.viewsAt(100)[0]?.messages ?? []);

export const openingFiles = (run: Run): string[] => sourcesOf(openingText(run)).flatMap(({ file }) => file ?? []);
