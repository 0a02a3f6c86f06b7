/** Works each result out once. Keys are compared as a Map compares them. */
export function memoized<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

/** For a table that is costly to build, in a module that many runs start without needing it. */
export function once<Value>(compute: () => Value): () => Value {
  let known: { value: Value } | undefined;
  return () => {
    known ??= { value: compute() };
    return known.value;
  };
}

/** The same as `memoized` for a function of any number of strings. */
export function memoizedByTexts<Value>(compute: (...texts: string[]) => Value): (...texts: string[]) => Value {
  const known = new Map<string, Value>();
  return (...texts) => {
    const key = texts.join('\0');
    if (!known.has(key)) known.set(key, compute(...texts));
    return known.get(key) as Value;
  };
}

interface Branch<Value> {
  next?: WeakMap<object, Branch<Value>>;
  known?: { value: Value };
}

/** The same for a function of objects that nobody changes. A result is freed with any of them. */
export function memoizedByObjects<Keys extends object[], Value>(
  compute: (...keys: Keys) => Value,
): (...keys: Keys) => Value {
  const root: Branch<Value> = {};
  return (...keys) => {
    let branch = root;
    // `map` passes an index too, which is no key.
    for (const key of compute.length > 0 ? keys.slice(0, compute.length) : keys) {
      branch.next ??= new WeakMap();
      const next = branch.next.get(key) ?? {};
      branch.next.set(key, next);
      branch = next;
    }
    branch.known ??= { value: compute(...keys) };
    return branch.known.value;
  };
}
