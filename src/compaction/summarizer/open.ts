import type { SummarizerChoice } from '../../config/summarizer.js';
import { resolvePath } from '../../repository/globs.js';
import { sourceOf, UNREADABLE } from '../../repository/tree.js';
import { quote } from '../../text/phrases.js';
import { UserError } from '../../text/user-error.js';
import type { Setup } from '../strategy.js';
import type { Summarizer } from './summarizer.js';

/** With the prompt and the recording that the scenario's own tree holds, so a base has its own. */
export function openSummarizer(choice: SummarizerChoice, setup: Setup<unknown>): Summarizer {
  const { entry } = setup;
  const key = (['prompt', 'maxSummaryTokens'] as const).find((one) => choice[one] !== undefined);
  if (choice.use === 'openai-compact' && key) {
    throw new UserError(
      `OpenAI's compaction endpoint takes no ${quote(key)}. Remove it.`,
      entry.at,
    );
  }
  const promptText = choice.prompt && promptIn(choice.prompt, setup);
  return { ...choice, strategy: entry.name, promptText, recording: setup.recording() };
}

function promptIn(written: string, { scenario, entry }: Setup<unknown>): string {
  const file = scenario.tree.read(resolvePath(scenario.folder, written));
  const text = file.kind === 'file' ? sourceOf(file).text.trim() : '';
  if (text !== '') return text;
  const problem = file.kind === 'file' ? 'is empty' : UNREADABLE[file.kind];
  throw new UserError(
    `\`prompt\` names a file, relative to this one, and ${quote(written)} ${problem}.`,
    entry.at,
  );
}
