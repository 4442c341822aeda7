/** Does the work when it is first wanted, for each key if it takes one, and again only if it has failed. */
export function once<Result, Key = void>(work: (key: Key) => Promise<Result>): (key: Key) => Promise<Result> {
  const results = new Map<Key, Promise<Result>>();
  return (key) => {
    const result = results.get(key) ?? work(key);
    results.set(key, result);
    result.catch(() => results.delete(key));
    return result;
  };
}
