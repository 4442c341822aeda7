// Builds the package into dist/.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { bundleElement, bundlePlainEntry, bundleWasmEntry } from "./bundle.js";
import { writeDeclarations } from "./declarations.js";
import { bundleDictionary } from "./dictionary.js";
import { PLAIN_ENTRIES } from "./entries.js";
import { updateGenerated } from "./generated.js";
import { MODELS } from "./languages.js";
import { readToml } from "./manifest.js";
import { Problem, ROOT } from "./system.js";

/** Says what a new language still lacks, before any time goes into compiling. */
function checkModels() {
  const features = /** @type {object} */ (readToml("Cargo.toml").features);
  for (const { language, kind, file, card, feature } of MODELS) {
    /** @param {string} need */
    const lacks = (need) => new Problem(`${language.manifestFile}: its [${kind}] needs ${need}.`);
    for (const path of [file, card]) if (!existsSync(join(ROOT, path))) throw lacks(`the file ${path}`);
    if (!Object.hasOwn(features, feature)) throw lacks(`the feature \`${feature}\` in Cargo.toml`);
  }
}

/** @param {import("./entries.js").WasmEntry[]} entries */
export async function buildPackage(entries) {
  checkModels();
  updateGenerated();
  const bundles = entries.map((entry) => bundleWasmEntry(entry));
  await Promise.all([...bundles, ...PLAIN_ENTRIES.map(bundlePlainEntry), bundleElement(), bundleDictionary()]);
  writeDeclarations([...entries, ...[...PLAIN_ENTRIES, "element"].map((name) => ({ name, source: name }))]);
}
