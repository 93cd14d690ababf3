/** Computes each key's value once. With a `limit`, it starts over when it holds that many. */
export function memoize<Value, Key = string>(
  compute: (key: Key) => Value,
  limit = Number.POSITIVE_INFINITY,
): (key: Key) => Value {
  const cache = new Map<Key, Value>();
  return (key) => {
    const known = cache.get(key);
    if (known !== undefined || cache.has(key)) return known as Value;
    if (cache.size >= limit) cache.clear();
    const value = compute(key);
    cache.set(key, value);
    return value;
  };
}

/** Keeps each value for as long as its key lives, such as one state of the index. */
export function memoizeWeak<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key) => {
    if (!cache.has(key)) cache.set(key, compute(key));
    return cache.get(key) as Value;
  };
}

/** Computes a value at first need. */
export function once<Value>(compute: () => Value): () => Value {
  const known = memoize(compute);
  return () => known("");
}
