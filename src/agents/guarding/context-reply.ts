import type { HookHost } from './hook.js';
import { digest, openStore } from './store.js';

export interface StartPayload {
  hook_event_name?: string;
  source?: string;
  session_id: string;
  transcript_path: string;
}

export const needsWords = ({ hook_event_name: event, source }: StartPayload): boolean =>
  event === 'SubagentStart' || (event === 'SessionStart' && source === 'compact');

/**
 * A user's copy of this script and a project's get each event at the same time. Each notes it, and
 * the one that is first to have seen it so many times answers.
 */
function isFirst(agent: string, payload: StartPayload, { account, script }: HookHost): boolean {
  const store = openStore<{ event: string; by: string }>(account, agent, payload.session_id);
  const own = { event: digest(JSON.stringify(payload)), by: digest(script) };
  store.add(own);
  const seen = store.read().flatMap(({ event, by }) => (event === own.event ? [by] : []));
  const untilOwn = seen.slice(0, seen.lastIndexOf(own.by) + 1);
  const times = (copy: string) => untilOwn.filter((by) => by === copy).length;
  return untilOwn.every((by) => by === own.by || times(by) < times(own.by));
}

/** The reply of Claude Code's protocol, which Codex shares. */
export function contextReply(
  agent: string,
  payload: StartPayload,
  host: HookHost,
  block: string | undefined,
): object | undefined {
  if (!block || !isFirst(agent, payload, host)) return undefined;
  return {
    hookSpecificOutput: { hookEventName: payload.hook_event_name, additionalContext: block },
  };
}
