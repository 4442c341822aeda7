// The page and the package against the oldest browsers that the docs claim.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { transform } from "esbuild";
import { BROWSER_TARGETS, OLDEST_BROWSERS } from "../../scripts/browsers.js";
import { filesIn, ROOT } from "../../scripts/system.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";
import { newerInScripts, newerInStyles } from "./newer-features.js";
import { treeOf } from "./support.js";
import { OPENING, visit } from "./visitor.js";

const read = (file) => readFileSync(join(ROOT, file), "utf8");
const PUBLISHED = [...filesIn("site/assets"), "site/service-worker.js", ...filesIn("dist")];
const SCRIPTS = PUBLISHED.filter((file) => /(?<!node|inline|classic)\.js$/.test(file));
const SHEETS = [...filesIn("www").filter((file) => file.endsWith(".css")), "js/element/styles.ts"];

const SOURCES = ["js", "www"].flatMap(filesIn).filter((file) => file.endsWith(".ts"));
const BINDINGS = filesIn("build/wasm").filter((file) => file.endsWith(".js"));
/** A browser that lacks these loses only polish, or the code asks for them first. */
const DISPENSABLE = [
  "dispose",
  "field-sizing",
  "forced-color-adjust",
  "overflow-anchor",
  "print-color-adjust",
  "scrollbar-width",
  "text-wrap",
  "-webkit-tap-highlight-color",
];

const needed = (features) => features.filter((feature) => !DISPENSABLE.includes(feature));

/** Leaves out what is under `@supports`, and a declaration that follows another of its property. */
function unguarded(css) {
  return css
    .replace(/\/\*.*?\*\//gs, "")
    .replace(/@supports[^{]*\{([^{}]*\{[^{}]*\})*\s*\}/g, "")
    .replace(/(\s([a-z][a-z-]*):[^;{}]*;)\s*\2:[^;{}]*;/g, "$1");
}

test("the docs state the browsers that are checked", () => {
  const browsers = Object.entries(OLDEST_BROWSERS).map((browser) => browser.join(" "));
  assert.ok(read("docs/install.md").includes(browsers.join(", ")));
});

test("the checks know a newer feature when they see one", (t) => {
  const sheet =
    "@container (width > 0) { a:has(b) { color: light-dark(red, tan); translate: 1dvh; grid-template-rows: subgrid; } }";
  assert.deepEqual(newerInStyles(sheet), [
    "@container",
    ":has",
    "light-dark()",
    "translate",
    "dvh",
    "grid-template-rows: subgrid",
  ]);

  const script = `[1].findLast(Boolean); [1].at(0); new Set().keys().map(String); structuredClone(Promise.withResolvers);
    new Intl.Segmenter(); AbortSignal.any([]); document.querySelector("a")?.ariaLabel;`;
  const folder = writeFiles(scratchFolder(t), { "new.ts": script });
  const newer = ["findLast", "map", "structuredClone", "withResolvers", "Segmenter", "any", "ariaLabel"];
  assert.deepEqual(newerInScripts([join(folder, "new.ts")]), newer);
});

test("no style sheet needs a newer browser", async () => {
  assert.deepEqual(needed(newerInStyles(unguarded(SHEETS.map(read).join("\n")))), []);
  // The page's sheets are lowered by the build, and the element's is not.
  const { code } = await transform(read("js/element/styles.ts"), { loader: "ts", format: "esm" });
  const { STYLES } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  const [lowered, plain] = await Promise.all(
    [BROWSER_TARGETS, "esnext"].map((target) => transform(STYLES, { loader: "css", target })),
  );
  assert.equal(lowered.code, plain.code);
});

test("no script needs a newer browser", async () => {
  assert.ok(SCRIPTS.length > 10);
  // esbuild counts these as missing until a browser knows every property of the latest Unicode.
  const supported = { "regexp-unicode-property-escapes": true };
  for (const file of SCRIPTS) {
    const [lowered, plain] = await Promise.all(
      [BROWSER_TARGETS, "esnext"].map((target) => transform(read(file), { target, supported })),
    );
    assert.ok(lowered.code === plain.code, `${file} has syntax that is too new`);
  }
  assert.deepEqual(needed(newerInScripts([...SOURCES, ...BINDINGS].map((file) => join(ROOT, file)))), []);
});

test("the tree has branches in a browser that knows no newer colour function", async (t) => {
  const prepare = (page) =>
    page.route(/\.(css|js)$/, async (route) => {
      const response = await route.fetch();
      await route.fulfill({
        response,
        body: (await response.text()).replace(/light-dark\(|color-mix\(/g, "unknown-$&"),
      });
    });
  const { page } = await visit(t, "", { prepare, serviceWorkers: "block" });
  await treeOf(page, OPENING);
  const stroke = () =>
    page
      .locator("#tree path")
      .first()
      .evaluate((path) => getComputedStyle(path).stroke);
  assert.match(await stroke(), /^rgb/);
  await page.locator("#tree").evaluate((tree) => tree.style.setProperty("--kvisl-branch", "initial"));
  assert.match(await stroke(), /^rgb/);
});
