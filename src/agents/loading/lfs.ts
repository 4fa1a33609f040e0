import { explanation } from '../../compaction/explanation.js';
import type { Source } from '../../text/source.js';

export const LFS_POINTER = 'lfs-pointer';

const POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\n(?:ext-.*\n)*oid sha256:/;

/** Whether a file holds what Git LFS commits in place of its text. */
export const isLfsPointer = ({ text }: Source): boolean => POINTER.test(text);

export const lfsPointer = explanation(LFS_POINTER, ({ file }: { file: string }) => ({
  reason: `${file} is a Git LFS pointer, so an agent in this checkout gets none of its text.`,
  fix: 'Take the file out of Git LFS, or fetch it with `git lfs pull` before the check.',
}));
