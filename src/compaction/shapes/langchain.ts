// A LangChain message is an object of a class, or one of three forms of JSON.
import { isMapping } from '../../config/validate.js';
import type { Role } from '../../text/chat.js';
import type { Fields, Path } from './parts.js';

const ROLE_OF_TYPE = new Map<unknown, Role>([
  ['system', 'system'],
  ['human', 'user'],
  ['ai', 'assistant'],
  ['tool', 'tool'],
]);

export const TYPE_OF_ROLE = {
  system: 'system',
  developer: 'system',
  user: 'human',
  assistant: 'ai',
  tool: 'tool',
} satisfies Record<Role, string>;

const CLASSES: Record<string, string> = {
  system: 'System',
  human: 'Human',
  ai: 'AI',
  tool: 'Tool',
};

const isSerialized = (item: Fields): item is Fields & { id: unknown[]; kwargs: Fields } =>
  item.lc === 1 && Array.isArray(item.id) && isMapping(item.kwargs);

const isInstance = (item: Fields): item is Fields & { _getType(): string } =>
  typeof item._getType === 'function';

function typeOf(item: Fields): string {
  if (isInstance(item)) return item._getType();
  const name = String(isSerialized(item) ? item.id.at(-1) : item.type);
  return name.replace(/Message(?:Chunk)?$/, '').toLowerCase();
}

/** The role and the fields of a LangChain message, and where those are in it. */
export function unwrapLangChain(
  item: Fields,
): { role: Role; fields: Fields; path: Path } | undefined {
  const role = ROLE_OF_TYPE.get(typeOf(item));
  if (!role) return undefined;
  if (isSerialized(item)) return { role, fields: item.kwargs, path: ['kwargs'] };
  if (isMapping(item.data)) return { role, fields: item.data, path: ['data'] };
  return { role, fields: item, path: [] };
}

/** LangChain is the user's dependency, so its classes are taken from the user's own messages. */
export function inFormOf(samples: readonly unknown[], plain: Fields): unknown {
  const { type, ...fields } = plain;
  const known = samples.filter(isMapping).filter((one) => unwrapLangChain(one));
  const [first] = known;
  if (!first) return plain;
  if (isSerialized(first)) {
    const id = first.id.with(-1, `${CLASSES[String(type)]}Message`);
    return { ...first, id, kwargs: fields };
  }
  if (isMapping(first.data)) return { type, data: fields };
  const instanceOf = (wanted: unknown) =>
    known.find((one) => isInstance(one) && typeOf(one) === wanted);
  // An agent's system prompt is often outside its history, which then shows no such class.
  const sample = instanceOf(type) ?? (type === 'system' ? instanceOf('human') : undefined);
  return sample ? Reflect.construct(sample.constructor, [fields]) : plain;
}
