// Builds the page's service worker, which knows every file of the site by its content.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { build } from "esbuild";
import { BROWSER_TARGETS } from "./browsers.js";
import { filesIn, ROOT } from "./system.js";
import { constants } from "./virtual.js";

const WORKER = "service-worker.js";

/**
 * A model is stored when it is used, and so is the dictionary's speller.
 * @param {string} file
 */
function groupOf(file) {
  if (file.endsWith(".wasm") || /^dictionary\/.*spell/.test(file)) return undefined;
  return file.startsWith("dictionary/") ? "linked" : "core";
}

/**
 * @param {string} site
 * @param {string} file
 * @returns {import("../www/page/offline/store.js").SiteFile}
 */
function describe(site, file) {
  const content = readFileSync(join(site, file));
  const tags = file.endsWith(".html") ? content.toString().matchAll(/<script[^>]* src="([^"]+)"/g) : undefined;
  const scripts = tags && Array.from(tags, ([, source = ""]) => source);
  return { hash: createHash("sha256").update(content).digest("hex"), scripts, group: groupOf(file) };
}

/** @param {string} site A folder that has everything else. */
export async function buildServiceWorker(site) {
  const files = filesIn(site)
    .map((path) => relative(site, resolve(ROOT, path)).replaceAll(sep, "/"))
    .filter((file) => !file.endsWith(WORKER));
  await build({
    absWorkingDir: ROOT,
    entryPoints: ["www/page/offline/service-worker.ts"],
    outfile: join(site, WORKER),
    bundle: true,
    minify: true,
    target: BROWSER_TARGETS,
    logLevel: "warning",
    define: constants({ SITE_FILES: Object.fromEntries(files.map((file) => [file, describe(site, file)])) }),
  });
}
