import { join } from 'node:path';
import { parse } from 'yaml';
import type { Guard } from '../guard.js';
import { OWN_MARK, ownFile } from '../guarding/own-file.js';
import { attempt } from '../guarding/store.js';
import type { Account } from '../logs/log-reader.js';
import { pluginSource } from './plugin-source.js';

const NAME = 'compaction-guard';
const CONSENT = `Run \`hermes plugins enable ${NAME}\`.`;

const MANIFEST = `# ${OWN_MARK}.
name: ${NAME}
description: After a compaction, puts back what the person typed
`;

const homeOf = ({ home, env }: Account): string => env.HERMES_HOME || join(home, '.hermes');

export const guard: Guard = {
  user: (account, script) => [
    ownFile(join(homeOf(account), 'plugins', NAME, '__init__.py'), pluginSource(script)),
    ownFile(join(homeOf(account), 'plugins', NAME, 'plugin.yaml'), MANIFEST),
  ],
  limits:
    'Hermes Agent needs `node` on its PATH, and `compression.in_place` left on. What you send with ' +
    '`/steer` is not restored, and a message that you took back with `/undo` is.',
  refusal(_, account, read) {
    const isEnabled = attempt(() => {
      const { plugins } = parse(read(join(homeOf(account), 'config.yaml')) ?? '');
      return plugins.enabled.includes(NAME) && !plugins.disabled?.includes(NAME);
    });
    return isEnabled ? undefined : `Hermes Agent loads only plug-ins that you enable. ${CONSENT}`;
  },
};
