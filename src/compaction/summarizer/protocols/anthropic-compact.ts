import * as v from 'valibot';
import type { AnthropicBlock, AnthropicBody } from '../../../recording/request.js';
import type { ChatMessage } from '../../../text/chat.js';
import { runsOf } from '../../../text/groups.js';
import { textIn } from '../../message.js';
import { asMessages, type Protocol } from './protocol.js';
import { withPairedCalls } from './tool-calls.js';

/** The API has no default. */
const MAX_SUMMARY_TOKENS = 4096;

type Turn = AnthropicBody['messages'][number];

const GO_ON: Turn = { role: 'user', content: [{ type: 'text', text: 'Go on.' }] };

const jsonObject = v.fallback(
  v.pipe(
    v.string(),
    v.parseJson(),
    v.check((json) => !Array.isArray(json)),
    v.record(v.string(), v.unknown()),
  ),
  {},
);

function turnOf(message: ChatMessage): Turn {
  const { role, tool_call_id: id } = message;
  const text = textIn(message);
  if (id) {
    return {
      role: 'user',
      content: [{ type: 'tool_result', tool_use_id: id, content: text }],
    };
  }
  const calls = (message.tool_calls ?? []).map(
    (call): AnthropicBlock => ({
      type: 'tool_use',
      id: call.id,
      name: call.function.name,
      input: v.parse(jsonObject, call.function.arguments),
    }),
  );
  const texts: AnthropicBlock[] = text.trim() === '' ? [] : [{ type: 'text', text }];
  return { role: role === 'assistant' ? 'assistant' : 'user', content: [...texts, ...calls] };
}

const hasContent = ({ content }: Turn): boolean => content.length > 0;

export const anthropicCompact: Protocol = ({ system, previous, messages }, settings) => {
  const summary: Turn[] =
    previous?.text && previous.items ? [{ role: 'assistant', content: previous.items }] : [];
  const given = withPairedCalls(asMessages(messages)).map(turnOf).filter(hasContent);
  // It must start with a user's turn or a summary, and end with a user's turn.
  const opening = summary.length === 0 && given[0]?.role !== 'user' ? [GO_ON] : summary;
  const all = [...opening, ...given];
  const ending = all.at(-1)?.role === 'user' ? [] : [GO_ON];
  const turns = runsOf([...all, ...ending], ({ role }) => role).map((run) => ({
    role: run[0].role,
    content: run.flatMap(({ content }) => content),
  }));
  return {
    use: 'anthropic-compact',
    body: {
      model: settings.model,
      max_tokens: settings.maxSummaryTokens ?? MAX_SUMMARY_TOKENS,
      system,
      messages: turns,
      compaction: { type: 'summarize', instructions: settings.prompt },
    },
  };
};
