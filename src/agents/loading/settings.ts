import { parse as parseToml, TomlError } from 'smol-toml';
import stripJsonComments from 'strip-json-comments';
import * as v from 'valibot';
import type { Setting } from '../../compaction/run.js';
import { isMapping } from '../../config/validate.js';
import type { FileSource } from '../../repository/tree.js';
import { quote, shorten } from '../../text/phrases.js';
import { lineAt } from '../../text/source.js';
import { UserError } from '../../text/user-error.js';

/** An agent's committed configuration files. Remembers which values were used. */
export class Settings {
  readonly used: Setting[] = [];

  constructor(private readonly open: (path: string) => FileSource | undefined) {}

  /** The value of a dotted key in the last of `paths` that sets it. */
  get<Schema extends v.GenericSchema>(
    paths: readonly string[],
    key: string,
    schema: Schema,
  ): v.InferOutput<Schema> | undefined {
    for (const path of paths.toReversed()) {
      const source = this.open(path);
      const value =
        source &&
        key
          .split('.')
          .reduce(
            (parent, step) => (isMapping(parent) ? parent[step] : undefined),
            parseSettings(source),
          );
      if (!source || value === undefined) continue;
      const result = v.safeParse(schema, value);
      const line = lineAt(
        source,
        Math.max(0, source.text.indexOf(key.split('.').at(-1) as string)),
      );
      if (!result.success)
        throw new UserError(`${quote(key)}: ${result.issues[0].message}`, {
          file: source.file,
          line,
        });
      this.used.push({ file: source.file, line, key, value: shorten(JSON.stringify(value), 200) });
      return result.output;
    }
    return undefined;
  }
}

function parseSettings(source: FileSource): unknown {
  const { file, text } = source;
  try {
    return file.endsWith('.toml')
      ? parseToml(text)
      : JSON.parse(stripJsonComments(text, { trailingCommas: true }).trimEnd() || '{}');
  } catch (error) {
    const { message } = error as Error;
    const position = /at position (\d+)/.exec(message)?.[1];
    const line =
      error instanceof TomlError
        ? error.line
        : position
          ? lineAt(source, Number(position))
          : undefined;
    throw new UserError(
      `The agent's settings cannot be read: ${shorten(message.split('\n')[0] ?? '', 200)}`,
      {
        file,
        line,
      },
    );
  }
}
