import { parseDocument } from 'yaml';
import { isMapping } from '../../config/validate.js';
import { Recent } from '../../text/recent.js';
import type { Fields } from './front-matter.js';

const parsedTexts = new Recent<string, { fields?: Fields }>(500);

/** For an agent that forgives neither tabs nor a repeated key. Nothing if the text is invalid. */
export const strictFields = (yaml: string): Fields | undefined =>
  (parsedTexts.get(yaml) ?? parsedTexts.set(yaml, { fields: fieldsIn(yaml) })).fields;

function fieldsIn(yaml: string): Fields | undefined {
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
