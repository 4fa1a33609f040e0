import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** Imports a file at run time. The comment keeps the bundler from resolving it. */
export const importFile = (path: string): Promise<Record<string, unknown>> =>
  import(/* webpackIgnore: true */ pathToFileURL(path).href);

/** The file of a package as the user's own code in `folder` would find it. */
export function findPackage(folder: string, name: string): string | undefined {
  try {
    return createRequire(join(folder, 'package.json')).resolve(name);
  } catch {
    return undefined;
  }
}

/** A file of this package. Every bundle lies as deep in it as this module does. */
export const ownFile = (path: string): string =>
  join(dirname(fileURLToPath(import.meta.url)), '..', '..', path);
