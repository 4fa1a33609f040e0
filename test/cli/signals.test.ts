import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, repository } from '../support/repository.js';
import { RULE, suite } from '../support/samples.js';

test.skipIf(process.platform === 'win32').each(['SIGHUP', 'SIGINT', 'SIGTERM'])(
  '%s ends a persistent command too',
  async (signal) => {
    // The command lives for as long as its connection does.
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    const cwd = repository({
      'AGENTS.md': RULE,
      'hang.cjs': `require('net').connect(${server.address().port}, '127.0.0.1');`,
      'invariants.yaml': suite({ name: 'mine', run: 'node hang.cjs', persistent: true }),
    });
    const run = spawn(process.execPath, [join(ROOT, 'dist/cli/index.js'), 'test'], { cwd });
    const [socket] = await once(server, 'connection');
    run.kill(signal);
    const [[, endedBy]] = await Promise.all([once(run, 'exit'), once(socket.resume(), 'close')]);
    server.close();
    expect(endedBy).toBe(signal);
  },
);
