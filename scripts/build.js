// Builds the package into dist/.

import { bundleElement, bundlePlainEntry, bundleWasmEntry } from "./bundle.js";
import { writeDeclarations } from "./declarations.js";
import { PLAIN_ENTRIES } from "./entries.js";
import { updateExports } from "./exports.js";

/** @param {import("./entries.js").WasmEntry[]} entries */
export async function buildPackage(entries) {
  await Promise.all([...entries.map(bundleWasmEntry), ...PLAIN_ENTRIES.map(bundlePlainEntry), bundleElement()]);
  writeDeclarations([...entries.map(({ name }) => name), ...PLAIN_ENTRIES, "element"]);
  updateExports();
}
