// The entries, loaded a shard at a time.

import { fileOf, type Row, type Shard } from "../format.js";
import type { Entry, Shelf } from "../lookup.js";
import type { Typing } from "../typing.js";
import { dataOf, loadScript, once } from "./scripts.js";

/** A key with fewer entries than this after it in its shard has its neighbours in the next one too. */
const FEWEST_FOLLOWING = 14;

interface Filed {
  key: string;
  entry: Entry;
}

async function load(shard: Shard, typing: Typing): Promise<Filed[]> {
  const rows = dataOf(await loadScript(fileOf(shard))) as Row[] | undefined;
  if (!rows) throw new Error(`${fileOf(shard)} holds no entries`);
  return rows.map(([headword, senses, compounds]) => ({
    key: typing.keyOf(headword),
    entry: { headword, senses, compounds },
  }));
}

export function shardedShelf(shards: Shard[], typing: Typing) {
  const loaders = shards.map((shard) => once(() => load(shard, typing)));
  const open = async (place: number) => (await loaders[place]?.()) ?? [];

  function placeOf(key: string): number {
    const next = shards.findIndex(([firstKey]) => firstKey > key);
    return Math.max(0, (next < 0 ? shards.length : next) - 1);
  }

  return {
    async at(key: string) {
      return (await open(placeOf(key))).filter((filed) => filed.key === key).map(({ entry }) => entry);
    },
    async around(key: string) {
      const place = placeOf(key);
      const own = await open(place);
      const isNearEnd = own.filter((filed) => filed.key >= key).length < FEWEST_FOLLOWING;
      return [...own, ...(isNearEnd ? await open(place + 1) : [])].map(({ entry }) => entry);
    },
  } satisfies Shelf;
}
