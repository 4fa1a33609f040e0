import type { HookHost } from './hook.js';

/** Marks what a plug-in adds, so that a user's copy and a project's add one block between them. */
export const ADDED_BY = 'compaction-guard';

export interface TextPart {
  type?: string;
  text?: string;
}

export const textOf = (parts: readonly TextPart[]): string =>
  parts.flatMap(({ type, text }) => (type === 'text' && text ? [text] : [])).join('\n\n');

/** `host.safely`, for work that waits for the agent. */
export const safelyLater = (
  host: HookHost,
  agent: string,
  work: () => Promise<void>,
): Promise<void> =>
  work().then(
    () => host.safely(agent, () => undefined),
    (error) =>
      host.safely(agent, () => {
        throw error;
      }),
  );
