// Without a terminal Cline takes one prompt, and under `--acp` it does not compact. So the whole
// script is one run: each reply also makes an idle call, and only the first turn's words are sent.
// The guard's scenario needs every turn's words, so it types them into a terminal.
import { EventEmitter, once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { write } from '../../support/repository.js';
import { launch } from '../isolation.js';
import { chatCompletions } from '../protocols/chat-completions.js';
import { openTerminal } from './terminal.js';
import { readsReportedAs, SUBAGENT_TASK, workTurn } from './work.js';

const PROVIDER = 'openai-compatible';
const ARGS = ['--act', '--auto-approve', 'true'];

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
let isInTerminal = false;

const kindOf = (body) => (body.tools?.length ? 'turn' : 'summary');

function reply(answer, body) {
  if (answer.call || kindOf(body) !== 'turn') return chatCompletions.reply(answer, body);
  turns.emit('end');
  if (isInTerminal) return chatCompletions.reply(answer, body);
  const call = { name: 'run_commands', input: { commands: [`echo ${answer.id}`] } };
  return chatCompletions.reply({ ...answer, call }, body);
}

async function endOfTurn(run) {
  const result = await Promise.race([once(turns, 'end'), run.failure()]);
  if (result instanceof Error) throw result;
}

function startInTerminal(place) {
  let terminal = openTerminal(place, [...ARGS, '--tui'], ENV);
  return {
    async send(text) {
      await terminal.type(text);
      await endOfTurn(terminal);
    },
    stop: () => terminal.close(),
    async restart() {
      await terminal.close();
      const [id] = readdirSync(join(place.home, '.cline/data/sessions')).sort();
      terminal = openTerminal(place, [...ARGS, '--id', id], ENV);
    },
  };
}

export const cline = {
  package: 'cline',
  version: '3.0.76',
  bin: 'cline',
  protocol: { ...chatCompletions, reply },
  // Reported usage can raise its own estimate only fourfold, so the history must really be long.
  fillWindow: [workTurn(1200), { user: 'Is that all?', reportedTokens: 1_000_000 }],
  guard: {
    lastsOneRequest: true,
    compactsOnceATurn: true,
    settings: { inTerminal: true },
    subagent: 'general',
    fillTurn: readsReportedAs(1_000_000),
  },
  kindOf,
  toolCall({ read, skill }, { root }) {
    if (skill) return { name: 'skills', input: { skill } };
    if (read) return { name: 'read_files', input: { files: [{ path: join(root, read) }] } };
    return { name: 'spawn_agent', input: { systemPrompt: 'Look around.', task: SUBAGENT_TASK } };
  },

  start(place, url, { inTerminal = false }) {
    write(place.home, { '.cline/data/settings/providers.json': providersOf(url) });
    isInTerminal = inTerminal;
    if (inTerminal) return startInTerminal(place);
    let run = null;
    return {
      async send(text) {
        run ??= launch(place, [...ARGS, text], ENV);
        run.child.stdin.end();
        await endOfTurn(run);
      },
      stop() {
        run.child.kill('SIGKILL');
        return run.ended;
      },
    };
  },
};
