import {
  type Diagnostic,
  DiagnosticSeverity,
  type InlayHint,
  type Range,
} from 'vscode-languageserver';
import type { Edit } from '../../text/edit.js';

/** What a quick fix can do about a diagnostic. */
export interface Remedies {
  edit?: Edit;
  /** The invariant whose new wording, or removal, could be accepted. */
  accept?: { file: string; id: string };
}

/** One thing to show in one file. */
export type Mark = { file: string } & (
  | { diagnostic: Diagnostic; remedies?: Remedies; hint?: undefined }
  | { hint: InlayHint; diagnostic?: undefined; remedies?: undefined }
);

export const SEVERITY = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  note: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

export function diagnostic(
  range: Range,
  level: keyof typeof SEVERITY,
  code: string,
  { reason, fix }: { reason: string; fix?: string | null },
): Diagnostic {
  const message = fix ? `${reason}\nFix: ${fix}` : reason;
  return { range, severity: SEVERITY[level], code, source: 'CompactionGuard', message };
}

export const hint = (position: InlayHint['position'], label: string): InlayHint => ({
  position,
  label,
  paddingLeft: true,
  paddingRight: true,
});
