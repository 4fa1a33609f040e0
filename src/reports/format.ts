export interface FormatOptions {
  /** Use terminal colours in `text`. Default: false. */
  color?: boolean;
  /** The Code Scanning category in `sarif`. Default: `compaction-guard`. */
  category?: string;
  /** In `text`, give the verdict first, and then only what needs a decision. Default: false. */
  brief?: boolean;
}

export const DEFAULT_CATEGORY = 'compaction-guard';

export const FORMATS = ['text', 'json', 'junit', 'sarif', 'markdown', 'html'] as const;
export type Format = (typeof FORMATS)[number];
