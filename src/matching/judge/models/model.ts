/** Both are plain text on one line. */
export interface Question {
  rule: string;
  text: string;
}

/** Whether the text keeps the rule. */
export type Model = (question: Question) => Promise<boolean>;

/** What a model that has to be fetched needs from an entry point. */
export interface Outside {
  env: NodeJS.ProcessEnv;
  /** Told that a download starts. What it returns is told how much is done, from 0 to 1. */
  onDownload?(name: string): (share: number) => void;
}

/** What BERT-like models can read. Cutting a text to fit could cut off an exception. */
export const MAX_TOKENS = 512;
