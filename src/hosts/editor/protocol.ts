// What the server says beyond the Language Server Protocol. The VS Code extension uses both.

/** A notification from the server, after each check, for each open document that an agent reads. */
export const STATUS = 'compactionGuard/status';

export interface Status {
  uri: string;
  /** The version of the document that was checked. */
  version: number;
  /** The nearest cap, such as "Codex 31.2 of 32 KB". Null if no cap applies to the document. */
  text: string | null;
  /** Every cap that applies, one to a line. */
  details: string;
  level: 'ample' | 'near' | 'over';
}

/** A request for the HTML report. It takes the `uri` of a file or folder, and gives the page. */
export const REPORT = 'compactionGuard/report';
