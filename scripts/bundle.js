// Bundles js/entries/ into dist/. A wasm entry is built once for each way of getting at its wasm.

import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { captionsByTag } from "./captions.js";
import { VIEW_ENTRY } from "./entries.js";
import { languagesWith } from "./languages.js";
import { ROOT } from "./system.js";
import { constants, virtualModules } from "./virtual.js";
import { buildWasm, WASM_FILE, wasmFolder } from "./wasm.js";

const DIST = join(ROOT, "dist");
const NOTICE =
  "/*! Kvisl. Code: MIT OR Apache-2.0. Each model has its data's licence and credits: see docs/licensing.md in the kvisl package. */";
const CAPTIONS = captionsByTag();

/**
 * wasm-bindgen's glue keeps one instance in module variables. This is the same code inside a function, so that each
 * call can hold an instance of its own.
 * @param {string} name
 */
async function glueFactory(name) {
  const glue = readFileSync(join(wasmFolder(name), "kvisl.js"), "utf8");
  // The glue is only ever given a compiled module, and naming these two makes Node load its HTTP client.
  const define = { Request: "undefined", Response: "undefined" };
  const { code } = await transform(glue, { format: "iife", globalName: "glue", define });
  return `export function createGlue() {\n${code}\nreturn glue;\n}`;
}

/** @param {string} wasm */
const gzipBase64 = (wasm) => gzipSync(readFileSync(wasm), { level: 9 }).toString("base64");

/** @type {Promise<string> | undefined} */
let viewModule;

async function buildView() {
  buildWasm(VIEW_ENTRY);
  const inlined = gzipBase64(join(wasmFolder(VIEW_ENTRY.name), WASM_FILE));
  return `${await glueFactory(VIEW_ENTRY.name)}\nexport const GZIP_BASE64 = "${inlined}";`;
}

/**
 * @param {string} source A file of js/entries/, without its extension.
 * @param {string} outfile
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(source, outfile, options) {
  await build({
    absWorkingDir: ROOT,
    entryPoints: [`js/entries/${source}.ts`],
    outfile,
    bundle: true,
    format: "esm",
    target: "es2020",
    charset: "ascii",
    banner: { js: NOTICE },
    logLevel: "warning",
    ...options,
    plugins: [...(options.plugins ?? []), virtualModules({ "#view": await (viewModule ??= buildView()) })],
    define: { ...constants({ CAPTIONS }), ...options.define },
  });
}

/** @param {import("./entries.js").WasmEntry} entry */
export async function bundleWasmEntry(entry, folder = DIST) {
  const { name, source, tag, classic } = entry;
  const stamp = buildWasm(entry);
  const stem = join(folder, name);
  const wasm = `${stem}.wasm`;
  mkdirSync(dirname(wasm), { recursive: true });
  copyFileSync(join(wasmFolder(name), WASM_FILE), wasm);
  const plugins = [virtualModules({ "#glue": await glueFactory(name) })];

  /**
   * @param {string} wasmSource A file of js/sources/.
   * @param {Record<string, string>} values
   * @returns {import("esbuild").BuildOptions}
   */
  const from = (wasmSource, values) => ({
    plugins,
    alias: { "#source": `./js/sources/${wasmSource}.ts` },
    define: constants({ ENTRY_NAME: name, LANGUAGE: tag, WASM_STAMP: stamp, ...values }),
  });
  const beside = { WASM_PATH: `./${posix.basename(name)}.wasm` };
  const node = { ...from("node", beside), platform: /** @type {const} */ ("node") };
  const inline = from("inline", { WASM_GZIP_BASE64: gzipBase64(wasm) });

  await Promise.all([
    bundle(source, `${stem}.js`, from("url", beside)),
    bundle(source, `${stem}.inline.js`, inline),
    bundle(source, `${stem}.node.js`, node),
    bundle(source, `${stem}.node.cjs`, {
      ...node,
      format: "cjs",
      define: { ...node.define, "import.meta.url": "fileUrl" },
      banner: { js: `${NOTICE}\n"use strict";\nconst fileUrl = require("node:url").pathToFileURL(__filename);` },
    }),
    classic && bundle(`${source}.classic`, `${stem}.classic.js`, { ...inline, format: "iife", minify: true }),
  ]);
}

/** @param {string} name */
export async function bundlePlainEntry(name) {
  const stem = join(DIST, name);
  await Promise.all([bundle(name, `${stem}.js`, {}), bundle(name, `${stem}.cjs`, { format: "cjs" })]);
}

/**
 * The element imports a language when it first meets it, from the file that `kvisl/<tag>` leads to.
 * @param {string} extension Of that file.
 * @returns {import("esbuild").BuildOptions}
 */
function importingSplitters(extension) {
  const tags = languagesWith("splitter").map(({ tag }) => tag);
  const loaders = tags.map((tag) => `${tag}: async () => (await import("./${tag}${extension}")).load()`);
  return {
    plugins: [virtualModules({ "#splitters": `export const LOADERS = { ${loaders.join(", ")} };` })],
    external: tags.map((tag) => `./${tag}${extension}`),
  };
}

export async function bundleElement() {
  const stem = join(DIST, "element");
  await Promise.all([
    bundle("element", `${stem}.js`, importingSplitters(".js")),
    bundle("element", `${stem}.inline.js`, importingSplitters(".inline.js")),
    bundle("element", `${stem}.cjs`, { ...importingSplitters(".inline.js"), format: "cjs" }),
  ]);
}
