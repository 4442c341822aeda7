// Bundles js/entries/ into dist/. A wasm entry is built once for each way of getting at its wasm.

import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { ROOT } from "./system.js";
import { buildWasm, WASM_FILE, wasmFolder } from "./wasm.js";

const DIST = join(ROOT, "dist");
const NOTICE =
  "/*! Kvisl. Code: MIT OR Apache-2.0. Each model has its data's licence and credits: see docs/licensing.md in the kvisl package. */";

/**
 * wasm-bindgen's glue keeps one instance in module variables. `#glue` is the same code inside a function, so that
 * each call can hold an instance of its own.
 * @param {string} name
 * @returns {import("esbuild").Plugin}
 */
function glueFactory(name) {
  return {
    name: "glue",
    setup(builder) {
      builder.onResolve({ filter: /^#glue$/ }, () => ({ path: name, namespace: "glue" }));
      builder.onLoad({ filter: /.*/, namespace: "glue" }, async () => {
        const glue = readFileSync(join(wasmFolder(name), "kvisl.js"), "utf8");
        // The glue is only ever given a compiled module, and naming these two makes Node load its HTTP client.
        const define = { Request: "undefined", Response: "undefined" };
        const { code } = await transform(glue, { format: "iife", globalName: "glue", define });
        return { contents: `export function createGlue() {\n${code}\nreturn glue;\n}` };
      });
    },
  };
}

/**
 * @param {string} entry A file of js/entries/, without its extension.
 * @param {string} output A file of dist/.
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(entry, output, options) {
  await build({
    absWorkingDir: ROOT,
    entryPoints: [`js/entries/${entry}.ts`],
    outfile: join(DIST, output),
    bundle: true,
    format: "esm",
    target: "es2020",
    charset: "ascii",
    banner: { js: NOTICE },
    logLevel: "warning",
    ...options,
  });
}

/** @param {import("./entries.js").WasmEntry} entry */
export async function bundleWasmEntry(entry) {
  const { name, classic } = entry;
  const stamp = buildWasm(entry);
  const wasm = join(DIST, `${name}.wasm`);
  mkdirSync(dirname(wasm), { recursive: true });
  copyFileSync(join(wasmFolder(name), WASM_FILE), wasm);

  /**
   * @param {string} source A file of js/sources/.
   * @param {Record<string, string>} constants
   * @returns {import("esbuild").BuildOptions}
   */
  const from = (source, constants) => ({
    plugins: [glueFactory(name)],
    alias: { "#source": `./js/sources/${source}.ts` },
    define: Object.fromEntries(
      Object.entries({ ENTRY_NAME: name, WASM_STAMP: stamp, ...constants }).map(([key, value]) => [
        key,
        JSON.stringify(value),
      ]),
    ),
  });
  const beside = { WASM_PATH: `./${posix.basename(name)}.wasm` };
  const node = { ...from("node", beside), platform: /** @type {const} */ ("node") };
  const inline = from("inline", { WASM_GZIP_BASE64: gzipSync(readFileSync(wasm), { level: 9 }).toString("base64") });

  await Promise.all([
    bundle(name, `${name}.js`, from("url", beside)),
    bundle(name, `${name}.inline.js`, inline),
    bundle(name, `${name}.node.js`, node),
    bundle(name, `${name}.node.cjs`, {
      ...node,
      format: "cjs",
      define: { ...node.define, "import.meta.url": "fileUrl" },
      banner: { js: `${NOTICE}\n"use strict";\nconst fileUrl = require("node:url").pathToFileURL(__filename);` },
    }),
    classic && bundle(`${name}.classic`, `${name}.classic.js`, { ...inline, format: "iife", minify: true }),
  ]);
}

/** @param {string} name */
export async function bundlePlainEntry(name) {
  await Promise.all([bundle(name, `${name}.js`, {}), bundle(name, `${name}.cjs`, { format: "cjs" })]);
}

/** The element imports a language when it first meets it, from the file that `kvisl/is` or `kvisl/de` leads to. */
export async function bundleElement() {
  /**
   * @param {string} extension
   * @returns {import("esbuild").Plugin[]}
   */
  const importing = (extension) => [
    {
      name: "languages",
      setup(builder) {
        builder.onResolve({ filter: /.*/ }, ({ kind, path }) =>
          kind === "dynamic-import" ? { path: path.replace(/\.js$/, extension), external: true } : undefined,
        );
      },
    },
  ];
  await Promise.all([
    bundle("element", "element.js", { plugins: importing(".js") }),
    bundle("element", "element.inline.js", { plugins: importing(".inline.js") }),
    bundle("element", "element.cjs", { plugins: importing(".inline.js"), format: "cjs" }),
  ]);
}
