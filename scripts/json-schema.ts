import { toJsonSchema } from '@valibot/to-json-schema';
import { suiteSchema } from '../src/config/schema.js';
import { STRATEGIES } from '../src/engine/compact/strategies.js';

/** The schema of invariants.yaml for editors, with the strategies' names and options added to the file's own. */
export function jsonSchema() {
  const convert = (schema) => toJsonSchema(schema, { typeMode: 'output', errorMode: 'ignore' });
  const schema = convert(suiteSchema);
  const [bare, full] = schema.properties.strategies.items.anyOf;
  bare.examples = [...STRATEGIES.keys()];
  full.properties.use.examples = bare.examples;
  full.allOf = [...STRATEGIES].map(([name, strategy]) => {
    const { $schema: _, ...options } = convert(strategy.options);
    return {
      if: { properties: { use: { const: name } }, required: ['use'] },
      // biome-ignore lint/suspicious/noThenProperty: a JSON Schema keyword
      then: { properties: { with: options } },
    };
  });
  return { $schema: schema.$schema, title: 'CompactionGuard invariants', ...schema };
}
