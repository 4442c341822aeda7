// Alphabetical order, worked out by the build. A browser's own may lack the language: Chromium files `á` under `a` in Icelandic.

import { lowered } from "./typing.js";

/** @param {string} word */
const folded = (word) => lowered(word).toUpperCase().toLowerCase();

/**
 * The words' letters in order. Those that count as one letter share a string.
 * @param {Iterable<string>} words
 * @param {string} language
 */
export function alphabetOf(words, language) {
  const { compare } = new Intl.Collator(language, { sensitivity: "base" });
  /** @type {Set<string>} */
  const letters = new Set();
  for (const word of words) for (const letter of folded(word)) letters.add(letter);
  /** @type {string[]} */
  const alphabet = [];
  let previous;
  for (const letter of [...letters].sort().sort(compare)) {
    const sameLetters = previous && compare(previous, letter) === 0 ? alphabet.pop() : undefined;
    alphabet.push((sameLetters ?? "") + letter);
    previous = letter;
  }
  return alphabet;
}

/**
 * @param {string[]} words
 * @param {string[]} alphabet
 */
export function inOrder(words, alphabet) {
  const places = new Map(alphabet.flatMap((letters, place) => Array.from(letters, (letter) => [letter, place])));
  const keyed = words.map((word) => {
    const key = String.fromCodePoint(...Array.from(folded(word), (letter) => places.get(letter) ?? 0));
    return { word, key };
  });
  return keyed.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key)).map(({ word }) => word);
}
