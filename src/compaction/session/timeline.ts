import { type Diagnostic, warning } from '../explanation.js';
import { generatedTurn } from '../generated-work.js';
import { givenText, type Message } from '../message.js';
import type { Compaction, View } from '../run.js';
import { stopWarning } from './explanations.js';
import { Session, type SessionStart } from './session.js';

/** What has happened in a session by the time that its window is some share of the whole. */
export interface Stretch {
  views: View[];
  compactions: Compaction[];
  diagnostics: Diagnostic[];
}

/** Each size is a longer stretch of one session, so one pass serves all sizes, largest first. */
export function timeline(start: SessionStart, firstMessages: Message[]): (size: number) => Stretch {
  const untouched = new Session(start);
  for (const message of firstMessages) untouched.append(message);
  const firstView = untouched.view();
  const stretches = new Map([[100, stretchOf(untouched, [firstView])]]);

  let progress: { session: Session; turn: number; size: number } | undefined;
  return (size) => {
    const known = stretches.get(size);
    if (known) return known;
    if (!progress || progress.size < size) {
      progress = { session: new Session(start), turn: 0, size };
      feed(progress.session, firstMessages);
    }
    const { session } = progress;
    progress.size = size;
    while (!session.overflow && session.total * size < start.policy.window * 100) {
      feed(session, generatedTurn(progress.turn++));
    }
    const stretch = stretchOf(session, [firstView, ...session.turningPoints, session.view()]);
    stretches.set(size, stretch);
    return stretch;
  };
}

const stretchOf = ({ compactions, overflow }: Session, views: View[]): Stretch => ({
  views,
  compactions: [...compactions],
  diagnostics: overflow ? [warning(stopWarning(overflow))] : [],
});

function feed(session: Session, messages: Message[]): void {
  for (let index = 0; index < messages.length && !session.overflow; index++) {
    const message = messages[index] as Message;
    session.append(message);
    // The results of parallel tool calls go back in one request.
    const isModelsTurn = message.role !== 'assistant' && messages[index + 1]?.role !== 'tool';
    if (!isModelsTurn) continue;
    const turningPoint = session.call();
    // After an overflow the rest is never said, which is a loss.
    if (turningPoint && !session.overflow)
      turningPoint.upcoming = givenText(messages.slice(index + 1));
  }
}
