import type { Message } from '../../compaction/message.js';
import {
  byBytes,
  cleared,
  keepEnds,
  pastToolResults,
  tailStart,
} from '../../compaction/session/history.js';
import type { Session } from '../../compaction/session/session.js';

/** A rung that shapes the request and leaves the stored history alone. It returns the same list if it does not fire. */
export type RequestRung = (request: Message[], limit: number, session: Session) => Message[];

/** The newest groups are exempt from every such rung. */
const PROTECTED_GROUPS = 2;

/** A group is one message, or a tool call with its results. */
function protectedStart(messages: Message[]): number {
  let groups = 0;
  return Math.max(
    0,
    messages.findLastIndex(({ role }) => role !== 'tool' && ++groups === PROTECTED_GROUPS),
  );
}

/** Changes groups, oldest first, until the request is within the limit. */
function oldestFirst(change: (message: Message) => Message | undefined): RequestRung {
  const changed = new WeakMap<Message, Message | undefined>();
  return (request, limit, session) => {
    let over = session.measure(session.pinned) + session.measure(request) - limit;
    if (over <= 0) return request;
    const end = protectedStart(request);
    const next: Message[] = [];
    let index = 0;
    for (; index < end && (over > 0 || request[index]?.role === 'tool'); index++) {
      const message = request[index] as Message;
      if (!changed.has(message)) changed.set(message, change(message));
      const after = changed.get(message);
      over -= session.sizeOf(message) - (after ? session.sizeOf(after) : 0);
      if (after) next.push(after);
    }
    return next.concat(request.slice(index));
  };
}

const isSystem = ({ role }: Message) => role === 'system' || role === 'developer';

export const shrinkToolResults = oldestFirst((message) =>
  message.role === 'tool' ? cleared() : message,
);

/** As shipped, the call is folded into its result and the result's text stays. */
export const foldToolCalls = oldestFirst((message) =>
  message.toolCalls ? { ...message, toolCalls: undefined } : message,
);

export const dropToolGroups = oldestFirst((message) =>
  message.role === 'tool' || message.toolCalls ? undefined : message,
);

export const dropAnyGroups = oldestFirst((message) => (isSystem(message) ? message : undefined));

export const keepNewest =
  (minMessages: number): RequestRung =>
  (request, limit, session) => {
    const room = limit - session.measure(session.pinned);
    if (session.measure(request) <= room) return request;
    const leading = request.slice(
      0,
      Math.max(
        0,
        request.findIndex((message) => !isSystem(message)),
      ),
    );
    const fitting = tailStart(
      request,
      room - session.measure(leading),
      session.sizeOf.bind(session),
    );
    return [
      ...leading,
      ...request.slice(Math.max(leading.length, Math.min(fitting, request.length - minMessages))),
    ];
  };

const MIN_KEPT_MESSAGE_TOKENS = 4000;

/** The newest messages that follow the summary: at least one, and none of them oversized. */
export function historyTail(history: Message[], budget: number, maxMessages: number): Message[] {
  const fitting = pastToolResults(
    history,
    Math.max(tailStart(history, budget, byBytes), history.length - maxMessages),
  );
  const tail = history.slice(
    Math.min(
      fitting,
      history.findLastIndex(({ role }) => role !== 'tool'),
    ),
  );
  const cap = Math.max(MIN_KEPT_MESSAGE_TOKENS, budget / tail.length);
  return tail.map((message) => keepEnds(message, cap * 4, 0));
}
