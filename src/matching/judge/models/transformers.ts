import { homedir } from 'node:os';
import { join } from 'node:path';
import { findPackage, importFile } from '../../../repository/packages.js';
import { shorten } from '../../../text/phrases.js';
import { UserError } from '../../../text/user-error.js';

const PACKAGE = '@huggingface/transformers';
const INSTALL = `npm install --save-dev ${PACKAGE}`;

export const modelCache = (): string => join(homedir(), '.cache', 'compaction-guard', 'models');

/** The package's file, as the user's own code in `folder` would find it. */
export function findTransformers(folder: string): string {
  const entry = findPackage(folder, PACKAGE) ?? findPackage('.', PACKAGE);
  if (entry) return entry;
  throw new UserError(`The \`nli\` judge needs a package that is not installed. Run: ${INSTALL}`);
}

export async function importPackage<Exports>(entry: string): Promise<Exports> {
  const loaded = await importFile(entry).catch((error) => {
    throw unusablePackage(error);
  });
  return (loaded.default ?? loaded) as Exports;
}

export const unusablePackage = ({ message }: Error): UserError =>
  new UserError(
    `The \`nli\` judge cannot start (${shorten(message, 300)}). Run: ${INSTALL}@latest`,
  );
