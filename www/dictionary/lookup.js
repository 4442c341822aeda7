// Answers a word from the entries. The site, its build and the coverage benchmark all use this file.

/** @import { Part, Splitter } from "kvisl/is" */

/**
 * @typedef {object} Entry
 * @property {string} headword
 * @property {string[]} senses
 * @property {string[]} compounds The headwords that contain this one.
 */

/**
 * @typedef {object} Answer
 * @property {"listed" | "headword" | "head" | "parts" | "none"} by How the word was found.
 * @property {Entry[]} entries The word's own, its headwords' or its head's.
 * @property {Entry[]} parts The entries of its other parts.
 */

/**
 * Spellings that differ only in case, in how accents are stored or in invisible characters share a key.
 * @param {string} word
 */
export function keyOf(word) {
  return word
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/\s+/g, " ")
    .toLowerCase()
    .normalize();
}

/**
 * The parts of a compound that say something about its meaning: `félag` has none.
 * @param {Part} part
 * @returns {Part[]}
 */
function partsOf(part) {
  return part.opaque ? [] : (part.parts ?? []).filter(({ kind }) => kind === "word");
}

/**
 * @param {Part} part
 * @returns {Part[]}
 */
export function descendantsOf(part) {
  return partsOf(part).flatMap((child) => [child, ...descendantsOf(child)]);
}

export class Dictionary {
  /** @type {Map<string, Entry[]>} */
  #byKey = new Map();
  #splitter;

  /**
   * @param {Entry[]} entries
   * @param {Splitter} splitter
   */
  constructor(entries, splitter) {
    this.#splitter = splitter;
    for (const entry of entries) {
      const key = keyOf(entry.headword);
      this.#byKey.set(key, [...(this.#byKey.get(key) ?? []), entry]);
    }
  }

  /**
   * The entries with this spelling. One in the same case comes first: `björn` or `Björn`.
   * @param {string} word
   */
  find(word) {
    const entries = this.#byKey.get(keyOf(word)) ?? [];
    return [...entries].sort((a, b) => Number(b.headword === word) - Number(a.headword === word));
  }

  /**
   * The headword goes first, since a part's own spelling may be another word's: `vega` in `vegavinna` is `vegur`.
   * @param {Part} part
   */
  entryOf(part) {
    return this.find(part.lemma)[0] ?? this.find(part.text)[0];
  }

  /**
   * The page that a printed dictionary would be open at: the entries from the first that starts most like the word.
   * @param {string} word
   * @param {number} count
   */
  near(word, count) {
    const wanted = keyOf(word);
    const keys = [...this.#byKey.keys()];
    let [first, shared] = [0, 0];
    for (const [index, key] of keys.entries()) {
      while (shared < wanted.length && key.startsWith(wanted.slice(0, shared + 1)))
        [first, shared] = [index, shared + 1];
    }
    const start = Math.max(0, Math.min(first, keys.length - count));
    return keys.slice(start, start + count).flatMap((key) => this.#byKey.get(key) ?? []);
  }

  /**
   * @param {string} word
   * @returns {Answer}
   */
  lookUp(word) {
    const listed = this.find(word);
    if (listed.length > 0) return { by: "listed", entries: listed, parts: [] };

    const tree = this.#splitter.split(word);
    const lemmas = [tree, ...this.#splitter.lemmas(word)].flatMap(({ lemma }) => this.find(lemma).slice(0, 1));
    if (lemmas.length > 0) return { by: "headword", entries: [...new Set(lemmas)], parts: [] };

    const known = this.#largestKnownParts(tree);
    const head = known.at(-1)?.end === tree.end ? known.splice(-1) : [];
    const [entries = [], parts = []] = [head, known].map((list) => [
      ...new Set(list.flatMap((part) => this.entryOf(part) ?? [])),
    ]);
    return { by: entries.length > 0 ? "head" : parts.length > 0 ? "parts" : "none", entries, parts };
  }

  /**
   * From left to right, so the last is the largest known head if it ends the word.
   * @param {Part} part
   * @returns {Part[]}
   */
  #largestKnownParts(part) {
    return partsOf(part).flatMap((child) => (this.entryOf(child) ? [child] : this.#largestKnownParts(child)));
  }
}
