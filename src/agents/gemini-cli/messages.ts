import { explanation } from '../../compaction/explanation.js';
import { place } from '../../text/phrases.js';

export const oldFileNameKey = explanation(
  'old-file-name-key',
  ({ file, at }: { file: string; at: { file: string; line: number } }) => ({
    reason: `Gemini CLI ignores \`contextFileName\` at ${place(at)}, so it does not read ${file}.`,
    fix: 'Move that value to `"context": { "fileName": … }`.',
  }),
);

export const pastBoundary = explanation('past-boundary', ({ folder }: { folder: string }) => ({
  reason: `\`context.memoryBoundaryMarkers\` keeps Gemini CLI within ${folder}.`,
  fix: `Move the text into ${folder}, or remove that setting.`,
}));
