// Keeps `exports` in package.json in step with scripts/entries.js.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PLAIN_ENTRIES, WASM_ENTRIES } from "./entries.js";
import { ROOT, say } from "./system.js";

/** @param {string} name */
function types(name) {
  return { require: `./dist/types/cjs/entries/${name}.d.ts`, default: `./dist/types/entries/${name}.d.ts` };
}

/**
 * Only webpack is sure to copy a file that a dependency names by URL, so other bundlers get the wasm inlined. They
 * all set `module`, which Node does not.
 * @param {string} name
 */
function wasmConditions(name) {
  const file = `./dist/${name}`;
  return {
    types: types(name),
    node: { module: `${file}.inline.js`, require: `${file}.node.cjs`, default: `${file}.node.js` },
    webpack: `${file}.js`,
    "kvisl-wasm-file": `${file}.js`,
    default: `${file}.inline.js`,
  };
}

export function updateExports() {
  /** @type {Record<string, unknown>} */
  const exports = {};
  for (const { name, classic } of WASM_ENTRIES) {
    exports[`./${name}`] = wasmConditions(name);
    exports[`./${name}.wasm`] = `./dist/${name}.wasm`;
    if (classic) exports[`./${name}.classic.js`] = `./dist/${name}.classic.js`;
  }
  for (const name of PLAIN_ENTRIES) {
    exports[`./${name}`] = { types: types(name), require: `./dist/${name}.cjs`, default: `./dist/${name}.js` };
  }
  exports["./element"] = {
    types: types("element"),
    require: "./dist/element.cjs",
    webpack: "./dist/element.js",
    "kvisl-wasm-file": "./dist/element.js",
    default: "./dist/element.inline.js",
  };
  exports["./package.json"] = "./package.json";

  const path = join(ROOT, "package.json");
  /** @type {unknown} */
  const parsed = JSON.parse(readFileSync(path, "utf8"));
  const manifest = /** @type {{ exports?: unknown }} */ (parsed);
  if (JSON.stringify(manifest.exports) === JSON.stringify(exports)) return;
  say("updating `exports` in package.json");
  writeFileSync(path, `${JSON.stringify({ ...manifest, exports }, null, 2)}\n`);
}
