import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { findPackage, importFile } from '../../repository/packages.js';
import { quote, shorten } from '../../text/phrases.js';
import { UserError } from '../../text/user-error.js';

const PACKAGE = '@huggingface/transformers';
const PROGRESS_STEP = 20;

interface Transformers {
  pipeline<Pipeline>(task: string, model: string, options: object): Promise<Pipeline>;
}

/** Loads a model as one of the package's pipelines. */
export type Loader = <Pipeline>(
  task: 'feature-extraction' | 'text-classification',
  moreOptions?: object,
) => Promise<Pipeline>;

export const isLocalModel = (model: string): boolean => /^(?:\.|\/|[A-Za-z]:[\\/])/.test(model);

/** A model's name on the hub or, for a path, its folder. */
export const sourceOfModel = (model: string, folder: string): string =>
  isLocalModel(model) ? resolve(folder, model) : model;

/** Finds the package and the model's folder, and loads neither yet. `user` is what needs them. */
export function modelLoader(
  user: string,
  model: string,
  folder: string,
  onProgress?: (line: string) => void,
): Loader {
  const entry = findPackage(folder, PACKAGE) ?? findPackage('.', PACKAGE);
  if (!entry) {
    throw new UserError(
      `${user} needs a package that is not installed. Run: npm install --save-dev ${PACKAGE}`,
    );
  }
  const source = sourceOfModel(model, folder);
  if (isLocalModel(model) && !existsSync(source)) {
    throw new UserError(`The model folder ${quote(model)} does not exist.`);
  }
  const cacheFolder = join(homedir(), '.cache', 'compaction-guard', 'models');
  const isDownload = !isLocalModel(model) && !existsSync(join(cacheFolder, model, 'onnx'));
  let reported = -1;
  const reportProgress = ({
    status,
    file,
    progress = 0,
  }: {
    status: string;
    file?: string;
    progress?: number;
  }) => {
    const percent = Math.floor(progress / PROGRESS_STEP) * PROGRESS_STEP;
    if (status !== 'progress' || !file?.includes('.onnx') || percent <= reported) return;
    reported = percent;
    onProgress?.(`Downloading ${model}: ${percent}%`);
  };

  return async (task, moreOptions) => {
    try {
      const loaded = await importFile(entry);
      const { pipeline } = (loaded.pipeline ? loaded : loaded.default) as Transformers;
      const options = {
        dtype: 'fp32',
        cache_dir: cacheFolder,
        local_files_only: isLocalModel(model),
        progress_callback: isDownload ? reportProgress : undefined,
        ...moreOptions,
      };
      return await pipeline(task, source, options);
    } catch (error) {
      const said = shorten((error as Error).message, 300);
      throw new UserError(
        `The model ${quote(model)} cannot be loaded (${said}). ` +
          'It needs ONNX weights, and the network on first use.',
      );
    }
  };
}
