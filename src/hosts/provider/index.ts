// A bundle of its own, which only `record` loads. It is the only code that calls a provider.
import type { Reply } from '../../recording/format.js';
import type { Request } from '../../recording/request.js';
import { accessTo, withoutKeys } from './accounts.js';
import { adviceOn, adviceOnMissingBlock, adviceOnShape } from './advice.js';
import { send } from './clients.js';
import { ENDPOINTS } from './endpoints.js';
import { READERS } from './reply.js';

export interface CallOptions {
  env: NodeJS.ProcessEnv;
  timeoutSeconds: number;
}

/** A failure is a value, because an error of this bundle is no `UserError` to the other. */
export type Called = { reply: Reply } | { failure: string };

export async function call(request: Request, options: CallOptions): Promise<Called> {
  const { env, timeoutSeconds } = options;
  const access = accessTo(ENDPOINTS[request.use], env);
  if ('failure' in access) return access;
  const hide = (text: string) => withoutKeys(text, env);

  let answer: unknown;
  try {
    answer = await send(request, { ...access, timeoutSeconds });
  } catch (error) {
    return { failure: adviceOn(error as Error, request, hide) };
  }
  const keyless = mapStrings(answer, hide);
  const reply = READERS[request.use](keyless);
  if (!reply) return { failure: adviceOnShape(request, keyless) };
  const lacksBlock = request.use === 'anthropic-compact' && !reply.items;
  return lacksBlock ? { failure: adviceOnMissingBlock(reply.finish, request) } : { reply };
}

const mapStrings = (json: unknown, change: (text: string) => string): unknown =>
  JSON.parse(JSON.stringify(json ?? null), (_, value) =>
    typeof value === 'string' ? change(value) : value,
  );
