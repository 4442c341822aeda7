// The installed package in Chromium, with and without bundlers. None is given any configuration for Kvisl.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import * as vite from "vite";
import webpack from "webpack";
import { launchChromium, openPage, STRICT_POLICY } from "../support/browser.js";
import { writeFiles } from "../support/scratch.js";
import { startServer } from "../support/server.js";
import { installedApp } from "./installed.js";

const DIST = "node_modules/kvisl/dist";
const TREE = '<kvisl-tree word="raforkuþörf" lang="is"></kvisl-tree>';
const html = (body) => `<!doctype html><meta charset="utf-8">${body}`;
const moduleTag = (source) => `<script type="module" src="${source}"></script>`;

/** A page that splits a word, one that has a worker do it, and one with the element. */
function sources({ is = "kvisl/is", element = "kvisl/element", worker = "./worker.js" } = {}) {
  const split = (report) => `
    import { load } from "${is}";
    load().then((is) => is.split("raforkuþörf").parts[1].text, String).then((head) => ${report});`;
  return {
    "main.js": split("(globalThis.answer = head)"),
    "worker.js": split("postMessage(head)"),
    "threaded.js": `
      const worker = new Worker(new URL("${worker}", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }) => (globalThis.answer = data);
      worker.onerror = ({ message }) => (globalThis.answer = String(message));`,
    "element.js": `import "${element}";`,
  };
}
const PAGES = ["main", "threaded", "element"];
const pages = Object.fromEntries(
  PAGES.map((name) => [`${name}.html`, html(moduleTag(`./${name}.js`) + (name === "element" ? TREE : ""))]),
);

const app = await installedApp({ after });
const browser = await launchChromium();
after(() => browser.close());

const answerOf = async (page) => (await page.waitForFunction(() => globalThis.answer)).jsonValue();
const drawn = (page, text) => page.getByRole("treeitem").filter({ hasText: text }).first().waitFor();
const gzipped = (path) => gzipSync(readFileSync(path)).length;

async function checkPage(t, root, name) {
  const { page, problems } = await openPage(t, browser, `${root}${name}.html`);
  if (name === "element") await drawn(page, "þörf");
  else assert.equal(await answerOf(page), "þörf");
  assert.deepEqual(problems, []);
  await page.close();
}

/** Serves a built app under a strict policy and a path of its own, and checks that each page downloads one language. */
async function checkBuilt(t, folder, under = "") {
  const server = await startServer(folder, { base: "/some/path/", headers: STRICT_POLICY });
  t.after(server.close);
  const oneLanguage = gzipped(join(app, DIST, "is.wasm"));
  for (const name of PAGES) {
    server.requests.length = 0;
    await checkPage(t, server.url + under, name);
    const files = server.requests.filter((path) => path.startsWith("/some/path/"));
    const downloaded = files.reduce((sum, path) => sum + gzipped(join(folder, path.slice("/some/path/".length))), 0);
    assert.ok(downloaded > 0.9 * oneLanguage && downloaded < 1.2 * oneLanguage, `${name}: ${downloaded} B in ${files}`);
  }
}

test("plain module scripts", async (t) => {
  const paths = { is: `../${DIST}/is.js`, element: `../${DIST}/element.js` };
  writeFiles(join(app, "plain"), { ...sources(paths), ...pages });
  await checkBuilt(t, app, "plain/");
});

test("esbuild", async (t) => {
  const folder = writeFiles(join(app, "esbuild"), sources());
  const outdir = writeFiles(join(folder, "out"), pages);
  const options = { absWorkingDir: folder, bundle: true, outdir };
  await esbuild.build({ ...options, entryPoints: ["main.js", "worker.js"] });
  // These two are the app's own needs: a worker's address, and a language that is fetched on demand.
  await esbuild.build({ ...options, entryPoints: ["threaded.js", "element.js"], format: "esm", splitting: true });
  await checkBuilt(t, outdir);
});

test("webpack", async (t) => {
  const context = writeFiles(join(app, "webpack"), sources());
  const classicPages = Object.entries(pages).map(([name, text]) => [name, text.replace('type="module"', "defer")]);
  const path = writeFiles(join(context, "out"), Object.fromEntries(classicPages));
  const entry = Object.fromEntries(PAGES.map((name) => [name, `./${name}.js`]));
  const stats = await promisify(webpack)({ mode: "production", context, entry, output: { path } });
  assert.deepEqual(stats.toJson().errors, []);
  await checkBuilt(t, path);
});

test("Vite's build", async (t) => {
  const root = writeFiles(join(app, "vite"), { ...sources(), ...pages });
  const input = PAGES.map((name) => join(root, `${name}.html`));
  await vite.build({ root, base: "./", logLevel: "error", build: { rolldownOptions: { input } } });
  await checkBuilt(t, join(root, "dist"));
});

test("Vite's development server", async (t) => {
  const root = writeFiles(join(app, "vite-dev"), { ...sources(), ...pages });
  const server = await vite.createServer({ root, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  await server.listen();
  for (const name of PAGES) await checkPage(t, server.resolvedUrls.local[0], name);
});

test("from disk, one classic script and one element are enough, and two languages share a page", async (t) => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="${STRICT_POLICY["Content-Security-Policy"]}">`;
  const script = (language) => `<script src="${DIST}/${language}.classic.js"></script>`;
  writeFiles(app, {
    "one.html": html(policy + script("is") + TREE),
    "two.html": html(`${script("is")}${TREE}<kvisl-tree word="Haustür" lang="de"></kvisl-tree>${script("de")}`),
  });
  const { page, problems } = await openPage(t, browser, pathToFileURL(join(app, "one.html")).href);
  await drawn(page, "þörf");
  assert.equal(await page.evaluate(async () => (await globalThis.Kvisl.load()).leaves("fótbolti").length), 2);

  await page.goto(pathToFileURL(join(app, "two.html")).href);
  await Promise.all([drawn(page, "þörf"), drawn(page, "tür")]);
  assert.match(await page.evaluate(async () => (await globalThis.Kvisl.de.load()).modelId), /^de/);
  assert.deepEqual(problems, []);
});

async function blankPage(t, headers = STRICT_POLICY) {
  writeFiles(app, { "blank.html": html("") });
  const server = await startServer(app, { headers });
  t.after(server.close);
  return (await openPage(t, browser, `${server.url}blank.html`)).page;
}

/** The head of a word, or the message that the load failed with. */
const tryLoad = (page) =>
  page.evaluate(async (path) => {
    const { load } = await import(path);
    return load().then(
      (is) => is.split("raforkuþörf").parts[1].text,
      ({ message }) => message,
    );
  }, `/${DIST}/is.js`);

test("a classic worker can import the classic script", async (t) => {
  writeFiles(app, {
    "classic-worker.js": `importScripts("${DIST}/de.classic.js"); Kvisl.load().then((de) => postMessage(de.modelId));`,
  });
  const page = await blankPage(t);
  await page.evaluate(() => (new Worker("classic-worker.js").onmessage = ({ data }) => (globalThis.answer = data)));
  assert.match(await answerOf(page), /^de/);
});

test("a load that failed offline says so, and works when it is retried", async (t) => {
  const page = await blankPage(t);
  await page.route("**/is.wasm", (route) => route.abort("internetdisconnected"), { times: 1 });
  assert.match(await tryLoad(page), /is\.wasm could not be fetched/);
  assert.equal(await tryLoad(page), "þörf");
});

test("a policy that forbids wasm is named as the cause", async (t) => {
  const page = await blankPage(t, { "Content-Security-Policy": "default-src 'self'" });
  assert.match(await tryLoad(page), /Content Security policy.*wasm-unsafe-eval/is);
});

test("a browser with wasm turned off gets a clear message", async (t) => {
  const page = await blankPage(t);
  await page.evaluate(() => delete globalThis.WebAssembly);
  assert.match(await tryLoad(page), /needs WebAssembly with SIMD/);
});
