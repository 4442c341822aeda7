// The entries and the list of headwords, loaded a shard at a time.

import { type Contents, fileOf, type Row, scrambled, type Shard } from "../format.js";
import type { Shelf } from "../lookup.js";
import type { Typing } from "../typing.js";
import { NEARBY_COUNT } from "./nearby.js";
import { once } from "./once.js";
import type { Source, Urgency } from "./source.js";

/** The file that holds a place, and the one after it. */
function filesAt(shards: Shard[], place: string): [string, string?] {
  const next = shards.findIndex(([start], index) => index > 0 && start > place);
  const own = next < 0 ? shards.length - 1 : next - 1;
  return shards.slice(own, own + 2).map(fileOf) as [string, string?];
}

/** The same entries by each urgency. */
export function shelvesOf({ entries, index }: Contents, source: Source, typing: Typing): Record<Urgency, Shelf> {
  async function read(address: string): Promise<unknown[]> {
    const data = await source.read(address);
    if (!Array.isArray(data)) throw new Error(`${address} holds no entries`);
    return data as unknown[];
  }
  const headwordsIn = once((address: string) => read(address) as Promise<string[]>);
  const entriesIn = once(async (address: string) =>
    ((await read(address)) as Row[]).map(([headword, senses, compounds]) => ({
      key: typing.keyOf(headword),
      entry: { headword, senses, compounds },
    })),
  );

  async function at(key: string, urgency: Urgency) {
    const [address] = filesAt(entries, scrambled(key));
    await source.obtain(address, urgency);
    return (await entriesIn(address)).filter((filed) => filed.key === key).map(({ entry }) => entry);
  }

  /** These files are alphabetical, so a request for one would show how a word begins. */
  const ifAtHand = (address: string) =>
    source
      .obtain(address, "optional")
      .then(() => headwordsIn(address))
      .catch(() => []);

  async function around(key: string): Promise<string[]> {
    const [address, next] = filesAt(index, key);
    const own = await ifAtHand(address);
    const isNearEnd = key > typing.keyOf(own.at(-NEARBY_COUNT) ?? "");
    return next && isNearEnd ? [...own, ...(await ifAtHand(next))] : own;
  }

  return {
    needed: { at: (key) => at(key, "needed"), around },
    optional: { at: (key) => at(key, "optional"), around },
  };
}
