import type { StrategyEntry } from '../../config/suite.js';
import type { ChatMessage } from '../../text/chat.js';
import type { Task } from '../../text/task.js';
import { type Diagnostic, note, warning } from '../explanation.js';
import { charactersInChat, tokensIn } from '../message.js';
import type { Provenance } from '../provenance.js';
import { checkAnswer, isError } from './answer.js';
import type { CompactRequest } from './call-compactor.js';
import { discardsHistory, overBudget, replacedUnseen, summarizerUnused } from './explanations.js';
import { droppedFrom, replacementIn } from './replacement.js';
import { type ChatRequest, requireOwnShape } from './shape.js';
import type { Summary } from './summaries.js';

/** Token counters differ, so a little over the budget is no fault. */
const BUDGET_SLACK = 1.25;

export interface UserCompactor {
  call(request: ChatRequest): Task<unknown>;
  /** False for code that is given no budget, and so cannot be over it. */
  hasBudget: boolean;
  /** Set for JavaScript that has not said which messages it takes. */
  callAsIs?(request: CompactRequest): Task<unknown>;
}

/** What a user should know of their code, apart from the fate of any rule. Each is said once. */
export class Conduct {
  hasSummarized = false;
  readonly #found: Diagnostic[] = [];
  #hasReplacedUnseen = false;
  #hasBeenOverBudget = false;
  #hasTriedFaults = false;

  constructor(
    private readonly compactor: UserCompactor,
    private readonly entry: StrategyEntry,
    private readonly provenance: Provenance,
  ) {}

  get diagnostics(): Diagnostic[] {
    const isUnused = this.entry.summarizer && !this.hasSummarized;
    return isUnused ? [...this.#found, warning(summarizerUnused)] : this.#found;
  }

  /** `written` are this round's summaries, and `summaries` all that reach the model. */
  *observe(
    request: ChatRequest,
    kept: ChatMessage[],
    { written, summaries }: { written: Summary[]; summaries: Summary[] },
  ): Task<void> {
    const { size, maxTokens: budget } = request;
    const tokens = tokensIn(charactersInChat(kept));
    if (this.compactor.hasBudget && tokens > budget * BUDGET_SLACK && !this.#hasBeenOverBudget) {
      this.#hasBeenOverBudget = true;
      const { callAsIs } = this.compactor;
      if (callAsIs) yield* requireOwnShape(callAsIs, request, kept);
      this.#found.push(warning(overBudget({ size, tokens, budget })));
    }
    if (written.length > 0) this.hasSummarized = true;
    else if (!this.#hasReplacedUnseen) this.#noteReplacement(request, kept);
    if (summaries.length > 0 && !this.#hasTriedFaults) {
      this.#hasTriedFaults = true;
      yield* this.#tryFaults(request);
    }
  }

  #noteReplacement({ size, round, messages: given }: ChatRequest, kept: ChatMessage[]): void {
    const replacement = replacementIn(kept, given, this.provenance);
    if (!replacement) return;
    const isCommand = this.entry.run !== undefined;
    this.#hasReplacedUnseen = true;
    this.#found.push(note(replacedUnseen({ size, round, isCommand, ...replacement })));
  }

  /** With no summary to put in its place, the history must stay, or the compactor must throw. */
  *#tryFaults(request: ChatRequest): Task<void> {
    for (const summarizer of ['throws', 'empty'] as const) {
      const answer = yield* this.compactor.call({ ...request, summarizer });
      if (isError(answer)) continue;
      const messages = droppedFrom(request.messages, checkAnswer(answer).messages);
      if (messages > 0) this.#found.push(warning(discardsHistory({ summarizer, messages })));
    }
  }
}
