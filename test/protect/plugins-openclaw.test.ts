import { describe, expect, test } from 'vitest';
import { cli, repository, scratch, write } from '../support/repository.js';
import { blocksIn, load, protect, RULE } from './plugins-support.js';

const MAIN = 'agent:main:main';
const SUMMARY = { role: 'compactionSummary', summary: 'Nothing.' };
const CONTINUE = 'Continue the current task from the existing transcript.';

const said = (content, about = { senderIsOwner: true }, provenance = undefined) => ({
  role: 'user',
  content,
  provenance,
  __openclaw: about,
});

async function start(home = protect('openclaw', '--user').home, sessionKey = MAIN) {
  const hooks = {};
  const plugin = await load(home, '.openclaw/extensions/compaction-guard/index.js');
  plugin.register({ on: (name, handle) => Object.assign(hooks, { [name]: handle }) });
  const context = { sessionKey, sessionId: 'first', trigger: 'user' };
  const record = (message) => hooks.before_message_write({ message }, { sessionKey });
  const build = (prompt, messages, more = {}) =>
    blocksIn(hooks.before_prompt_build({ prompt, messages }, { ...context, ...more }));
  function turn(prompt, messages, more) {
    const blocks = build(prompt, messages, more);
    record(said(prompt));
    return blocks;
  }
  return { home, hooks, record, build, turn };
}

describe("OpenClaw's plug-in", () => {
  test('restores in the attempt after an overflow, and after a restart', async () => {
    const { home, build, turn, record } = await start();
    expect(turn(RULE, [])).toEqual([]);
    expect(turn('Go on.', [said(RULE)])).toEqual([]);
    record(said('Steered.'));
    const all = [[RULE, 'Go on.', 'Steered.']];
    expect([build(CONTINUE, [SUMMARY]), build(CONTINUE, [SUMMARY])]).toEqual([all, all]);
    const again = await start(home);
    expect(again.turn('Next.', [SUMMARY, said('Steered.')])).toEqual([[RULE, 'Go on.']]);
  });

  test('copes with a route that writes the message before it builds the prompt', async () => {
    const { build, record } = await start();
    record(said(RULE));
    build(RULE, []);
    record(said('Go on.'));
    expect(build('Go on.', [SUMMARY])).toEqual([[RULE]]);
  });

  test.each([
    [MAIN, said('A result.', {}, { kind: 'inter_session' }), []],
    [MAIN, said('A heartbeat.', { senderIsOwner: true }, { kind: 'internal_system' }), []],
    [MAIN, said("Another agent's task.", { senderIsOwner: false }), []],
    [MAIN, { role: 'toolResult', content: 'A page.' }, []],
    [MAIN, said('Direct.', { senderIsOwner: false, transport: { messageId: '1' } }), ['Direct.']],
    ['agent:main:slack:group:1', said('A stranger.', { transport: { messageId: '1' } }), []],
    ['agent:main:slack:group:1', said('The owner.'), ['The owner.']],
    ['agent:main:cron:1', said('A job.'), []],
  ])('in %s, takes of %j only what a person typed', async (key, message, restored) => {
    const { build, record } = await start(undefined, key);
    record(message);
    expect(build(CONTINUE, [SUMMARY]).flat()).toEqual(restored);
  });

  test.each([
    ['an empty history', ({ turn }) => turn(RULE, [])],
    ['a new session id', ({ turn }) => turn(RULE, [{ role: 'assistant' }], { sessionId: 'new' })],
    [
      'a reset',
      ({ hooks, record }) => [hooks.before_reset({}, { sessionKey: MAIN }), record(said(RULE))],
    ],
  ])('forgets the earlier conversation at %s', async (_, begin) => {
    const session = await start();
    session.turn('Long ago.', []);
    begin(session);
    expect(session.build(CONTINUE, [SUMMARY])).toEqual([[RULE]]);
  });

  test("gives a subagent the person's words, and another chat none", async () => {
    const { home, hooks, turn } = await start();
    turn(RULE, []);
    const childSessionKey = 'agent:main:subagent:1';
    hooks.subagent_spawned({ childSessionKey }, { requesterSessionKey: MAIN });
    const child = await start(home, childSessionKey);
    expect(child.turn('A task.', [])).toEqual([[RULE]]);
    expect(child.build(CONTINUE, [SUMMARY])).toEqual([[RULE]]);
    expect((await start(home, 'agent:main:other')).build(CONTINUE, [SUMMARY])).toEqual([]);
  });

  test('never rewrites a message, and throws nothing at events of another shape', async () => {
    const { hooks, record } = await start();
    expect(record(said(RULE))).toBeUndefined();
    expect(Object.values(hooks).flatMap((hook) => hook({}, {}) ?? [])).toEqual([]);
  });
});

describe('protect for OpenClaw', () => {
  test('needs --user', () => {
    const args = ['protect', '--agent', 'openclaw', '--write'];
    const { stdout, stderr } = cli(repository(), args, { HOME: scratch() });
    expect(stdout + stderr).toContain('--user');
  });

  const ENTRIES = "entries: { 'compaction-guard': { hooks: { allowConversationAccess: true } } }";
  test.each([
    ['{}', true, 'only if you allow it'],
    ['not JSON', true, 'only if you allow it'],
    [`{ plugins: { allow: ['other'], ${ENTRIES} } }`, true, '`plugins.allow`'],
    [`{ plugins: { enabled: false, ${ENTRIES} } }`, true, '`plugins.enabled`'],
    [`// Mine.\n{ plugins: { ${ENTRIES} } }`, false, 'OpenClaw'],
  ])('--status tells whether %s lets the plug-in run', (config, isRefused, words) => {
    const { home, run } = protect('openclaw', '--user');
    write(home, { '.openclaw/openclaw.json': config });
    const { status, stdout } = run('--status');
    expect(stdout.replace(/\s+/g, ' ')).toContain(words);
    expect(status !== 0).toBe(isRefused);
  });
});
