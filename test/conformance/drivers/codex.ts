import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'smol-toml';
import { write } from '../../support/repository.js';
import { launch, runToEnd } from '../isolation.js';
import { asksForRemoteCompaction, responses } from '../protocols/responses.js';
import { textIn } from '../rules.js';
import { connect } from './json-rpc.js';
import { readsReportedAs, SUBAGENT_TASK, workReportedAs } from './work.js';

const CONFIG = '.codex/config.toml';
const KEYS = { STUB_KEY: 'dummy', CODEX_API_KEY: 'dummy' };

const ONLINE_FEATURES = [
  'apps',
  'plugins',
  'remote_plugin',
  'daemon_auto_start',
  'daemon_updates',
  'in_app_updates',
];

const configOf = (root, url, { remote = false, trusted = true, hasDefaultProvider = false }) => ({
  ...(hasDefaultProvider ? { openai_base_url: url } : { model_provider: 'stub' }),
  // The name alone decides between local and remote compaction.
  model_providers: {
    stub: {
      name: remote ? 'OpenAI' : 'stub',
      base_url: url,
      env_key: 'STUB_KEY',
      wire_api: 'responses',
    },
  },
  projects: trusted ? { [root]: { trust_level: 'trusted' } } : {},
  check_for_update_on_startup: false,
  analytics: { enabled: false },
  feedback: { enabled: false },
  otel: { exporter: 'none', trace_exporter: 'none', metrics_exporter: 'none' },
  features: Object.fromEntries(ONLINE_FEATURES.map((name) => [name, false])),
});

/** What a user does with `/hooks`. Until then Codex skips a hook, and says nothing. */
async function trustHooks(place) {
  const running = launch(place, ['app-server'], KEYS);
  const request = connect(running);
  await request('initialize', { clientInfo: { name: 'conformance', version: '1' } });
  const { data } = await request('hooks/list', { cwds: [place.cwd] });
  running.child.stdin.end();
  await running.ended;
  const hooks = data.flatMap((folder) => folder.hooks);
  const state = hooks.map(({ key, currentHash }) => [key, { trusted_hash: currentHash }]);
  const trust = stringify({ hooks: { state: Object.fromEntries(state) } });
  appendFileSync(join(place.home, CONFIG), `\n${trust}\n`);
}

export const codex = {
  package: '@openai/codex',
  version: '0.177.3',
  bin: 'codex',
  protocol: responses,
  fillWindow: workReportedAs(2_000_000),
  // It keeps the newest 80,000 characters that the user typed.
  guard: {
    subagent: 'look',
    // `codex exec` ends its subagents when the turn ends. The subagent may take one of these calls.
    whileDelegated: [{ sleeps: true }, { sleeps: true }],
    fillTurn: readsReportedAs(2_000_000, 1),
    pastedAfter: 100_000,
    trust: trustHooks,
  },
  kindOf: (body) =>
    asksForRemoteCompaction(body) || /CHECKPOINT COMPACTION/.test(textIn(body.input.at(-1)))
      ? 'summary'
      : 'turn',
  toolCall({ read, subagent, sleeps }, { root }) {
    if (sleeps) return { name: 'exec_command', input: { cmd: 'sleep 3' } };
    if (read) return { name: 'exec_command', input: { cmd: `cat ${join(root, read)}` } };
    const input = { task_name: subagent, message: SUBAGENT_TASK, fork_turns: 'none' };
    return { namespace: 'collaboration', name: 'spawn_agent', input };
  },

  configure: ({ home, root }, url, settings) =>
    write(home, { [CONFIG]: stringify(configOf(root, url, settings)) }),

  start(place, _url, { args = [] }) {
    let resume = [];
    return {
      async send(text) {
        await runToEnd(place, ['exec', '--json', ...args, ...resume, '-'], KEYS, text);
        resume = ['resume', '--last'];
      },
    };
  },
};
