// Builds the demo page and the example dictionary into site/. Every address in it is relative.

import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { build } from "esbuild";
import { licenceText } from "../www/dictionary/licences.js";
import { BROWSER_TARGETS } from "./browsers.js";
import { LANGUAGES } from "./languages.js";
import { fillPage, languagesModule, pageModels } from "./page.js";
import { buildServiceWorker } from "./service-worker.js";
import { ROOT, run } from "./system.js";
import { virtualModules } from "./virtual.js";

const SITE = join(ROOT, "site");
const FONT_LICENCE = join(ROOT, "node_modules", "@fontsource-variable", "literata", "LICENSE");

/**
 * @param {string[]} entryPoints As index.html names them.
 * @param {import("esbuild").Format} format
 */
async function bundle(entryPoints, format) {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints,
    outdir: SITE,
    format,
    bundle: true,
    minify: true,
    target: BROWSER_TARGETS,
    conditions: ["kvisl-wasm-file"],
    plugins: [virtualModules({ "#languages": languagesModule() })],
    loader: { ".woff2": "file" },
    entryNames: "assets/[name]-[hash]",
    assetNames: "assets/[name]-[hash]",
    metafile: true,
    logLevel: "warning",
  });
  return Object.entries(metafile.outputs).map(([path, { entryPoint }]) => ({
    file: posix.relative("site", path),
    entryPoint,
  }));
}

async function buildPage() {
  const outputs = [
    ...(await bundle(["www/page/main.ts", "www/page/style.css"], "esm")),
    ...(await bundle(["www/page/theme.ts"], "iife")),
  ];
  let html = fillPage(readFileSync(join(ROOT, "index.html"), "utf8"));
  for (const { file, entryPoint } of outputs) if (entryPoint) html = html.replace(`"${entryPoint}"`, `"${file}"`);

  // A face is otherwise fetched by the first word that is set in it.
  const fonts = outputs.filter(({ file }) => file.endsWith(".woff2"));
  const preloads = fonts.map(({ file }) => `  <link rel="preload" href="${file}" as="font" crossorigin />\n  `);
  writeFileSync(join(SITE, "index.html"), html.replace("</head>", `${preloads.join("")}</head>`));
  copyFileSync(join(ROOT, "www", "page", "favicon.ico"), join(SITE, "favicon.ico"));
  for (const { wasm, file } of pageModels()) copyFileSync(join(ROOT, wasm), join(SITE, file));
}

rmSync(SITE, { recursive: true, force: true });
await buildPage();
writeFileSync(
  join(SITE, "licenses.txt"),
  `${licenceText(LANGUAGES.map(({ tag }) => tag))}\n\n# Literata\n\n${readFileSync(FONT_LICENCE, "utf8")}`,
);
run(process.execPath, [
  "www/dictionary/build.js",
  "www/dictionary/sample.tsv",
  "site/dictionary",
  "--lang=is",
  "--title",
  "Lítil orðabók",
]);
await buildServiceWorker(SITE);
