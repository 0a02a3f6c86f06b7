/** Works each result out once. Keys are compared as a Map compares them. */
export function memoized<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

/** The same for a function of any number of strings. */
export function memoizedByTexts<Value>(compute: (...texts: string[]) => Value): (...texts: string[]) => Value {
  const known = new Map<string, Value>();
  return (...texts) => {
    const key = texts.join('\0');
    if (!known.has(key)) known.set(key, compute(...texts));
    return known.get(key) as Value;
  };
}
