// What the npm package holds. The wasm builds, the bundles, the types and `exports` in package.json all follow from it.

/**
 * @typedef {object} WasmEntry
 * @property {string} name Imported as `kvisl/<name>`, and written in `js/entries/<name>.ts`.
 * @property {string} features The Cargo features of its wasm.
 * @property {boolean} [classic] Also has a classic script, written in `js/entries/<name>.classic.ts`.
 * @property {number} [maxKilobytes] The most that a browser may have to download for it, gzipped.
 * @property {boolean} [slow] Built only for a release, or when asked for by name, and too large for wasm-opt.
 */

/** @type {WasmEntry[]} */
export const WASM_ENTRIES = [
  { name: "is", features: "wasm-splitter,is", classic: true, maxKilobytes: 900 },
  { name: "de", features: "wasm-splitter,de", classic: true, maxKilobytes: 900 },
  { name: "is/spelling", features: "wasm,is-spelling", classic: true, maxKilobytes: 2000 },
  { name: "en/spelling", features: "wasm,en-spelling", maxKilobytes: 2000 },
  { name: "is/parser", features: "wasm,is-parser", maxKilobytes: 6000 },
  { name: "en/parser", features: "wasm,en-parser", maxKilobytes: 6000 },
  { name: "onnx", features: "wasm-splitter,is,onnx", slow: true },
];

/**
 * The Cargo features of all these entries together.
 * @param {WasmEntry[]} entries
 */
export function featuresOf(entries) {
  return [...new Set(entries.flatMap(({ features }) => features.split(",")))].join(",");
}

/**
 * Entries that work on a splitter which the caller has loaded.
 * @type {string[]}
 */
export const PLAIN_ENTRIES = ["minisearch", "lunr", "orama", "element-core"];
