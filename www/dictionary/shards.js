// Cuts the entries into files, so that a look-up loads only a few.

import { asScript } from "./format.js";
import { hashOf } from "./hash.js";

/** @import { Row, Shard } from "./format.js" */

const LEAST_CHARACTERS = 32_000;
const MEAN_EXCESS = 16_000;

/**
 * The key decides, not the running size, so that an edit changes the files near it and visitors keep the others.
 * @param {string} key
 * @param {number} characters Of its rows.
 */
function mayEndShard(key, characters) {
  return parseInt(hashOf(key), 16) % MEAN_EXCESS < characters;
}

/**
 * @param {Map<string, import("./lookup.js").Entry[]>} byKey
 * @returns {{ shard: Shard, script: string }[]}
 */
export function cutIntoShards(byKey) {
  /** @type {{ firstKey: string, rows: Row[], characters: number }[]} */
  const groups = [];
  let open;
  for (const key of [...byKey.keys()].sort()) {
    if (!open) groups.push((open = { firstKey: key, rows: /** @type {Row[]} */ ([]), characters: 0 }));
    /** @type {Row[]} */
    const rows = (byKey.get(key) ?? []).map(({ headword, senses, compounds }) => [headword, senses, compounds]);
    const characters = JSON.stringify(rows).length;
    open.rows.push(...rows);
    open.characters += characters;
    if (open.characters >= LEAST_CHARACTERS && mayEndShard(key, characters)) open = undefined;
  }
  return groups.map(({ firstKey, rows }) => {
    const script = asScript(rows);
    return { shard: [firstKey, hashOf(script)], script };
  });
}
