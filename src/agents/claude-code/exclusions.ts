// The settings that keep Claude Code from an instruction file.
import { posix } from 'node:path';
import picomatch from 'picomatch';
import * as v from 'valibot';
import type { Explanation } from '../../compaction/explanation.js';
import { names } from '../../config/options.js';
import { isUnder } from '../../repository/globs.js';
import { lastMatching, pathMatcher } from '../loading/gitignore-patterns.js';
import type { Loader } from '../loading/loader.js';
import { denied, excluded, filesSwitchedOff } from './messages.js';
import type { Options } from './options.js';
import { isSwitchedOn } from './settings.js';

export type Exclusion = (path: string) => Explanation | undefined;

const DENY = 'permissions.deny';
const SWITCH = 'CLAUDE_CODE_DISABLE_CLAUDE_MDS';
const READ_RULE = /^Read(?:\((.*)\))?$/;

/** Some patterns are matched against absolute paths, of which only the end is known. */
const absolute = (path: string): string => `/repository/${path}`;

export function exclusionBy(loader: Loader, configs: string[], given: Options): Exclusion {
  if (isSwitchedOn(loader, configs, SWITCH)) {
    return (file) => filesSwitchedOff({ file, variable: SWITCH });
  }
  const patterns =
    given.claudeMdExcludes ?? loader.settings.gather(configs, 'claudeMdExcludes', names);
  return (file) => {
    const isMatch = (one: string) => one && picomatch.isMatch(absolute(file), one, { dot: true });
    const pattern = patterns.find(isMatch);
    return pattern ? excluded({ file, pattern }) : undefined;
  };
}

/** A `Read(...)` rule under `permissions.deny` holds for what Claude Code loads by itself too. */
export function denialBy(loader: Loader, configs: string[]): Exclusion {
  const denials = configs.map((config) => denialIn(loader, config));
  return (path) => denials.map((denial) => denial(path)).find(Boolean);
}

function denialIn(loader: Loader, config: string): Exclusion {
  const rules = [loader.settings.peek(config, DENY)].flat().map(String);
  const patterns = rules.flatMap((rule) => {
    const found = READ_RULE.exec(rule);
    return found ? [found[1] ?? ''] : [];
  });
  const patternFor = lastMatching(patterns, (pattern) => matcherOf(pattern, loader.cwd));
  return (file) => {
    const pattern = patternFor(file);
    if (pattern === undefined) return undefined;
    const line = loader.settings.find([config], DENY, v.unknown())?.line ?? 1;
    const rule = pattern === '' ? 'Read' : `Read(${pattern})`;
    return { ...denied({ file, rule, at: { file: config, line } }), forbidsReading: true };
  };
}

/** `//` starts at the root of the file system, `~/` in the home folder, and the rest at `cwd`. */
function matcherOf(pattern: string, cwd: string): (path: string) => boolean {
  if (pattern === '' || pattern === '*') return () => true;
  if (pattern.startsWith('~/')) return () => false;
  if (pattern.startsWith('//')) {
    const matches = pathMatcher(pattern.slice(1));
    return (path) => matches(absolute(path).slice(1));
  }
  const matches = pathMatcher(pattern.replace(/^\.\//, ''));
  return (path) => isUnder(cwd, path) && matches(posix.relative(cwd, path));
}
