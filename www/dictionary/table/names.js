// Tells a column by its name.

import { LOCALES } from "../locales/index.js";

/** @typedef {{ headword: number, definition: number }} Columns */

const LETTERS = Array.from({ length: 26 }, (_, index) => String.fromCharCode(97 + index));
const TWO_LETTER_TAGS = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));

/**
 * What each known name stands for: "headword", "definition" or a language's tag.
 * @param {string} language Of the headwords, in which the columns may be named too.
 */
export function columnNames(language) {
  /** @type {Map<string, string>} */
  const meanings = new Map();
  for (const locale of [...Object.keys(LOCALES), language]) {
    const names = new Intl.DisplayNames(locale, { type: "language", fallback: "none" });
    for (const tag of TWO_LETTER_TAGS) {
      const name = names.of(tag)?.toLowerCase();
      if (name && !meanings.has(name)) meanings.set(name, tag);
    }
  }
  for (const { columns } of Object.values(LOCALES)) {
    for (const [role, names] of Object.entries(columns)) for (const name of names) meanings.set(name, role);
  }
  return (/** @type {string} */ cell) => meanings.get(cell.toLowerCase().replace(/ ?\(.*\)$|:$/, ""));
}

/**
 * The two columns, if a row names both.
 * @param {(string | undefined)[]} meanings Of its cells.
 * @param {string} language
 * @returns {Columns | undefined}
 */
export function namedColumns(meanings, language) {
  const headword = meanings.indexOf(meanings.includes("headword") ? "headword" : language);
  const definition = meanings.includes("definition")
    ? meanings.indexOf("definition")
    : meanings.findIndex((meaning) => meaning && meaning !== "headword" && meaning !== meanings[headword]);
  return headword < 0 || definition < 0 ? undefined : { headword, definition };
}
