import { OVERHEAD, type Typed } from './format.js';

/** The newest messages that fit. */
export function fit(messages: Typed[], room: number): Typed[] {
  let left = room;
  const kept: Typed[] = [];
  for (const message of [...messages].reverse()) {
    left -= message.length + OVERHEAD.message;
    if (left < 0) break;
    kept.unshift(message);
  }
  return kept;
}
