// Turns a table's definitions into entries, filed by their keys.

import { descendantsOf, Dictionary } from "./lookup.js";

/** @import { Entry } from "./lookup.js" */

/**
 * Each entry names the compounds that contain it, in the language's alphabetical order.
 * @param {Map<string, string[]>} definitions
 * @param {string} tag
 * @param {import("./typing.js").Typing} typing
 * @param {import("kvisl/is").Splitter} splitter
 */
export async function compile(definitions, tag, typing, splitter) {
  const collator = new Intl.Collator(tag);
  /** @type {Entry[]} */
  const entries = Array.from(definitions, ([headword, senses]) => ({ headword, senses, compounds: [] }));
  entries.sort((a, b) => collator.compare(a.headword, b.headword));

  /** @type {Map<string, Entry[]>} */
  const byKey = new Map();
  for (const entry of entries) {
    const key = typing.keyOf(entry.headword);
    byKey.set(key, [...(byKey.get(key) ?? []), entry]);
  }

  const dictionary = new Dictionary({ at: (key) => byKey.get(key) ?? [], around: () => [] }, typing, splitter);
  for (const { headword } of entries) {
    const parts = await Promise.all(
      descendantsOf(splitter.split(headword)).map((part) => dictionary.entryOfPart(part)),
    );
    for (const part of new Set(parts)) part?.compounds.push(headword);
  }
  const featured = entries.reduce((best, entry) => (entry.compounds.length > best.compounds.length ? entry : best));
  return { byKey, featured, dictionary };
}
