// Without a terminal Cline takes one prompt, and under `--acp` it does not compact. So the whole
// script is one run: each reply also makes an idle call, and only the first turn's words are sent.
import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import { write } from '../../support/repository.js';
import { launch } from '../isolation.js';
import { chatCompletions } from '../protocols/chat-completions.js';
import { readsReportedAs, workTurn } from './work.js';

const PROVIDER = 'openai-compatible';

const ENV = {
  CLINE_SESSION_BACKEND_MODE: 'local',
  CLINE_TELEMETRY_DISABLED: '1',
  CLINE_NO_AUTO_UPDATE: '1',
};

const providersOf = (url) => ({
  version: 1,
  lastUsedProvider: PROVIDER,
  providers: {
    [PROVIDER]: {
      // It compacts only if it knows the model's window.
      settings: { provider: PROVIDER, apiKey: 'dummy', model: 'gpt-4o', baseUrl: `${url}/v1` },
      updatedAt: new Date().toISOString(),
      tokenSource: 'manual',
    },
  },
});

const turns = new EventEmitter();

const kindOf = (body) => (body.tools?.length ? 'turn' : 'summary');

function reply(answer, body) {
  if (answer.call || kindOf(body) !== 'turn') return chatCompletions.reply(answer, body);
  turns.emit('end');
  const call = { name: 'run_commands', input: { commands: [`echo ${answer.id}`] } };
  return chatCompletions.reply({ ...answer, call }, body);
}

export const cline = {
  package: 'cline',
  version: '3.0.76',
  bin: 'cline',
  protocol: { ...chatCompletions, reply },
  // Reported usage can raise its own estimate only fourfold, so the history must really be long.
  fillWindow: [workTurn(1200), { user: 'Is that all?', reportedTokens: 1_000_000 }],
  guard: { fillTurn: readsReportedAs(1_000_000) },
  kindOf,
  toolCall: ({ read, skill }, { root }) =>
    skill
      ? { name: 'skills', input: { skill } }
      : { name: 'read_files', input: { files: [{ path: join(root, read) }] } },

  start(place, url) {
    write(place.home, { '.cline/data/settings/providers.json': providersOf(url) });
    let run = null;
    return {
      async send(text) {
        run ??= launch(place, ['--act', '--auto-approve', 'true', text], ENV);
        run.child.stdin.end();
        const result = await Promise.race([once(turns, 'end'), run.failure()]);
        if (result instanceof Error) throw result;
      },
      stop() {
        run.child.kill('SIGKILL');
        return run.ended;
      },
    };
  },
};
