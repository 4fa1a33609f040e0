// Transcripts in each agent's own form, and the payloads that its hooks get.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT, scratch, write } from '../support/repository.js';

export const SCRIPT = join(ROOT, 'dist/cli/guard.mjs');

export const jsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

export const transcript = (rows, name = 'session.jsonl', folder = scratch()) =>
  join(write(folder, { [name]: jsonLines(rows) }), name);

/** Runs the script as an agent would. */
export function hook(args, payload, { home = scratch(), script = SCRIPT, env = {} } = {}) {
  const input = typeof payload === 'string' ? payload : JSON.stringify(payload);
  const options = { input, encoding: 'utf8', env: { HOME: home, ...env } };
  const { status, stdout, stderr } = spawnSync(process.execPath, [script, ...args], options);
  return { status, stdout, stderr, reply: stdout ? JSON.parse(stdout) : undefined };
}

export const afterCompaction = (transcript_path, more = {}) => ({
  hook_event_name: 'SessionStart',
  source: 'compact',
  session_id: 'one',
  transcript_path,
  ...more,
});

let ids = 0;
const claudeRow = (fields) => ({ parentUuid: `id${ids}`, uuid: `id${++ids}`, ...fields });

export const claude = {
  row: claudeRow,
  typed: (content, more = {}) =>
    claudeRow({ type: 'user', message: { role: 'user', content }, ...more }),
  output: (content, more = {}) =>
    claude.typed([{ tool_use_id: 'call', type: 'tool_result', content, ...more }]),
  attached: (attachment) => claudeRow({ type: 'attachment', attachment }),
  boundary: () => claudeRow({ type: 'system', subtype: 'compact_boundary' }),
};

const codexMessage = (text) => ({
  type: 'message',
  role: 'user',
  content: [{ type: 'input_text', text }],
});

export const codex = {
  start: (payload = {}) => ({ type: 'session_meta', payload }),
  typed: (text, more = {}) => ({ type: 'response_item', payload: codexMessage(text), ...more }),
  output: (output) => ({
    type: 'response_item',
    payload: { type: 'function_call_output', output },
  }),
  compacted: (...kept) => ({
    type: 'compacted',
    payload: { replacement_history: kept.map(codexMessage) },
  }),
};

export const gemini = {
  typed: (text, more = {}) => ({ id: `id${++ids}`, type: 'user', content: [{ text }], ...more }),
  output: (output) => ({
    id: `id${++ids}`,
    type: 'user',
    content: [{ functionResponse: { response: { output } } }],
  }),
  request: (transcript_path, ...texts) => ({
    transcript_path,
    llm_request: { messages: texts.map((content) => ({ role: 'user', content })) },
  }),
};

export const copilot = {
  typed: (content, more = {}) => ({ type: 'user.message', data: { content, ...more } }),
  output: (content) => ({ type: 'tool.execution_complete', data: { result: { content } } }),
};
