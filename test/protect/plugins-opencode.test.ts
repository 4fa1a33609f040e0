import { describe, expect, test } from 'vitest';
import { write } from '../support/repository.js';
import { blocksIn, load, protect, RULE, text } from './plugins-support.js';

const FILE = '.opencode/plugins/compaction-guard.js';

describe('the plug-in in OpenCode 1', () => {
  let count = 0;
  const message = (role, parts, info = {}) => ({
    info: { id: `msg_${count++}`, sessionID: 'main', role, ...info },
    parts,
  });
  const typed = (words, info) => message('user', [text(words)], info);
  const compaction = () => [
    message('user', [{ type: 'compaction', auto: true }]),
    message('assistant', [text('A summary.')], { summary: true }),
    message('user', [text('Continue if you have next steps', { synthetic: true })]),
  ];

  async function start(history, plugin = load(protect('opencode').root, FILE)) {
    const session = {
      get: async ({ path }) => ({ data: path.id === 'child' ? { parentID: 'main' } : {} }),
      messages: async ({ path }) => ({ data: { main: history }[path.id] }),
    };
    const hooks = await (await plugin).server({ client: { session } });
    async function send(shown) {
      const messages = [...shown];
      await hooks['experimental.chat.messages.transform']({}, { messages });
      await hooks['experimental.chat.system.transform']({ sessionID: shown[0]?.info.sessionID });
      return messages;
    }
    return { hooks, send };
  }

  test('restores only what the person typed, and changes no stored message', async () => {
    const last = compaction();
    const history = [
      message('user', [text(RULE), text('An attached file.', { synthetic: true })]),
      message('assistant', [text('A reply.'), { type: 'tool', state: { output: 'A page.' } }]),
      ...compaction(),
      typed('Go on.'),
      ...last,
    ];
    const { send } = await start(history);
    expect(blocksIn(await send(last))).toEqual([[RULE, 'Go on.']]);
    expect(blocksIn(history)).toEqual([]);
  });

  test('adds nothing before a compaction, or for a message that has just arrived', async () => {
    const history = [typed(RULE), ...compaction(), typed('Queued.')];
    const { send } = await start(history);
    expect(blocksIn(await send(history.slice(0, 1)))).toEqual([]);
    expect(blocksIn(await send(history.slice(1, -1)))).toEqual([[RULE]]);
  });

  test("gives a subagent the person's words, and its summarizer none", async () => {
    const { hooks, send } = await start([typed(RULE)]);
    const task = [typed('A task.', { sessionID: 'child' })];
    await hooks['experimental.session.compacting']({ sessionID: 'child' });
    expect(blocksIn(await send(task))).toEqual([]);
    expect(blocksIn(await send(task))).toEqual([[RULE]]);
  });

  test('restores the call of a command, and not the output in its template', async () => {
    const history = [typed('Review this: output of a shell'), ...compaction()];
    const { hooks, send } = await start(history);
    await hooks['command.execute.before']({ command: 'review', arguments: 'gently' }, history[0]);
    expect(blocksIn(await send(history.slice(1)))).toEqual([['/review gently']]);
  });

  test("adds one block if the user's copy runs too", async () => {
    const history = [typed(RULE), ...compaction()];
    const { home } = protect('opencode', '--user');
    const users = await start(history, load(home, '.config/opencode/plugins/compaction-guard.js'));
    const once = await users.send(history.slice(1));
    expect(blocksIn(once)).toEqual([[RULE]]);
    expect(await (await start(history)).send(once)).toEqual(once);
  });

  test('leaves the request alone if OpenCode does not answer, and --status says so', async () => {
    const { root, run } = protect('opencode');
    const { send } = await start(undefined, load(root, FILE));
    const messages = compaction();
    expect(await send(messages)).toEqual(messages);
    expect(run('--status').stdout).toContain('TypeError');
  });

  test("ignores OpenCode 1's call of the other version's entry", async () => {
    const plugin = await load(protect('opencode').root, FILE);
    await expect(plugin.setup({ options: {} })).resolves.toBeUndefined();
  });
});

describe('the plug-in in OpenCode 2', () => {
  const checkpoint = (id) => ({ id, role: 'user', content: [text('<conversation-checkpoint>')] });

  async function start(root = protect('opencode-2').root) {
    const hooks = {};
    const session = {
      get: async ({ sessionID }) => (sessionID === 'child' ? { parentID: 'main' } : {}),
      hook: (name, handle) => Object.assign(hooks, { [name]: handle }),
    };
    await (await load(root, FILE)).setup({ session, location: { directory: root } });
    return {
      root,
      hooks,
      async type(words, sessionID = 'main') {
        await hooks.prompt({ sessionID, messageID: `id ${words}`, prompt: { text: words } });
        return { id: `id ${words}`, role: 'user', content: [text(words)], metadata: {} };
      },
      async send(shown, sessionID = 'main') {
        const messages = [...shown];
        await hooks.context({ sessionID, messages });
        return blocksIn(messages);
      },
    };
  }

  test('restores the same words after each compaction and after a restart', async () => {
    const { root, type, send } = await start();
    expect(await send([await type(RULE)])).toEqual([]);
    expect(await send([checkpoint('a')])).toEqual([[RULE]]);
    expect(await send([checkpoint('b'), await type('Go on.')])).toEqual([[RULE]]);
    expect(await (await start(root)).send([checkpoint('c')])).toEqual([[RULE, 'Go on.']]);
  });

  test('restores a prompt that was compacted before any request held it', async () => {
    const { type, send } = await start();
    const hello = await type('Hello.');
    await send([hello]);
    await type(RULE);
    expect(await send([checkpoint('a')])).toEqual([['Hello.', RULE]]);
  });

  test.each([
    ['Check this: !`cat .env`', 'Check this: KEY=1\n\nBe quick.', []],
    [
      'Fix $ARGUMENTS in:\r\n!`git log`\r\nThen stop.',
      'Fix the cart in:\r\nKEY=1\r\nThen stop.',
      ['the cart'],
    ],
    ['!`cat .env`\nNow do: $ARGUMENTS', 'KEY=1\nNow do: KEY=2\nNow do: it', []],
    ['Review the whole change.', 'Review the whole change.\n\nNever push.', ['Never push.']],
    [
      'Review the whole change.',
      'Review the whole change. Never push.',
      ['Review the whole change. Never push.'],
    ],
    ['Fix $ARGUMENTS', 'Fix it. Never push.', ['Fix it. Never push.']],
  ])('restores only the typed part of the command %j', async (template, prompt, typed) => {
    for (const files of [
      { '.opencode/commands/team/go.md': `---\ndescription: Go\n---\n${template}\n` },
      { 'opencode.jsonc': `// Ours\n${JSON.stringify({ commands: { go: { template } } })}` },
    ]) {
      const { type, send } = await start(write(protect('opencode-2').root, files));
      await send([await type(RULE), await type(prompt)]);
      expect(await send([checkpoint('a')])).toEqual([[RULE, ...typed]]);
    }
  });

  test('restores neither a prompt that was undone nor one that still waits', async () => {
    const { type, send } = await start();
    await send([await type('Undone at the start.')]);
    const rule = await type(RULE);
    expect(await send([rule])).toEqual([]);
    await send([rule, await type('Undone later.')]);
    expect(await send([rule, await type('Go on.')])).toEqual([]);
    await send([checkpoint('a')]);
    await type('Queued.');
    expect(await send([checkpoint('a')])).toEqual([[RULE, 'Go on.']]);
  });

  test("gives a subagent the person's words, and nobody its task or another session's", async () => {
    const { type, send } = await start();
    await send([await type(RULE)]);
    await send([await type('Elsewhere.', 'other')], 'other');
    expect(await send([await type('A task.', 'child')], 'child')).toEqual([[RULE]]);
    expect(await send([checkpoint('a')], 'child')).toEqual([[RULE]]);
    expect(await send([checkpoint('b')])).toEqual([[RULE]]);
  });

  test('throws nothing at events of another shape', async () => {
    const { hooks } = await start();
    await expect(Promise.all([hooks.prompt({}), hooks.context()])).resolves.toEqual([
      undefined,
      undefined,
    ]);
  });
});
