import { isUtf8 } from 'node:buffer';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { bytesOf, type Entry } from '../../repository/tree.js';
import { withUnixNewlines } from '../../text/source.js';

const BOM = '\ufeff';

/** Editors hide a byte order mark, and give all lines of a file the same ending. */
const asShown = (text: string): string => withUnixNewlines(text.replace(/^\ufeff/, ''));

/** An open document. The protocol does not say whether it has unsaved changes, so this works it out. */
export class Tab {
  /** Its text when it last had no unsaved change. */
  #unedited?: string;
  #isNew = true;
  #made?: { text: string; onDisk?: Entry; entry: Entry };

  constructor(private readonly document: TextDocument) {}

  get uri(): string {
    return this.document.uri;
  }

  get version(): number {
    return this.document.version;
  }

  get isEdited(): boolean {
    return this.document.getText() !== this.#unedited;
  }

  shows(saved: string): boolean {
    return asShown(saved) === asShown(this.document.getText());
  }

  /** Whether the file has changed or gone, and the editor still shows what it was. */
  isBehind(onDisk: Entry | undefined): boolean {
    return !this.isEdited && !this.shows(bytesOf(onDisk).toString());
  }

  markSaved(): void {
    this.#unedited = this.document.getText();
  }

  /** A tab that opens without a file may be left over from a deleted one, so it waits for an edit. */
  compareWith(onDisk: Entry | undefined): void {
    const isSaved = onDisk?.kind === 'file' ? this.shows(bytesOf(onDisk).toString()) : this.#isNew;
    if (isSaved) this.markSaved();
    this.#isNew = false;
  }

  /** The file that saving would give. The same text gives the same entry, and so is parsed once. */
  asSaved(path: string, onDisk: Entry | undefined): Entry {
    const text = this.document.getText();
    if (this.#made?.text !== text || this.#made.onDisk !== onDisk) {
      this.#made = { text, onDisk, entry: this.#entryOf(path, text, onDisk) };
    }
    return this.#made.entry;
  }

  /** What an editor hides, it saves again, and agents count it. */
  #entryOf(path: string, text: string, onDisk: Entry | undefined): Entry {
    const bytes = bytesOf(onDisk);
    // The editor will save it in the same encoding, so its text says nothing of what an agent gets.
    if (onDisk && !isUtf8(bytes)) return onDisk;
    const saved = bytes.toString();
    const mark = saved.startsWith(BOM) && !text.startsWith(BOM) ? BOM : '';
    const isCrlf = saved.includes('\r\n') && !/(?<!\r)\n/.test(saved);
    const hidesReturns = isCrlf && this.#unedited?.includes('\r') === false;
    const lines = hidesReturns ? text.replace(/\r?\n/g, '\r\n') : text;
    return { kind: 'file', path, bytes: Buffer.from(mark + lines) };
  }
}
