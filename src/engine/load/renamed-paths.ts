import type { Suite, Written } from '../../config/suite.js';
import { type History, rewritten } from '../../repository/renames.js';
import { coded } from '../../text/coded.js';
import { quote } from '../../text/phrases.js';

const pathRenamed = coded(
  'path-renamed',
  ({ from, to }: { from: string; to: string }) =>
    `${quote(from)} was renamed. Write ${quote(to)} here, as a clone without that history cannot follow it.`,
);

/** A suite whose paths follow their files, with a warning for each that is out of date. */
export function followingRenames(suite: Suite, history: History): Suite {
  const warnings = [...suite.warnings];
  function follow({ text, at }: Written): Written {
    const to = rewritten(history, suite.folder, text);
    if (to) warnings.push({ ...pathRenamed({ from: text, to }), level: 'warning', at });
    return { text: to ?? text, at };
  }
  return {
    ...suite,
    context: suite.context === 'auto' ? 'auto' : suite.context.map(follow),
    conversation: suite.conversation && follow(suite.conversation),
    scan: { ...suite.scan, folders: suite.scan.folders.map(follow) },
    strategies: suite.strategies.map((entry) => {
      const value = entry.options.value as { cwd?: unknown };
      if (typeof value.cwd !== 'string') return entry;
      const cwd = follow({ text: value.cwd, at: entry.options.at(['cwd']) }).text;
      return { ...entry, options: { ...entry.options, value: { ...value, cwd } } };
    }),
    warnings,
  };
}
