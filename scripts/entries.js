// What the npm package holds. The wasm builds, the bundles, the types and `exports` in package.json all follow from it.

import { DEFAULT_LANGUAGE, MODELS } from "./languages.js";

/**
 * @typedef {object} WasmEntry
 * @property {string} name Imported as `kvisl/<name>`.
 * @property {string} source Written in `js/entries/<source>.ts`.
 * @property {string} tag The language of its models.
 * @property {string} features The Cargo features of its wasm.
 * @property {boolean} [classic] Also has a classic script, written in `js/entries/<source>.classic.ts`.
 * @property {number} [maxKilobytes] The most that a browser may have to download for it, gzipped.
 * @property {boolean} [slow] Built only for a release, or when asked for by name, and too large for wasm-opt.
 */

/**
 * @param {import("./languages.js").Model} model
 * @returns {WasmEntry}
 */
function entryOf({ name, kind, language, feature, maxKilobytes }) {
  const features = `${kind === "splitter" ? "wasm-splitter" : "wasm"},${feature}`;
  // A dictionary that opens from disk needs its splitter and its speller as classic scripts.
  const classic = kind !== "parser" && Boolean(language.splitter);
  return { name, source: kind, tag: language.tag, features, classic, maxKilobytes };
}

const { tag } = DEFAULT_LANGUAGE;

/** What a plain build makes: one entry for each model. */
export const MODEL_ENTRIES = MODELS.map(entryOf);

/** @type {WasmEntry[]} */
export const WASM_ENTRIES = [
  ...MODEL_ENTRIES,
  { name: "onnx", source: "onnx", tag, features: `wasm-splitter,${tag},onnx`, slow: true },
];

/**
 * No part of the package: the speed benchmark builds it, to time the Icelandic network alone.
 * @type {WasmEntry}
 */
export const BENCH_ENTRY = { name: "bench", source: "bench", tag: "is", features: "wasm-bench,is" };

/**
 * Inlined in the element, so that a caller who draws no tree does not download it.
 * @type {WasmEntry}
 */
export const VIEW_ENTRY = { name: "view", source: "view", tag, features: "wasm-view" };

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
export const PLAIN_ENTRIES = ["search", "minisearch", "lunr", "orama", "dom", "element-core"];
