import type { Run } from '../../compaction/run.js';
import type { Strategy } from '../../compaction/strategy.js';
import type { StrategyEntry } from '../../config/suite.js';
import { validate } from '../../config/validate.js';
import type { Recording } from '../../recording/recording.js';
import { each, type Task } from '../../text/task.js';
import type { Dependencies } from '../dependencies.js';
import type { LoadedSuite } from '../load/load.js';
import { strategyOf } from './strategies.js';

export interface StrategyRun {
  entry: StrategyEntry;
  strategy: Strategy;
  run: Run;
}

export interface CompactedSuite extends LoadedSuite {
  runs: StrategyRun[];
}

/** Stage 2: sets each strategy to work on the suite's scenario. */
export function* compact(loaded: LoadedSuite, dependencies: Dependencies): Task<CompactedSuite> {
  const { scenario, suite } = loaded;
  let opened: Recording | undefined;
  const recording = () => (opened ??= dependencies.openRecording(loaded.tree, suite.file));
  const runs = yield* each(suite.strategies, function* (entry) {
    const strategy = strategyOf(entry);
    const options = validate(strategy.options, entry.options);
    const setup = { ...dependencies, scenario, entry, options, sizes: suite.sizes, recording };
    return { entry, strategy, run: yield* strategy.start(setup) };
  });
  return { ...loaded, runs };
}
