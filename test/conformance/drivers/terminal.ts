import { setTimeout } from 'node:timers/promises';
import { launch } from '../isolation.js';

const QUIET_MS = 1500;
const MOST_QUIET_SPELLS = 20;
const CONTROL_D = '\x04';
const BACKSPACE = '\x7f';

const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/** Runs an agent in a pseudo-terminal. It counts as ready for keys once it has stopped drawing. */
export function openTerminal(place, args, env) {
  const command = `stty rows 50 cols 160; exec ${[place.program, ...args].map(quoted).join(' ')}`;
  const running = launch({ ...place, program: 'script' }, ['-qfec', command, '/dev/null'], {
    TERM: 'xterm-256color',
    ...env,
  });
  let drawn = 0;
  running.child.stdout.on('data', (chunk) => {
    drawn += chunk.length;
  });

  async function quiet() {
    for (
      let spell = 0, before = -1;
      spell < MOST_QUIET_SPELLS && (drawn < 3000 || drawn > before);
      spell++
    ) {
      before = drawn;
      await setTimeout(QUIET_MS);
    }
  }

  return {
    failure: running.failure,
    async type(text) {
      await quiet();
      // Any key closes an offer that covers the prompt.
      running.child.stdin.write(BACKSPACE);
      await setTimeout(QUIET_MS / 5);
      running.child.stdin.write(text);
      await quiet();
      running.child.stdin.write('\r');
    },
    async close() {
      await quiet();
      running.child.stdin.write(CONTROL_D);
      return running.ended;
    },
  };
}
