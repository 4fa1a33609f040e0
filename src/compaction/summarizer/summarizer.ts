import type { Provider, SummarizerChoice } from '../../config/summarizer.js';
import { isOfCutRequest } from '../../recording/dropped-input.js';
import type { Reply } from '../../recording/format.js';
import type { Recording } from '../../recording/recording.js';
import { estimatedTokens, keyOf, type Request } from '../../recording/request.js';
import { createHash } from '../../text/hash.js';
import { FAULTS, type Fault } from './faults.js';
import { anthropicCompact } from './protocols/anthropic-compact.js';
import { openaiChat } from './protocols/openai-chat.js';
import { openaiCompact } from './protocols/openai-compact.js';
import type { History, Protocol } from './protocols/protocol.js';

const PROTOCOLS: Record<Provider, Protocol> = {
  'openai-chat': openaiChat,
  'openai-compact': openaiCompact,
  'anthropic-compact': anthropicCompact,
};

const CUT_OFF = ['length', 'max_tokens', 'model_context_window_exceeded'];
const DECLINED = ['content_filter', 'refusal'];

/** A chat template may write the opening tag itself, and a cut answer has no closing one. */
const REASONING = /^.*?<\/think>|^\s*<think>.*/s;

/** A real summarizer, as one strategy uses it. Its answers come from the recording alone. */
export interface Summarizer extends SummarizerChoice {
  /** The strategy's name. */
  strategy: string;
  /** The content of the file that `prompt` names. */
  promptText?: string;
  recording: Recording;
}

/** One way through the rounds, in which each summary is made from the one before. */
export class Sample {
  /** What is wrong with the newest summary. A fault that hides something is never cleared. */
  fault?: Fault;

  constructor(
    private readonly summarizer: Summarizer,
    /** From 1. */
    readonly number: number,
    /** How often the samples have made each request, so that each gets an answer of its own. */
    private readonly timesAsked: Map<string, number>,
  ) {}

  get isUnrecorded(): boolean {
    return this.fault?.hides === 'everything';
  }

  /** Without a recorded answer it gives a stand-in, so that `record` can count the later calls. */
  summarize(history: History, round: number): Reply {
    const { recording } = this.summarizer;
    const request = this.#requestFor(history, round);
    const standIn = { text: `[summary ${round}.${this.number}]` };
    if (this.isUnrecorded) {
      recording.foreseen.push(request);
      return standIn;
    }
    const recorded = recording.repliesTo(request)?.at(-1);
    const reply = recorded && withoutReasoning(recorded);
    if (!reply) this.fault = whyUnrecorded(request, recording);
    else if (!this.fault?.hides) this.fault = faultOf(reply, request, round);
    return reply ?? standIn;
  }

  #requestFor(history: History, round: number): Request {
    const { use, strategy, model, prompt, promptText, maxSummaryTokens } = this.summarizer;
    const call = PROTOCOLS[use](history, { model, prompt: promptText, maxSummaryTokens });
    const key = keyOf(call);
    const samples = (this.timesAsked.get(key) ?? 0) + 1;
    this.timesAsked.set(key, samples);
    const about = {
      strategy,
      round,
      prompt: promptText === undefined ? 'default' : `${prompt} (${shortHash(promptText)})`,
      estimatedTokens: estimatedTokens(call),
    };
    return { ...call, kind: 'summary', about, samples };
  }
}

export function samplesOf(summarizer: Summarizer): Sample[] {
  const timesAsked = new Map<string, number>();
  return Array.from(
    { length: summarizer.samples },
    (_, index) => new Sample(summarizer, index + 1, timesAsked),
  );
}

const shortHash = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 8);

/** A rule that the model only thought about is not in its summary. */
const withoutReasoning = (reply: Reply): Reply =>
  reply.text && REASONING.test(reply.text)
    ? { ...reply, text: reply.text.replace(REASONING, '').trim() }
    : reply;

function faultOf(reply: Reply, request: Request, round: number): Fault | undefined {
  if (request.use === 'openai-compact') return FAULTS.encrypted();
  if (isOfCutRequest(request, reply)) {
    return FAULTS.inputDropped(reply.inputTokens ?? 0, estimatedTokens(request));
  }
  if (CUT_OFF.includes(reply.finish ?? '')) return FAULTS.cut(round);
  if (DECLINED.includes(reply.finish ?? '')) return FAULTS.declined(round);
  return reply.text?.trim() ? undefined : FAULTS.empty(round);
}

/** An answer is stale if the same round was recorded for another request, and is missing if not. */
function whyUnrecorded(request: Request, { file, entries }: Recording): Fault {
  const { use, body, about } = request;
  const summaries = entries.filter(({ kind }) => kind === 'summary');
  const ofStrategy = summaries.filter((entry) => entry.about.strategy === about.strategy);
  const ofModel = ofStrategy.filter((entry) => entry.use === use && entry.model === body.model);
  const ofPrompt = ofModel.filter((entry) => entry.about.prompt === about.prompt);
  if (ofStrategy.length === 0) return FAULTS.missing(file);
  if (ofModel.length === 0) return FAULTS.stale(file, 'model');
  if (ofPrompt.length === 0) return FAULTS.stale(file, 'prompt');

  // A later round also lacks its answer if `record` was interrupted.
  const key = keyOf(request);
  const isUnfinished = about.round !== 1 || ofPrompt.some((entry) => entry.key === key);
  return isUnfinished ? FAULTS.missing(file) : FAULTS.stale(file, 'conversation, or a setting,');
}
