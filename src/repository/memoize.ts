import { remembered } from '../text/remembered.js';

/** Computes each key's value once. A call that throws is not remembered. */
export function memoize<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new Map<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}

/** The same for each tree or source, for as long as that lives. */
export function memoizeIn<Owner extends object, Value>(
  compute: (owner: Owner, key: string) => Value,
): (owner: Owner, key?: string) => Value {
  const valuesIn = remembered((owner: Owner) => memoize((key: string) => compute(owner, key)));
  return (owner, key = '') => valuesIn(owner)(key);
}
