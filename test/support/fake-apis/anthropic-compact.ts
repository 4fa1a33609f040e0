import type { IncomingHttpHeaders } from 'node:http';
import type Anthropic from '@anthropic-ai/sdk';
import { API_KEY, type Api, Refusal, repeatedIn, signatureOf, unknownKeyIn } from './api.js';

type Body = Anthropic.Beta.Messages.MessageCreateParamsNonStreaming;
type Turn = Anthropic.Beta.BetaMessageParam;
type Block = Anthropic.Beta.BetaContentBlockParam;

const BETA: Anthropic.Beta.AnthropicBeta = 'compact-2026-09-04';
const PARAMETERS: (keyof Body)[] = ['model', 'max_tokens', 'messages', 'system', 'tools'];
const BLOCK_KEYS: Partial<Record<Block['type'], string[]>> = {
  text: ['type', 'text'],
  tool_use: ['type', 'id', 'name', 'input'],
  tool_result: ['type', 'tool_use_id', 'content', 'is_error'],
  compaction: ['type', 'content', 'encrypted_content', 'signature'],
};

export function anthropicError(
  status: number,
  type: Anthropic.ErrorType,
  message: string,
  code?: string,
) {
  const details = code && { error_code: code };
  return new Refusal(status, { type: 'error', error: { type, message, details } });
}

const invalid = (message: string, code?: string) =>
  anthropicError(400, 'invalid_request_error', message, code);

const blocksOf = ({ content }: Turn): Block[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []);

const callsIn = (blocks: Block[]) => blocks.flatMap((b) => (b.type === 'tool_use' ? b.id : []));
const resultsIn = (blocks: Block[]) =>
  blocks.flatMap((block) => (block.type === 'tool_result' ? block.tool_use_id : []));

function checkKey(headers: IncomingHttpHeaders): void {
  const key = headers['x-api-key'] ?? headers.authorization?.replace('Bearer ', '');
  if (key !== API_KEY) throw anthropicError(401, 'authentication_error', `Invalid key: ${key}`);
  if (!headers['anthropic-version']) throw invalid('anthropic-version: header is required');
}

function checkKeys(value: object, known: string[]): void {
  const unknown = unknownKeyIn(value, known);
  if (unknown) throw invalid(`${unknown}: Extra inputs are not permitted`);
}

function checkBlock(block: Block, index: number): void {
  checkKeys(block, BLOCK_KEYS[block.type] ?? []);
  if (block.type === 'text' && block.text.trim() === '') {
    throw invalid('messages: text content blocks must contain non-whitespace text');
  }
  if (block.type === 'tool_use') {
    if (!/^[\w-]+$/.test(block.id)) throw invalid('tool_use.id: String should match pattern');
    if (block.input?.constructor !== Object) throw invalid('tool_use.input: Input should be a map');
  }
  if (block.type === 'compaction') {
    if (index > 0) throw invalid('The block is not the first.', 'compaction_block_misplaced');
    const isAsWritten =
      block.signature === signatureOf(`${block.content}${block.encrypted_content}`);
    if (!isAsWritten) throw invalid('The block was altered.', 'compaction_signature_invalid');
  }
}

/** It is stricter than the real API, which joins turns of one role and is lenient at the ends. */
function checkRoles(turns: Turn[]): void {
  const [first] = turns;
  if (!first) throw invalid('There are no messages.', 'compaction_nothing_to_summarize');
  if (first.role !== 'user' && blocksOf(first)[0]?.type !== 'compaction') {
    throw invalid('messages: first message must use the "user" role');
  }
  for (const [index, { role, content }] of turns.entries()) {
    const alternates = ['user', 'assistant'].includes(role) && role !== turns[index - 1]?.role;
    if (!alternates) throw invalid('messages: roles must alternate between "user" and "assistant"');
    if (!content?.length) throw invalid('messages: all messages must have non-empty content');
  }
  if (turns.at(-1)?.role !== 'user') {
    throw invalid('The last turn is not finished.', 'compaction_incomplete_turn');
  }
}

function checkCalls(turns: Block[][]): void {
  if (repeatedIn(callsIn(turns.flat()))) throw invalid('`tool_use` ids must be unique');
  for (const [index, blocks] of [...turns, []].entries()) {
    const calls = callsIn(turns[index - 1] ?? []);
    const leading = resultsIn(blocks.slice(0, calls.length));
    if (calls.some((id) => !leading.includes(id))) {
      throw invalid('`tool_use` ids were found without `tool_result` blocks immediately after');
    }
    if (resultsIn(blocks).length > calls.length) {
      throw invalid('unexpected `tool_use_id` found in `tool_result` blocks');
    }
  }
}

function textOfBlock(block: Block): string {
  if (block.type === 'text') return block.text;
  return 'content' in block && typeof block.content === 'string' ? block.content : '';
}

export function anthropicMessage(
  content: Anthropic.Beta.BetaContentBlock[],
  stopReason: Anthropic.Beta.BetaStopReason,
  tokens = 0,
): Anthropic.Beta.BetaMessage {
  const uncached = {
    cache_creation: null,
    cache_creation_input_tokens: 0,
    cache_read_input_tokens: 0,
  };
  return {
    id: 'msg_1',
    type: 'message',
    role: 'assistant',
    model: 'small-model',
    content,
    container: null,
    context_management: null,
    diagnostics: null,
    stop_details: null,
    stop_reason: stopReason,
    stop_sequence: null,
    usage: {
      ...uncached,
      input_tokens: 0,
      output_tokens: 0,
      iterations: [{ ...uncached, type: 'compaction', input_tokens: tokens, output_tokens: 20 }],
      fallback_credit: null,
      inference_geo: null,
      output_tokens_details: null,
      server_tool_use: null,
      service_tier: null,
      speed: null,
    },
  };
}

export const anthropicCompact: Api<Body> = {
  path: '/v1/messages',
  env: (origin) => ({ ANTHROPIC_BASE_URL: origin, ANTHROPIC_API_KEY: API_KEY }),
  notFound: () => anthropicError(404, 'not_found_error', 'Not found'),
  overflow: (tokens, window) => invalid(`prompt is too long: ${tokens} tokens > ${window} maximum`),

  check(body, headers) {
    checkKey(headers);
    const hasBeta = String(headers['anthropic-beta']).split(',').includes(BETA);
    checkKeys(body, hasBeta ? [...PARAMETERS, 'compaction'] : PARAMETERS);
    checkKeys(body.compaction ?? {}, ['type', 'instructions']);
    if (!Number.isInteger(body.max_tokens)) throw invalid('max_tokens: Field required');
    checkRoles(body.messages);
    body.messages.flatMap(blocksOf).forEach(checkBlock);
    checkCalls(body.messages.map(blocksOf));
  },

  textOf: ({ messages }) => messages.flatMap(blocksOf).map(textOfBlock).join('\n'),

  answer({ compaction }, text, tokens) {
    if (!compaction) return anthropicMessage([{ type: 'text', text, citations: null }], 'end_turn');
    const block = { content: text, encrypted_content: 'opaque' };
    const signature = signatureOf(block.content + block.encrypted_content);
    return anthropicMessage([{ type: 'compaction', ...block, signature }], 'compaction', tokens);
  },
};
