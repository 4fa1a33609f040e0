import { join } from 'node:path';
import JSON5 from 'json5';
import type { Guard } from '../guard.js';
import { OWN_MARK, ownFile } from '../guarding/own-file.js';
import { userPlugin } from '../guarding/plugin-file.js';
import { attempt } from '../guarding/store.js';
import type { Account } from '../logs/log-reader.js';

const ID = 'compaction-guard';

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
  limits: "In a group chat, only the owner's messages are restored.",
  consent:
    `Run \`openclaw config set plugins.entries.${ID}.hooks.allowConversationAccess true\`, and ` +
    `restart the gateway. Plug-ins must be on, and \`plugins.allow\`, if you set it, must name ${ID}.`,
  hasConsent: (_, account, read) =>
    attempt(() => {
      const { plugins } = JSON5.parse(read(configPath(account)) ?? '');
      const { enabled, hooks } = plugins.entries[ID];
      const isAllowed = !plugins.allow?.length || plugins.allow.includes(ID);
      const isOff = [plugins.enabled, enabled, hooks.allowPromptInjection].includes(false);
      return hooks.allowConversationAccess && isAllowed && !isOff && !plugins.deny?.includes(ID);
    }) === true,
};
