import { emitKeypressEvents, type Key } from 'node:readline';
import type { Suite } from '../../config/suite.js';
import { entryNamed, simulator } from '../../engine/inspect/simulation.js';
import { loadSuites } from '../../engine/load/suites.js';
import { formatSimulation } from '../../reports/simulation.js';
import { openProject } from '../../repository/project.js';
import { list } from '../../text/phrases.js';
import { runAsync } from '../../text/task.js';
import { UserError } from '../../text/user-error.js';
import { HOST, print, wantsColor } from './terminal.js';

const DEFAULT_SIZE = 50;
const SIZE_STEP = 5;
const KEYS = '↑↓ strategy · ←→ size · PgUp PgDn scroll · q quit';
/** The alternate screen, without a cursor or line wrapping. */
const ENTER_SCREEN = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE_SCREEN = '\x1b[?7h\x1b[?25h\x1b[?1049l';
const CLEAR_SCREEN = '\x1b[H\x1b[2J';

type Draw = (strategy: string, size: number, columns?: number) => string;

export async function simulate(flags: {
  file?: string[];
  strategy?: string;
  size?: number;
}): Promise<number> {
  const project = openProject('.', flags.file);
  const suites = loadSuites(project);
  if (suites.length > 1) {
    const files = suites.map(({ file }) => file);
    throw new UserError(`Choose one file with --file: ${list(files, 'or')}.`);
  }
  const listed = suites[0] as Suite;
  // User code runs ahead, so it is run at each size that can be asked for.
  const sizes = flags.strategy
    ? []
    : Array.from({ length: 100 / SIZE_STEP }, (_, index) => (index + 1) * SIZE_STEP);
  const strategies = flags.strategy ? [entryNamed(listed, flags.strategy)] : listed.strategies;
  const suite = {
    ...listed,
    strategies,
    sizes: [...new Set([flags.size ?? DEFAULT_SIZE, ...sizes])],
  };
  const names = suite.strategies.map(({ name }) => name);
  const simulation = await runAsync(simulator(project, suite, HOST));
  const draw: Draw = (strategy, size, columns) =>
    formatSimulation(simulation(strategy, size), wantsColor(), columns);

  if (flags.strategy) print(draw(flags.strategy, flags.size ?? DEFAULT_SIZE));
  else if (process.stdin.isTTY && process.stdout.isTTY)
    await browse(names, flags.size ?? DEFAULT_SIZE, draw);
  else
    throw new UserError(`Without a terminal, pass --strategy (${list(names, 'or')}) and --size.`);
  return 0;
}

async function browse(strategies: string[], firstSize: number, draw: Draw): Promise<void> {
  const { stdin, stdout } = process;
  let index = 0;
  let size = firstSize;
  let top = 0;
  const height = () => Math.max(1, stdout.rows - 1);
  const redraw = () => {
    const lines = draw(strategies[index] as string, size, stdout.columns).split('\n');
    top = Math.max(0, Math.min(top, lines.length - height()));
    const shown = lines.slice(top, top + height());
    print(
      `${CLEAR_SCREEN}${shown.join('\n')}\n${KEYS} · strategy ${index + 1} of ${strategies.length}`,
    );
  };

  emitKeypressEvents(stdin);
  stdin.setRawMode(true);
  print(ENTER_SCREEN);
  try {
    await new Promise<void>((resolve, reject) => {
      const onKey = (_: unknown, { name, ctrl }: Key = {}) => {
        if (name === 'q' || name === 'escape' || (ctrl && (name === 'c' || name === 'd')))
          return resolve();
        if (name === 'down') index = (index + 1) % strategies.length;
        if (name === 'up') index = (index + strategies.length - 1) % strategies.length;
        if (name === 'left') size = Math.max(1, Math.ceil(size / SIZE_STEP) - 1) * SIZE_STEP;
        if (name === 'right') size = Math.min(100, (Math.floor(size / SIZE_STEP) + 1) * SIZE_STEP);
        if (name === 'pagedown') top += height();
        if (name === 'pageup') top -= height();
        try {
          redraw();
        } catch (error) {
          reject(error);
        }
      };
      stdin.on('keypress', onKey);
      stdout.on('resize', onKey);
      onKey(undefined);
    });
  } finally {
    stdin.setRawMode(false).pause();
    print(LEAVE_SCREEN);
  }
}
