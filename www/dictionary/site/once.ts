/** Does the work for an address when that is first wanted, and again only if it has failed. */
export function once<Result>(work: (address: string) => Promise<Result>): (address: string) => Promise<Result> {
  const results = new Map<string, Promise<Result>>();
  return (address) => {
    const result = results.get(address) ?? work(address);
    results.set(address, result);
    result.catch(() => results.delete(address));
    return result;
  };
}
