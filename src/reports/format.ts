export interface FormatOptions {
  /** Use terminal colours in `text`. Default: false. */
  color?: boolean;
  /** The Code Scanning category in `sarif`. Default: `compaction-guard`. */
  category?: string;
}

export const FORMATS = ['text', 'json', 'junit', 'sarif', 'markdown', 'html'] as const;
export type Format = (typeof FORMATS)[number];
