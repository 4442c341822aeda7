// Answers a word from the entries. The site, its build and the coverage benchmark all use this file.

import { isOneSlipFrom, lowered, unpunctuated } from "./typing.js";

/** @import { Lemma, Part, Splitter } from "kvisl/is" */
/** @import { Typing } from "./typing.js" */

/**
 * @typedef {object} Entry
 * @property {string} headword
 * @property {string[]} senses
 * @property {string[]} compounds The headwords that contain this one.
 */

/**
 * @typedef {object} Shelf Entries by their keys.
 * @property {(key: string) => Entry[] | Promise<Entry[]>} at
 * @property {(key: string) => string[] | Promise<string[]>} around The headwords whose keys sort near this one.
 */

/** @typedef {{ entry: Entry, lemmas: Lemma[] }} Reading A headword that a form may be, and in which ways. */

/**
 * @typedef {object} Answer
 * @property {"listed" | "headword" | "alike" | "head" | "parts" | "none"} by How the word was found.
 * @property {string} word Without the punctuation around it, unless it is listed with that.
 * @property {Reading[]} readings Likeliest first.
 * @property {string[]} alike Other headwords that may have been meant.
 * @property {Entry} [head] The entry of its largest listed head.
 * @property {Entry[]} parts The entries of its other parts.
 * @property {boolean} [isCovered] No part is without an entry.
 */

/** A shorter word is one slip away from too many others. */
const SHORTEST_SLIP = 7;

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

/** @param {Pick<Lemma, "wordClass">} reading */
function broadClassOf({ wordClass }) {
  return wordClass === "name" ? "noun" : wordClass;
}

export class Dictionary {
  #shelf;
  #typing;
  #splitter;

  /**
   * @param {Shelf} shelf
   * @param {Typing} typing
   * @param {Splitter} splitter
   */
  constructor(shelf, typing, splitter) {
    this.#shelf = shelf;
    this.#typing = typing;
    this.#splitter = splitter;
  }

  /**
   * The entries with this spelling. One in the same case comes first: `björn` or `Björn`.
   * @param {string} word
   */
  async #find(word) {
    const filed = await this.#shelf.at(this.#typing.keyOf(word));
    return filed
      .filter(({ headword }) => headword === word || lowered(headword) === lowered(word))
      .sort((a, b) => Number(b.headword === word) - Number(a.headword === word));
  }

  /**
   * A table may have its own use of capitals, but where they mark another class of word, the entry is another word's.
   * @param {Pick<Lemma, "lemma" | "wordClass">} reading
   */
  async entryOfLemma(reading) {
    const [entry] = await this.#find(reading.lemma);
    if (!entry || entry.headword === reading.lemma || !reading.wordClass) return entry;
    const [own] = this.#splitter.lemmas(entry.headword);
    return own?.lemma === entry.headword && broadClassOf(own) !== broadClassOf(reading) ? undefined : entry;
  }

  /**
   * A listed form stands in for its headword, unless it is also a word of its own: `berja` in `berjasaft` is not the verb.
   * @param {Part} part
   */
  async entryOfPart(part) {
    const entry = await this.entryOfLemma(part);
    if (entry) return entry;
    const [form] = await this.#find(part.text);
    const isOwnWord = () => this.#splitter.lemmas(part.text).some(({ lemma }) => lowered(lemma) === lowered(part.text));
    return form && lowered(part.lemma) !== lowered(part.text) && !isOwnWord() ? form : undefined;
  }

  /**
   * @param {string} typed
   * @returns {Promise<Answer>}
   */
  async lookUp(typed) {
    const word = (await this.#find(typed)).length > 0 ? typed : unpunctuated(typed);
    const filed = (await Promise.all(this.#typing.keysOf(word).map(async (key) => this.#shelf.at(key)))).flat();
    const spelledOut = filed.filter(({ headword }) => this.#typing.spellsOut(word, headword));
    const own = [...new Set([...(await this.#find(word)), ...spelledOut])];
    const readings = await this.#readings(word, own);
    const alike = filed.filter(
      (other) => this.#typing.resembles(word, other.headword) && !readings.some(({ entry }) => entry === other),
    );
    if (readings.length > 0) {
      const by = own.length > 0 ? "listed" : "headword";
      return { by, word, readings, alike: alike.map(({ headword }) => headword), parts: [] };
    }
    if (alike.length === 0) return this.#byParts(word);
    return { by: "alike", word, readings: alike.map((entry) => ({ entry, lemmas: [] })), alike: [], parts: [] };
  }

  /**
   * @param {string} word
   * @param {Entry[]} own The entries that are spelled as the word is, closest first.
   * @returns {Promise<Reading[]>}
   */
  async #readings(word, own) {
    const lemmas = this.#splitter.lemmas(word);
    const entries = await Promise.all(lemmas.map((lemma) => this.entryOfLemma(lemma)));
    const readings = [...new Set([...own, ...entries])].flatMap((entry) =>
      entry ? [{ entry, lemmas: lemmas.filter((_, index) => entries[index] === entry) }] : [],
    );
    /** @param {Reading} reading */
    const share = (reading) => reading.lemmas.reduce((sum, { probability }) => sum + probability, 0);
    // The closest spelling has the odds of them all. One that the model lacks is known to the table, which outranks it.
    const ownOdds = readings.slice(0, own.length).reduce((sum, reading) => sum + share(reading), 0) || Infinity;
    /** @param {Reading} reading */
    const odds = (reading) => (reading.entry === own[0] ? ownOdds : share(reading));
    return readings.sort((a, b) => odds(b) - odds(a));
  }

  /**
   * @param {string} word
   * @returns {Promise<Answer>}
   */
  async #byParts(word) {
    const tree = this.#splitter.split(word);
    const pieces = await this.#largestKnownParts(tree);
    const last = pieces.at(-1);
    const head = last?.part.end === tree.end ? last.entry : undefined;
    const parts = [...new Set(pieces.flatMap(({ entry }) => (entry && entry !== head ? [entry] : [])))];
    const neighbours = word.length < SHORTEST_SLIP ? [] : await this.#shelf.around(this.#typing.keyOf(word));
    return {
      by: head ? "head" : parts.length > 0 ? "parts" : "none",
      word,
      readings: [],
      alike: neighbours.filter((headword) => isOneSlipFrom(word, headword)),
      head,
      parts,
      isCovered: pieces.every(({ entry }) => entry),
    };
  }

  /**
   * From left to right, with the smallest unlisted parts between them.
   * @param {Part} whole
   * @returns {Promise<{ part: Part, entry?: Entry }[]>}
   */
  async #largestKnownParts(whole) {
    const pieces = partsOf(whole).map(async (part) => {
      const entry = await this.entryOfPart(part);
      return entry || partsOf(part).length === 0 ? [{ part, entry }] : this.#largestKnownParts(part);
    });
    return (await Promise.all(pieces)).flat();
  }
}
