// What the command takes from the kvisl package that it is part of.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/**
 * @typedef {object} Language
 * @property {string} tag
 * @property {boolean} hasSpeller
 * @property {import("./typing.js").StandIns} standIns
 */

export const PACKAGE = dirname(createRequire(import.meta.url).resolve("kvisl/package.json"));

/** @param {string} path */
export function readBuilt(path) {
  return readFileSync(join(PACKAGE, "dist", path));
}

/** Those that have a splitter. The first is the default. */
export function languages() {
  /** @type {unknown} */
  const list = JSON.parse(readBuilt("dictionary/languages.json").toString());
  return /** @type {[Language, ...Language[]]} */ (list);
}

/** @param {Language} language */
export async function loadSplitter({ tag }) {
  /** @type {unknown} */
  const entry = await import(`kvisl/${tag}`);
  return /** @type {typeof import("kvisl/is")} */ (entry).load();
}
