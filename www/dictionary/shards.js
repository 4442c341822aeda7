// Cuts the entries into files, so that a look-up loads only a few.

import { asScript, scrambled } from "./format.js";
import { hashOf } from "./hash.js";

/** @import { Row, Shard } from "./format.js" */
/** @import { Entry } from "./lookup.js" */

const LEAST_CHARACTERS = 32_000;
const MEAN_EXCESS = 16_000;

/**
 * The place decides, not the running size, so that an edit changes the files near it and visitors keep the others.
 * @param {string} place
 * @param {number} characters Of what is filed there.
 */
function mayEndShard(place, characters) {
  return parseInt(hashOf(place), 16) % MEAN_EXCESS < characters;
}

/**
 * @template {Row | string} Item
 * @param {Map<string, Entry[]>} byKey
 * @param {(key: string) => string} placeOf What a key is sorted by.
 * @param {(entry: Entry) => Item} itemOf
 * @returns {{ shard: Shard, script: string }[]}
 */
function cut(byKey, placeOf, itemOf) {
  /** @type {Map<string, Item[]>} */
  const byPlace = new Map();
  for (const [key, entries] of byKey) {
    const place = placeOf(key);
    byPlace.set(place, [...(byPlace.get(place) ?? []), ...entries.map(itemOf)]);
  }

  /** @type {{ start: string, items: Item[], characters: number }[]} */
  const groups = [];
  let open;
  for (const place of [...byPlace.keys()].sort()) {
    if (!open) groups.push((open = { start: place, items: /** @type {Item[]} */ ([]), characters: 0 }));
    const items = byPlace.get(place) ?? [];
    const characters = JSON.stringify(items).length;
    open.items.push(...items);
    open.characters += characters;
    if (open.characters >= LEAST_CHARACTERS && mayEndShard(place, characters)) open = undefined;
  }
  return groups.map(({ start, items }) => {
    const script = asScript(items);
    return { shard: [start, hashOf(script)], script };
  });
}

/** @param {Map<string, Entry[]>} byKey */
export function cutIntoShards(byKey) {
  /** @type {(entry: Entry) => Row} */
  const rowOf = ({ headword, senses, compounds }) => [headword, senses, compounds];
  return { entries: cut(byKey, scrambled, rowOf), index: cut(byKey, String, ({ headword }) => headword) };
}
