import type { StrategyEntry } from '../../config/suite.js';
import type { ChatMessage } from '../../text/chat.js';
import type { Coded } from '../../text/coded.js';
import type { Task } from '../../text/task.js';
import { type Diagnostic, note, warning } from '../explanation.js';
import { charactersInChat, textIn, tokensIn } from '../message.js';
import type { Provenance } from '../provenance.js';
import { checkAnswer, isError } from './answer.js';
import type { CompactRequest } from './call-compactor.js';
import { discardsHistory, overBudget, replacedUnseen, summarizerUnused } from './explanations.js';
import type { Summary } from './summaries.js';

/** Token counters differ, so a little over the budget is no fault. */
const BUDGET_SLACK = 1.25;

export interface UserCompactor {
  call(request: CompactRequest): Task<unknown>;
  /** False for code that is given no budget, and so cannot be over it. */
  hasBudget: boolean;
}

/** What a user should know of their code, apart from the fate of any rule. Each is said once. */
export class Conduct {
  hasSummarized = false;
  readonly #found: Diagnostic[] = [];
  #replacement?: Coded;
  #hasBeenOverBudget = false;
  #hasTriedFaults = false;

  constructor(
    private readonly compactor: UserCompactor,
    private readonly entry: StrategyEntry,
    private readonly provenance: Provenance,
  ) {}

  get diagnostics(): Diagnostic[] {
    if (this.hasSummarized) return this.#found;
    return [
      ...this.#found,
      ...(this.#replacement ? [note(this.#replacement)] : []),
      ...(this.entry.summarizer ? [warning(summarizerUnused)] : []),
    ];
  }

  /** `written` are this round's summaries, and `summaries` all that reach the model. */
  *observe(
    request: CompactRequest,
    kept: ChatMessage[],
    { written, summaries }: { written: Summary[]; summaries: Summary[] },
  ): Task<void> {
    const { size, maxTokens: budget } = request;
    const tokens = tokensIn(charactersInChat(kept));
    if (this.compactor.hasBudget && tokens > budget * BUDGET_SLACK && !this.#hasBeenOverBudget) {
      this.#hasBeenOverBudget = true;
      this.#found.push(warning(overBudget({ size, tokens, budget })));
    }
    if (written.length > 0) this.hasSummarized = true;
    if (!this.hasSummarized) this.#replacement ??= this.#replacementIn(request, kept);
    if (summaries.length > 0 && !this.#hasTriedFaults) {
      this.#hasTriedFaults = true;
      yield* this.#tryFaults(request);
    }
  }

  /** A message that is only cut, or has rules put back, still consists of known text. */
  #replacementIn(request: CompactRequest, kept: ChatMessage[]): Coded | undefined {
    const { size, round, messages: given } = request;
    const isNew = (message: ChatMessage) =>
      this.provenance.newLinesIn(textIn(message)).length > 0 &&
      !given.some((one) => textIn(one).includes(textIn(message)));
    const messages = droppedFrom(given, kept);
    const hasOwnText = kept.some((message) => message.role !== 'tool' && isNew(message));
    const isCommand = this.entry.run !== undefined;
    return messages > 1 && hasOwnText
      ? replacedUnseen({ size, round, isCommand, messages })
      : undefined;
  }

  /** With no summary to put in its place, the history must stay, or the compactor must throw. */
  *#tryFaults(request: CompactRequest): Task<void> {
    for (const summarizer of ['throws', 'empty'] as const) {
      const answer = yield* this.compactor.call({ ...request, summarizer });
      if (isError(answer)) continue;
      const messages = droppedFrom(request.messages, checkAnswer(answer).messages);
      if (messages > 0) this.#found.push(warning(discardsHistory({ summarizer, messages })));
    }
  }
}

function droppedFrom(given: ChatMessage[], kept: ChatMessage[]): number {
  const keptTexts = new Set(kept.map(textIn));
  return given
    .filter(({ role }) => role !== 'tool')
    .map(textIn)
    .filter((text) => text !== '' && !keptTexts.has(text)).length;
}
