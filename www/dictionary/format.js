// What the command writes and the site reads.

/** @typedef {[headword: string, senses: string[], compounds: string[]]} Row */
/** @typedef {[start: string, hash: string]} Shard A file of all that sorts from `start` up to the next shard's. */

/**
 * @typedef {object} Contents
 * @property {string} title
 * @property {string} language
 * @property {import("./locales/index.js").Locale} locale
 * @property {import("./typing.js").StandIns} standIns
 * @property {string[]} alphabet
 * @property {string} featured The headword that the site opens with.
 * @property {Shard[]} entries Files of rows, sorted by their scrambled keys.
 * @property {Shard[]} index Files of headwords, sorted by their keys.
 * @property {string} splitter The address of its script.
 * @property {string} [speller]
 * @property {number} bytes Of the whole site.
 */

export const CONTENTS_FILE = "contents.js";
export const SHARDS_FOLDER = "entries/";
const [BEFORE_DATA, AFTER_DATA] = ["document.currentScript.data = ", ";\n"];

/**
 * FNV-1a. Words that are spelled alike land far apart, so a file of entries stands for no stretch of the alphabet.
 * @param {string} key
 */
export function scrambled(key) {
  const bytes = new TextEncoder().encode(key);
  const hash = bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
  // The last letter barely reaches the high bits, by which these are sorted.
  return (Math.imul(hash ^ (hash >>> 16), 0x9e3779b1) >>> 0).toString(16).padStart(8, "0");
}

/** @param {Shard} shard */
export function fileOf([, hash]) {
  return `${SHARDS_FOLDER}${hash}.js`;
}

/**
 * An address with a hash in it, whose content never changes.
 * @param {string} address From the site's folder.
 */
export function isImmutable(address) {
  return /^entries\/\w+\.js$|^\w+\.js\?\w+$/.test(address);
}

/**
 * A page that is opened from disk can neither fetch nor import, so data comes as a script that leaves it on its element.
 * @param {Contents | (Row | string)[]} data
 */
export function asScript(data) {
  return BEFORE_DATA + JSON.stringify(data) + AFTER_DATA;
}

/**
 * False for a reply that was cut short, or is some other file.
 * @param {string} text
 */
export function isWholeScript(text) {
  return text.startsWith(BEFORE_DATA) && text.trimEnd().endsWith("];");
}

/**
 * The data in such a script, without running it.
 * @param {string} script
 * @returns {unknown}
 */
export function dataIn(script) {
  return JSON.parse(script.slice(BEFORE_DATA.length, script.lastIndexOf(";")));
}
