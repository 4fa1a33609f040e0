import { parseDocument } from 'yaml';
import { isMapping } from '../../config/validate.js';
import type { Fields } from './front-matter.js';

/** For an agent that forgives neither tabs nor a repeated key. Nothing if the text is invalid. */
export function strictFields(yaml: string): Fields | undefined {
  const document = parseDocument(yaml, { logLevel: 'error' });
  if (document.errors.length > 0) return undefined;
  try {
    const value: unknown = document.toJS();
    return isMapping(value) ? value : {};
  } catch {
    // An unquoted `*` starts an alias, which throws only when it is resolved.
    return undefined;
  }
}
