import { explanation } from '../../compaction/explanation.js';
import type { Home } from '../../compaction/session/explanations.js';
import { moveHome } from '../../compaction/session/explanations.js';
import type { FileSource } from '../../repository/tree.js';
import { coded } from '../../text/coded.js';
import { whole } from '../../text/source.js';
import type { Loader } from './loader.js';

export const readAtStart = coded(
  'read-at-start',
  ({ agent, file }: { agent: string; file: string }) =>
    `${agent} reads ${file} at the start and after each compaction.`,
);

export function pinAtStart(
  loader: Loader,
  agent: string,
  source: FileSource,
  span = whole(source),
): void {
  if (!loader.has(source)) loader.pin(source, readAtStart({ agent, file: source.file }), [span]);
}

export const notRead = explanation('not-read', (data: Home & { file: string }) => ({
  reason: `${data.agent} does not read ${data.file}.`,
  fix: moveHome(data),
}));

const inSystemPrompt = coded(
  'in-system-prompt',
  ({ file }: { file: string }) => `${file} is part of the system prompt.`,
);

/** For an agent with no loader of its own: `context` is its system prompt. */
export function pinContext(loader: Loader): void {
  for (const source of loader.context) {
    if (!loader.has(source)) loader.pin(source, inSystemPrompt({ file: source.file }));
  }
}
