import { posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type GuardPart, SCRIPT_FILE } from '../guard.js';
import { OWN_MARK, ownFile } from './own-file.js';

const moduleAt = (path: string, specifier: string, code: string): GuardPart =>
  ownFile(
    path,
    `// ${OWN_MARK}. After a compaction, it puts back what the person typed.
/* eslint-disable */
// biome-ignore-all format: generated
// prettier-ignore
import * as guard from ${JSON.stringify(specifier)};

// prettier-ignore
${code}
`,
  );

/** A module of the repository. Its `code` finds the script's exports in `guard`. */
export const projectPlugin = (path: string, code: string): GuardPart =>
  moduleAt(path, posix.relative(posix.dirname(path), SCRIPT_FILE), code);

/** The same among a user's settings, where both paths are absolute. */
export const userPlugin = (path: string, script: string, code: string): GuardPart =>
  moduleAt(path, pathToFileURL(script).href, code);
