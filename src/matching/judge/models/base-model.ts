// The public model that the built-in judge adapts.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { UserError } from '../../../text/user-error.js';
import type { Outside } from './model.js';
import { downloadPinned, type Pin, readPinned } from './pinned-file.js';
import { modelCache } from './transformers.js';

const NAME = 'cross-encoder/nli-deberta-v3-xsmall';
const REVISION = 'a150876415327c80daeff35ca6f68f5ed8cf5c24';
const HUB = 'https://huggingface.co';
const FOLDER_VARIABLE = 'COMPACTION_GUARD_BASE_MODEL';

export const WEIGHTS = 'model.safetensors';
export const TOKENIZER = 'tokenizer.json';

const PINS = {
  [TOKENIZER]: {
    bytes: 8_656_624,
    sha256: '5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964',
  },
  [WEIGHTS]: {
    bytes: 283_353_172,
    sha256: '4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9',
  },
} satisfies Record<string, Pin>;

const FILES = `${TOKENIZER} and ${WEIGHTS} of ${HUB}/${NAME}/tree/${REVISION}`;

/** Returns a way to read each file. They come from the user's folder, or else from the hub, once. */
export async function openBase(outside: Outside) {
  const own = outside.env[FOLDER_VARIABLE];
  const folder = own ? resolve(own) : join(modelCache(), NAME, REVISION);
  if (!own) await fetchMissing(folder, outside);
  const remedy = own
    ? `${FOLDER_VARIABLE} must name a folder with ${FILES}`
    : 'Delete it, and it will be downloaded again.';
  return (file: keyof typeof PINS) => readPinned(join(folder, file), PINS[file], remedy);
}

async function fetchMissing(folder: string, { env, onDownload }: Outside): Promise<void> {
  const missing = Object.entries(PINS).filter(([file]) => !existsSync(join(folder, file)));
  if (missing.length === 0) return;
  const total = missing.reduce((sum, [, { bytes }]) => sum + bytes, 0);
  const onShare = onDownload?.(`${NAME} (${Math.round(total / 1e6)} MB)`);
  const hub = env.HF_ENDPOINT?.replace(/\/+$/, '') || HUB;
  let done = 0;
  for (const [file, pin] of missing) {
    const url = `${hub}/${NAME}/resolve/${REVISION}/${file}`;
    await downloadPinned(url, join(folder, file), pin, (bytes) => {
      done += bytes;
      onShare?.(done / total);
    }).catch((error: Error) => {
      onShare?.(1);
      // A mirror's address can hold a password, and errors about an address quote it.
      const reason = ((error.cause as Error)?.message || error.message).replaceAll(
        url,
        'HF_ENDPOINT',
      );
      const remedy = `Run it again, or set ${FOLDER_VARIABLE} to a folder with ${FILES}`;
      throw new UserError(`The judge's ${file} could not be downloaded: ${reason}. ${remedy}`);
    });
  }
}
