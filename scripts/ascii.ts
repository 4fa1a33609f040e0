import ts from 'typescript';

const NON_ASCII = /[^\0-\x7f]/;
/** An escaped backslash is matched too, so that it is not taken for the start of an escape. */
const TO_ESCAPE = /\\\\|(\\?)([^\0-\x7f])/g;
/** Tags to which an escape means its character. The bundler may add to their names. */
const COOKED_TAG = /html|wrappedPattern/;

const escapeOf = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** The literal parts of tagged templates. A tag can read an escape as it is written. */
function rawRangesIn(code) {
  const file = ts.createSourceFile('bundle.js', code, ts.ScriptTarget.Latest);
  const ranges = [];
  function visit(node) {
    if (ts.isTaggedTemplateExpression(node)) {
      const { head, templateSpans } = node.template;
      const parts = head ? [head, ...templateSpans.map(({ literal }) => literal)] : [node.template];
      const tag = node.tag.getText(file);
      ranges.push(...parts.map((part) => ({ tag, start: part.getStart(file), end: part.end })));
    }
    ts.forEachChild(node, visit);
  }
  visit(file);
  return ranges.filter(
    ({ tag, start, end }) => !COOKED_TAG.test(tag) && NON_ASCII.test(code.slice(start, end)),
  );
}

/** The same program in ASCII, which V8 holds in half the memory and Node need not decode. */
export function toAscii(code) {
  const rawRanges = rawRangesIn(code);
  return code.replace(TO_ESCAPE, (match, backslash, character, offset) => {
    if (character === undefined) return match;
    const raw = rawRanges.find(({ start, end }) => start <= offset && offset < end);
    if (!raw) return escapeOf(character);
    if (raw.tag === 'String.raw' && !backslash) return `\${'${escapeOf(character)}'}`;
    throw new Error(`Move ${match} out of the template that is tagged ${raw.tag}.`);
  });
}
