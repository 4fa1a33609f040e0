import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { launch } from '../isolation.js';

const POLL_MS = 250;
const NO_CONTENT = 204;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/**
 * Starts an agent that serves HTTP, which spares it a slow start for every turn. `login` has the
 * headers that it asks of every request.
 */
export async function serve(...how) {
  let server = await listen(...how);
  return {
    post: (...request) => server.post(...request),
    stop: () => server.stop(),
    async restart() {
      await server.stop();
      server = await listen(...how);
    },
  };
}

async function listen(place, args, env, readyPath, login = {}) {
  const port = await freePort();
  const { child, ended, failure } = launch(place, [...args, '--port', String(port)], env);
  const url = `http://127.0.0.1:${port}`;
  const isReady = () =>
    fetch(url + readyPath, { headers: login, signal: AbortSignal.timeout(POLL_MS * 8) }).then(
      ({ ok }) => ok,
      () => false,
    );
  while (!(await isReady())) {
    if (child.exitCode !== null || child.signalCode !== null) throw await failure();
    await setTimeout(POLL_MS);
  }

  function stop() {
    child.kill();
    return ended;
  }

  async function post(path, body, headers = {}) {
    const response = await fetch(url + path, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...login, ...headers },
      body: JSON.stringify(body),
    });
    if (response.status === NO_CONTENT) return undefined;
    if (response.ok) return response.json();
    const text = await response.text();
    await stop();
    throw new Error(`${path} answered ${response.status}: ${text}`, { cause: await failure() });
  }

  return { post, stop };
}
