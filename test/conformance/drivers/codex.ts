import { join } from 'node:path';
import { stringify } from 'smol-toml';
import { write } from '../../support/repository.js';
import { runToEnd } from '../isolation.js';
import { asksForRemoteCompaction, responses } from '../protocols/responses.js';
import { textIn } from '../rules.js';
import { workReportedAs } from './work.js';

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

export const codex = {
  package: '@openai/codex',
  version: '0.177.3',
  bin: 'codex',
  protocol: responses,
  fillWindow: workReportedAs(2_000_000),
  kindOf: (body) =>
    asksForRemoteCompaction(body) || /CHECKPOINT COMPACTION/.test(textIn(body.input.at(-1)))
      ? 'summary'
      : 'turn',
  toolCall: ({ read }, { root }) => ({
    name: 'exec_command',
    input: { cmd: `cat ${join(root, read)}` },
  }),

  start(place, url, { args = [], ...settings }) {
    write(place.home, { '.codex/config.toml': stringify(configOf(place.root, url, settings)) });
    let resume = [];
    return {
      async send(text) {
        await runToEnd(
          place,
          ['exec', '--json', ...args, ...resume, '-'],
          { STUB_KEY: 'dummy', CODEX_API_KEY: 'dummy' },
          text,
        );
        resume = ['resume', '--last'];
      },
    };
  },
};
