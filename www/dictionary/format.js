// What the command writes and the site reads.

/** @typedef {[headword: string, senses: string[], compounds: string[]]} Row */
/** @typedef {[firstKey: string, hash: string]} Shard A file of the rows from this key up to the next shard's. */

/**
 * @typedef {object} Contents
 * @property {string} title
 * @property {string} language
 * @property {import("./locales/index.js").Locale} locale
 * @property {import("./typing.js").StandIns} standIns
 * @property {string[]} alphabet
 * @property {string} featured The headword that the site opens with.
 * @property {Shard[]} shards In the order of their keys.
 * @property {string} splitter The address of its script.
 * @property {string} [speller]
 * @property {{ entries: number, all: number }} bytes
 */

export const CONTENTS_FILE = "contents.js";

/** @param {Shard} shard */
export function fileOf([, hash]) {
  return `entries/${hash}.js`;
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
 * @param {Contents | Row[]} data
 */
export function asScript(data) {
  return `document.currentScript.data = ${JSON.stringify(data)};\n`;
}
