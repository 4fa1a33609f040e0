// The one way to wait. A stage is a generator that yields what it must wait for, so the same code
// serves callers that can wait (`runAsync`) and callers that cannot (`runSync`).
import { setImmediate as nextTurn } from 'node:timers/promises';

/** How long a cancellable task may keep the event loop from hearing of a cancellation. */
const MAX_BUSY_MS = 10;

interface Wait {
  start(signal?: AbortSignal): Promise<unknown>;
  /** What to tell a caller that cannot wait. */
  refusal(): Error;
}

/** Work that may have to wait. Call one task from another with `yield*`. */
export type Task<Result> = Generator<Wait | 'checkpoint', Result, unknown>;

/** Waits for something outside the process, such as a model or the user's own code. */
export function* waitFor<Value>(
  start: (signal?: AbortSignal) => Promise<Value>,
  refusal: () => Error,
): Task<Value> {
  return (yield { start, refusal }) as Value;
}

/** A place in long work at which it can be cancelled. */
export function* checkpoint(): Task<void> {
  yield 'checkpoint';
}

/** Work that need not wait, as a task that can be cancelled before it starts. */
export function* asTask<Result>(work: () => Result): Task<Result> {
  yield* checkpoint();
  return work();
}

/** `Array.map` for tasks, one after the other. It can be cancelled between the items. */
export function* each<Item, Result>(
  items: Iterable<Item>,
  taskOf: (item: Item, index: number) => Task<Result>,
): Task<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    yield* checkpoint();
    results.push(yield* taskOf(item, results.length));
  }
  return results;
}

export function runSync<Result>(task: Task<Result>): Result {
  let step = task.next();
  while (!step.done) {
    step = step.value === 'checkpoint' ? task.next() : task.throw(step.value.refusal());
  }
  return step.value;
}

/** A cancellation is thrown inside the task, so that its `finally` blocks end what it started. */
export async function runAsync<Result>(task: Task<Result>, signal?: AbortSignal): Promise<Result> {
  let busySince = performance.now();
  let step = task.next();
  while (!step.done) {
    let value: unknown;
    try {
      signal?.throwIfAborted();
      if (step.value !== 'checkpoint') {
        value = await untilAborted(step.value.start(signal), signal);
      } else if (signal && performance.now() - busySince > MAX_BUSY_MS) {
        await nextTurn();
        signal.throwIfAborted();
        busySince = performance.now();
      }
    } catch (error) {
      step = task.throw(error);
      continue;
    }
    step = task.next(value);
  }
  return step.value;
}

function untilAborted(promise: Promise<unknown>, signal?: AbortSignal): Promise<unknown> {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const onAbort = () => reject(signal.reason);
    if (signal.aborted) onAbort();
    signal.addEventListener('abort', onAbort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', onAbort));
  });
}
