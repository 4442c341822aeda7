// Builds the command `kvisl-dictionary` into dist/dictionary/, with the site that it copies.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { BROWSER_TARGETS } from "./browsers.js";
import { captionsByTag } from "./captions.js";
import { languagesWith } from "./languages.js";
import { ROOT } from "./system.js";
import { constants } from "./virtual.js";

const FOLDER = join(ROOT, "dist", "dictionary");
const SITE_FILES = ["main.ts", "service-worker.ts", "style.css", "index.html", "icon.svg", "icon.png"];

/** @type {import("esbuild").BuildOptions} */
const COMMON = { absWorkingDir: ROOT, bundle: true, logLevel: "warning" };

/** @param {import("./languages.js").Language} language */
function standInsOf({ letters: { aliases, digraphs, plain } }) {
  /** @type {Record<string, string[]>} */
  const standIns = {};
  const pairs = [...plain, ...[...digraphs, ...aliases].map(([typed, letter]) => [letter, typed])];
  for (const [letter = "", typed = ""] of pairs) (standIns[letter] ??= []).push(typed);
  return standIns;
}

export async function bundleDictionary() {
  const licence = readFileSync(join(ROOT, "node_modules", "csv-parse", "LICENSE"), "utf8");
  await Promise.all([
    build({
      ...COMMON,
      entryPoints: ["www/dictionary/build.js"],
      outfile: join(FOLDER, "command.js"),
      platform: "node",
      format: "esm",
      target: "node20",
      banner: { js: `/*! Kvisl. MIT OR Apache-2.0. This file holds csv-parse, under this licence:\n\n${licence}*/` },
    }),
    build({
      ...COMMON,
      entryPoints: SITE_FILES.map((name) => `www/dictionary/site/${name}`),
      outdir: join(FOLDER, "site"),
      // The styles are copied with their layout and comments, for the owner to read.
      loader: { ".css": "copy", ".html": "copy", ".svg": "copy", ".png": "copy" },
      target: BROWSER_TARGETS,
      define: constants({ CAPTIONS: captionsByTag() }),
    }),
  ]);
  const languages = languagesWith("splitter").map((language) => ({
    tag: language.tag,
    hasSpeller: Boolean(language.speller),
    standIns: standInsOf(language),
  }));
  writeFileSync(join(FOLDER, "languages.json"), JSON.stringify(languages));
}
