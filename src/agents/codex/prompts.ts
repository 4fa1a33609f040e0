// The instructions that config.toml adds. They are outside the cap on AGENTS.md.
import { posix } from 'node:path';
import * as v from 'valibot';
import { quote } from '../../text/phrases.js';
import { UserError } from '../../text/user-error.js';
import type { Loader } from '../loading/loader.js';
import { OUTSIDE_REPOSITORY } from '../loading/mentions.js';
import { stringValue } from '../loading/string-value.js';
import { inDeveloperInstructions, inModelInstructions } from './messages.js';
import { configsOf } from './options.js';

export function loadDeveloperInstructions(loader: Loader): void {
  const key = 'developer_instructions';
  const setting = loader.settings.find(configsOf(loader), key, v.string());
  const config = setting && loader.file(setting.file);
  const source = config && stringValue(config, key);
  if (source) loader.pin(source, inDeveloperInstructions({ file: source.file }));
}

export function loadModelInstructions(loader: Loader): void {
  const key = 'model_instructions_file';
  const setting = loader.settings.find(configsOf(loader), key, v.string());
  if (!setting || OUTSIDE_REPOSITORY.test(setting.value)) return;
  const { file, line, value } = setting;
  const path = posix.join(posix.dirname(file), value);
  if (path.startsWith('../')) return;
  if (loader.tree.read(path).kind === 'missing') {
    throw new UserError(
      `Codex does not start, because ${quote(key)} leads to ${path}, which does not exist. ` +
        `Write the path relative to ${posix.dirname(file)}.`,
      { file, line },
    );
  }
  const source = loader.file(path);
  if (source) loader.pin(source, inModelInstructions({ file: source.file, config: file }));
}
