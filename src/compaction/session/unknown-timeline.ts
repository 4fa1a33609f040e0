import { overlaps } from '../../text/source.js';
import { explanation } from '../explanation.js';
import { givenText, type Message } from '../message.js';
import type { View } from '../run.js';
import { type Home, moveHome, notSent } from './explanations.js';
import type { SessionStart } from './session.js';
import type { Stretch } from './timeline.js';

const compactionUnknown = explanation('compaction-unknown', (data: Home) => ({
  reason:
    `It is not known when ${data.agent} shortens a long conversation, ` +
    'so all of the conversation counts as left to a summary.',
  fix: moveHome(data),
}));

/**
 * For an agent whose compaction is not known. It needs no window or threshold: below the full
 * size, the instructions are sent again and the whole conversation is left to a summary.
 */
export function unknownTimeline(
  { pinned, onDemand, omissions, home }: Omit<SessionStart, 'policy'>,
  firstMessages: Message[],
): (size: number) => Stretch {
  const conversation = givenText(firstMessages);
  const onLoad: View = {
    messages: [...pinned, ...firstMessages],
    onDemand,
    summarized: [],
    explain: (asked) =>
      omissions.findLast(({ span }) => overlaps(span, asked))?.explain(asked) ?? notSent(home),
  };
  const compacted: View = {
    messages: pinned,
    onDemand,
    summarized: conversation,
    explain: (asked, fate) =>
      conversation.some((span) => overlaps(span, asked))
        ? compactionUnknown(home)
        : onLoad.explain(asked, fate),
  };
  return (size) => ({
    views: size === 100 ? [onLoad] : [onLoad, compacted],
    compactions: [],
    diagnostics: [],
  });
}
