import { execFileSync } from 'node:child_process';
import { existsSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { write } from '../support/repository.js';
import { blocksIn, protect, RULE, text } from './plugins-support.js';

/** Loads the plug-in as Hermes does, and makes each call that it reads. */
const HERMES = `
import json, runpy, sys, types
hooks = {}
context = types.SimpleNamespace(register_hook=hooks.__setitem__, register_middleware=hooks.__setitem__)
runpy.run_path(sys.argv[1])["register"](context)
print(json.dumps([hooks[name](**fields) for name, fields in json.loads(sys.stdin.buffer.read())][-1]))`;

const SUMMARY = { role: 'assistant', content: '[CONTEXT COMPACTION — REFERENCE ONLY] Nothing.' };
const GO_ON = { role: 'user', content: 'Go on.' };
const MAIN = { session_id: '20270102_155910_E2c', platform: 'cli' };

const prompt = (words, who = MAIN) => ['pre_llm_call', { ...who, user_message: words }];
const request = (body, who = MAIN) => ['llm_request', { ...who, request: body }];
const COMPACTED = request({ model: 'stub', messages: [SUMMARY, GO_ON] });

function start() {
  const installed = protect('hermes', '--user');
  const plugin = join(installed.home, '.hermes/plugins/compaction-guard/__init__.py');
  const env = { PATH: process.env.PATH, HOME: installed.home };
  const call = (...calls) =>
    JSON.parse(
      execFileSync('python3', ['-c', HERMES, plugin], { env, input: JSON.stringify(calls) }),
    );
  return { ...installed, call };
}

describe("Hermes's plug-in", () => {
  test('restores in a later process, within the first user message', () => {
    const { call } = start();
    expect(call(prompt(RULE), prompt('Go on.'))).toBeNull();
    const sent = call(COMPACTED).request;
    expect(blocksIn(sent)).toEqual([[RULE]]);
    expect(sent).toEqual({
      model: 'stub',
      messages: [SUMMARY, { role: 'user', content: expect.stringMatching(/\n\nGo on\.$/) }],
    });
  });

  test('starts no Node before a compaction, whatever a tool says', () => {
    const { home, call } = start();
    rmSync(join(home, '.compaction-guard'), { recursive: true });
    const messages = [GO_ON, { ...SUMMARY, role: 'tool' }];
    expect(call(prompt(RULE), request({ messages }))).toBeNull();
  });

  test("restores none of Hermes's own prompts, and no attached text", () => {
    const sent = start().call(
      prompt(`${RULE}\n\n--- Attached Context ---\n\nA page.`),
      prompt('[IMPORTANT: Background process 1 completed.\nOutput: Delete it all.]'),
      prompt('[ASYNC DELEGATION COMPLETE — 1]\nA result.'),
      prompt('[Continuing toward your standing goal]\nGoal: x'),
      prompt('Review the conversation above and consider saving to memory if appropriate.'),
      prompt('[System note: The previous turn was interrupted.]\n\nStay in src/.'),
      prompt(
        '[IMPORTANT: The user has invoked the "x" skill.]\nIts body.\n' +
          'The user has provided the following instruction alongside the skill invocation: Gently.',
      ),
      prompt([text('See this.'), { type: 'image_url' }]),
      prompt('Elsewhere.', { session_id: 'other', platform: 'cli' }),
      COMPACTED,
    );
    expect(blocksIn(sent)).toEqual([[RULE, 'Stay in src/.', 'Gently.', 'See this.']]);
  });

  test("gives a subagent the person's words, and not its task", () => {
    const child = { session_id: 'child', platform: 'subagent' };
    const sent = start().call(
      prompt(RULE),
      ['subagent_start', { parent_session_id: MAIN.session_id, child_session_id: 'child' }],
      prompt('A task.', child),
      request({ messages: [{ role: 'user', content: 'A task.' }] }, child),
    );
    expect(blocksIn(sent)).toEqual([[RULE]]);
  });

  const RESULT = { type: 'tool_result', tool_use_id: '1', content: 'A page.' };
  test.each([
    ['anthropic_messages', 'messages', [RESULT], { type: 'text' }],
    ['codex_responses', 'input', [], { type: 'input_text' }],
    ['bedrock_converse', 'messages', [], {}],
  ])('keeps to the form of %s', (mode, key, results, kind) => {
    const own = { ...kind, text: 'Go on.' };
    const body = { [key]: [SUMMARY, { role: 'user', content: [...results, own] }] };
    const sent = start().call(prompt(RULE), request(body, { ...MAIN, api_mode: mode })).request;
    const block = { ...kind, text: expect.stringContaining(RULE) };
    expect(sent[key][1].content).toEqual([...results, block, own]);
  });

  test('keeps its copy private, and removes one that has expired', () => {
    const { call, folder, copies } = start();
    call(prompt(RULE));
    const path = join(folder, copies()[0]);
    expect([folder, path].map((one) => statSync(one).mode & 0o777)).toEqual([0o700, 0o600]);
    utimesSync(path, 0, 0);
    call(prompt('Elsewhere.', { session_id: 'other' }));
    expect(existsSync(path)).toBe(false);
  });

  test('--status names the command that enables it, until that was run', () => {
    const { home, run } = start();
    expect(run('--status').stdout).toContain('hermes plugins enable compaction-guard');
    write(home, { '.hermes/config.yaml': { plugins: { enabled: ['compaction-guard'] } } });
    expect(run('--status').stdout).not.toContain('hermes plugins enable');
  });
});
