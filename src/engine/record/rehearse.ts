import type { Suite } from '../../config/suite.js';
import { isOfCutRequest } from '../../recording/dropped-input.js';
import { openRecording, Recording } from '../../recording/recording.js';
import type { Project } from '../../repository/project.js';
import type { Task } from '../../text/task.js';
import { usesRecording } from '../compact/strategies.js';
import { dependenciesFor, type Host } from '../dependencies.js';
import { testSuite } from '../test-suite.js';

/**
 * Tests a suite to learn what it asks for, and returns its recording with that noted. `sofar` has
 * the replies that the tree has not seen yet.
 */
export function* rehearse(
  project: Project,
  suite: Suite,
  host: Host,
  sofar = withoutCutRequests(openRecording(project.tree, suite.file)),
): Task<Recording> {
  const recording = new Recording(sofar.file, sofar.entries);
  if (!usesRecording(suite)) return recording;
  const dependencies = dependenciesFor(project, [suite], host);
  yield* testSuite(project.tree, suite, { ...dependencies, openRecording: () => recording });
  return recording;
}

/** The server's window may have been raised since, so these are asked again. */
function withoutCutRequests({ file, entries }: Recording): Recording {
  const whole = entries.filter((entry) => !entry.replies.some((one) => isOfCutRequest(entry, one)));
  return new Recording(file, whole);
}
