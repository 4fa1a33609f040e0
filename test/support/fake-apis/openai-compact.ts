import type {
  CompactedResponse,
  EasyInputMessage,
  ResponseCompactionItem,
  ResponseCompactParams,
  ResponseFunctionToolCall,
  ResponseInputItem,
  ResponseOutputItem,
} from 'openai/resources/responses/responses';
import { type Api, repeatedIn, signatureOf } from './api.js';
import { checkKey, checkParameters, OPENAI, openaiError } from './openai.js';

type Item =
  | (EasyInputMessage & { id?: string; status?: string })
  | ResponseFunctionToolCall
  | ResponseInputItem.FunctionCallOutput
  | ResponseCompactionItem;
type Body = ResponseCompactParams & { input: Item[] };

const ROLES = ['system', 'developer', 'user', 'assistant'];

const seal = (text: string) => `${Buffer.from(text).toString('base64url')}.${signatureOf(text)}`;
const open = (sealed: string) => Buffer.from(sealed.split('.')[0] ?? '', 'base64url').toString();

function checkItem(item: Item): void {
  switch (item.type) {
    case 'compaction':
      checkParameters(item, ['type', 'encrypted_content'], ['id']);
      if (seal(open(item.encrypted_content)) === item.encrypted_content) return;
      throw openaiError(400, 'The content could not be verified.', 'invalid_encrypted_content');
    case 'function_call':
      checkParameters(item, ['type', 'call_id', 'name', 'arguments']);
      if (!/^[\w-]+$/.test(item.name)) throw openaiError(400, `Invalid name: ${item.name}.`);
      if (item.call_id.length > 64) throw openaiError(400, "Invalid 'call_id': too long.");
      return;
    case 'function_call_output':
      checkParameters(item, ['type', 'call_id', 'output']);
      return;
    default:
      checkParameters(item, ['role', 'content'], ['type', 'id', 'status']);
      if (!ROLES.includes(item.role)) throw openaiError(400, `Invalid role: ${item.role}.`);
  }
}

function checkCalls(input: Item[]): void {
  const called: string[] = [];
  const waiting = new Set<string>();
  for (const item of input) {
    if (item.type === 'function_call') {
      called.push(item.call_id);
      waiting.add(item.call_id);
    } else if (item.type === 'function_call_output' && !waiting.delete(item.call_id)) {
      throw openaiError(400, `No tool call found for the output with call_id ${item.call_id}.`);
    }
  }
  const [unanswered] = waiting;
  if (unanswered) throw openaiError(400, `No tool output found for function call ${unanswered}.`);
  const ids = input.flatMap((item) => item.id ?? []);
  const repeated = repeatedIn(called) ?? repeatedIn(ids);
  if (repeated) throw openaiError(400, `Duplicate item found with id ${repeated}.`);
}

function textOfItem(item: Item): string {
  if (item.type === 'compaction') return open(item.encrypted_content);
  if (item.type === 'function_call') return item.arguments;
  const content = item.type === 'function_call_output' ? item.output : item.content;
  if (typeof content === 'string') return content;
  return content.map((part) => (part.type === 'input_text' ? part.text : '')).join('\n');
}

export const openaiCompact: Api<Body> = {
  ...OPENAI,
  path: '/v1/responses/compact',

  check(body, headers) {
    checkKey(headers);
    checkParameters(body, ['model', 'input'], ['instructions', 'prompt_cache_key', 'service_tier']);
    body.input.forEach(checkItem);
    checkCalls(body.input);
  },

  textOf: ({ input }) => (input as Item[]).map(textOfItem).join('\n'),

  answer({ input }, summary, tokens): CompactedResponse {
    const fromUser = (input as Item[]).filter((item) => 'role' in item && item.role === 'user');
    const messages = fromUser.map((item, index) => ({
      type: 'message',
      id: `msg_${index}`,
      status: 'completed',
      role: 'user',
      content: [{ type: 'input_text', text: textOfItem(item) }],
    }));
    return {
      id: 'resp_1',
      object: 'response.compaction',
      created_at: 0,
      output: [
        // The SDK says that the user's messages come first, and has no output type for them.
        ...(messages as unknown as ResponseOutputItem[]),
        { type: 'compaction', id: 'cmp_1', encrypted_content: seal(summary) },
      ],
      usage: {
        input_tokens: tokens,
        input_tokens_details: { cached_tokens: 0, cache_write_tokens: 0 },
        output_tokens: 20,
        output_tokens_details: { reasoning_tokens: 0 },
        total_tokens: tokens + 20,
      },
    };
  },
};
