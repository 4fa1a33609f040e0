// A bundle of its own, which only `record` loads. It is the only code that calls a provider.
import OpenAI from 'openai';
import type { Reply } from '../../recording/format.js';
import type { Request } from '../../recording/request.js';
import { adviceOn, NOT_A_COMPLETION } from './advice.js';
import { replyIn } from './reply.js';

export interface CallOptions {
  env: NodeJS.ProcessEnv;
  timeoutSeconds: number;
}

/** A failure is a value, because an error of this bundle is no `UserError` to the other. */
export type Called = { reply: Reply } | { failure: string };

const DEFAULT_ADDRESS = 'https://api.openai.com/v1';
/** Shorter keys are placeholders such as `none`, and hiding those would damage a reply. */
const MIN_SECRET_LENGTH = 8;

export async function call({ use, body }: Request, options: CallOptions): Promise<Called> {
  if (use !== 'openai-chat') return { failure: `${use} cannot be called.` };
  const key = options.env.OPENAI_API_KEY?.trim();
  const ownAddress = options.env.OPENAI_BASE_URL?.trim();
  if (!key && !ownAddress) {
    return { failure: 'Set OPENAI_API_KEY, or OPENAI_BASE_URL for a server that needs no key.' };
  }
  if (ownAddress && !isPlainAddress(ownAddress)) {
    const example = 'such as http://localhost:8080/v1, with no password in it';
    return { failure: `Set OPENAI_BASE_URL to an address, ${example}.` };
  }
  const isSecret = key !== undefined && key.length >= MIN_SECRET_LENGTH;
  const withoutKey = (text: string) => (isSecret ? text.replaceAll(key, '***') : text);

  const client = new OpenAI({
    apiKey: key || 'none',
    baseURL: ownAddress || DEFAULT_ADDRESS,
    timeout: Math.ceil(options.timeoutSeconds * 1000),
    // The client's own timeout ends with the headers, and a body can stall too.
    fetch: async (url, init) => {
      const response = await fetch(url, init);
      await response.clone().arrayBuffer();
      return response;
    },
    logLevel: 'off',
  });
  try {
    const reply = replyIn(await client.chat.completions.create(body));
    if (!reply) return { failure: NOT_A_COMPLETION };
    return { reply: { ...reply, text: reply.text && withoutKey(reply.text) } };
  } catch (error) {
    return { failure: adviceOn(error as Error, withoutKey) };
  }
}

function isPlainAddress(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, username, password } = new URL(address);
  return /^https?:$/.test(protocol) && !username && !password;
}
