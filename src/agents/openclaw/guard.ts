import { join } from 'node:path';
import JSON5 from 'json5';
import type { Guard } from '../guard.js';
import { OWN_MARK, ownFile } from '../guarding/own-file.js';
import { userPlugin } from '../guarding/plugin-file.js';
import { attempt } from '../guarding/store.js';
import type { Account } from '../logs/log-reader.js';

const ID = 'compaction-guard';
const CONSENT =
  `Run \`openclaw config set plugins.entries.${ID}.hooks.allowConversationAccess true\`, ` +
  'and restart the gateway.';

const PLUGIN = `export default {
  id: '${ID}',
  register: (api) => guard.registerInOpenclaw(guard.host, api),
};`;

const MANIFESTS = {
  'package.json': { name: ID, type: 'module', openclaw: { extensions: ['./index.js'] } },
  'openclaw.plugin.json': {
    id: ID,
    activation: { onStartup: true },
    configSchema: { type: 'object' },
  },
};

const stateFolder = ({ home, env }: Account): string =>
  env.OPENCLAW_STATE_DIR || join(env.OPENCLAW_HOME || home, '.openclaw');

const configPath = (account: Account): string =>
  account.env.OPENCLAW_CONFIG_PATH || join(stateFolder(account), 'openclaw.json');

export const guard: Guard = {
  user(account, script) {
    const path = (name: string) => join(stateFolder(account), 'extensions', ID, name);
    const manifests = Object.entries(MANIFESTS).map(([name, fields]) =>
      ownFile(path(name), `${JSON.stringify({ description: OWN_MARK, ...fields }, null, 2)}\n`),
    );
    return [userPlugin(path('index.js'), script, PLUGIN), ...manifests];
  },
  limits:
    "In a group chat only the owner's messages are restored. A message that you rewound is restored too.",
  refusal(_, account, read) {
    const path = configPath(account);
    const plugins = attempt(() => JSON5.parse(read(path) ?? '').plugins);
    const entry = plugins?.entries?.[ID];
    const names = (list: unknown) => Array.isArray(list) && list.includes(ID);
    const switches = {
      enabled: plugins?.enabled === false,
      allow: plugins?.allow?.length > 0 && !names(plugins.allow),
      deny: names(plugins?.deny),
      [`entries.${ID}.enabled`]: entry?.enabled === false,
      [`entries.${ID}.hooks.allowPromptInjection`]: entry?.hooks?.allowPromptInjection === false,
    };
    const [off] = Object.entries(switches).find(([, isOff]) => isOff) ?? [];
    if (off) return `\`plugins.${off}\` in ${path} keeps OpenClaw from running it.`;
    if (entry?.hooks?.allowConversationAccess === true) return undefined;
    return `OpenClaw shows a plug-in the conversation only if you allow it. ${CONSENT}`;
  },
};
