/**
 * A regular expression that is written over several lines. A line break and the indent after it are
 * no part of it.
 */
export const wrappedPattern =
  (flags = '') =>
  ({ raw }: TemplateStringsArray): RegExp =>
    new RegExp(raw.join('').replace(/\n */g, ''), flags);
