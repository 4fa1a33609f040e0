import * as v from 'valibot';
import type { Setting } from '../../compaction/run.js';
import type { FileSource } from '../../repository/tree.js';
import { quote, shorten } from '../../text/phrases.js';
import { UserError } from '../../text/user-error.js';
import { settingsFile } from './settings-file.js';

/** An agent's committed configuration files. Remembers which values were used. */
export class Settings {
  readonly used: Setting[] = [];

  constructor(readonly open: (path: string) => FileSource | undefined) {}

  /** The value of a dotted key in the last of `paths` that sets it. */
  get<Schema extends v.GenericSchema>(
    paths: readonly string[],
    key: string,
    schema: Schema,
  ): v.InferOutput<Schema> | undefined {
    return this.find(paths, key, schema)?.value;
  }

  /** The same, with the place that sets it. A key with dots of its own is given in a list. */
  find<Schema extends v.GenericSchema>(
    paths: readonly string[],
    keys: string | string[],
    schema: Schema,
  ): { value: v.InferOutput<Schema>; file: string; line: number } | undefined {
    const keyPath = typeof keys === 'string' ? keys.split('.') : keys;
    const key = keyPath.join('.');
    for (const path of paths.toReversed()) {
      const source = this.open(path);
      const found = source && settingsFile(source).find(keyPath);
      if (!source || !found) continue;
      const { file } = source;
      const { value, line } = found;
      const result = v.safeParse(schema, value);
      if (!result.success) {
        throw new UserError(`${quote(key)}: ${result.issues[0].message}`, { file, line });
      }
      const isKnown = this.used.some((one) => one.file === file && one.key === key);
      if (!isKnown) this.used.push({ file, line, key, value: shorten(JSON.stringify(value), 200) });
      return { value: result.output, file, line };
    }
    return undefined;
  }

  /** A value that may have no bearing on what the agent loads, and so does not count as used. */
  peek(path: string, key: string): unknown {
    const source = this.open(path);
    return source && settingsFile(source).find(key.split('.'))?.value;
  }

  /** The items of a list that all of `paths` add to. */
  gather<Item>(
    paths: readonly string[],
    key: string,
    schema: v.GenericSchema<unknown, Item[]>,
  ): Item[] {
    return paths.flatMap((path) => this.get([path], key, schema) ?? []);
  }
}
