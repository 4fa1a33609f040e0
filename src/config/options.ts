import * as v from 'valibot';

const WHOLE = 'Use a whole number, without separators or a unit.';
const SHARE = 'Use a share from 0 to 1, such as 0.8.';
/** Generated work grows with the window, so this bounds a run's time. */
const MAX_WINDOW_TOKENS = 10_000_000;

export const amount = v.pipe(
  v.number(WHOLE),
  v.integer(WHOLE),
  v.minValue(0, 'It cannot be negative.'),
);
export const fraction = v.pipe(v.number(SHARE), v.minValue(0, SHARE), v.maxValue(1, SHARE));
export const windowTokens = v.pipe(
  amount,
  v.minValue(1, 'The window cannot be empty.'),
  v.maxValue(MAX_WINDOW_TOKENS, `Use at most ${MAX_WINDOW_TOKENS}.`),
);
export const hops = v.pipe(amount, v.maxValue(100, 'Use at most 100.'));
export const names = v.array(v.string());

/** Where the agent is started, relative to invariants.yaml. */
export const cwd = v.optional(v.string(), '.');
