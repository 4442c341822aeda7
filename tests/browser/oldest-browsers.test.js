// The page and the package against the oldest browsers that the docs claim.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { transform } from "esbuild";
import { BROWSER_TARGETS, OLDEST_BROWSERS } from "../../scripts/browsers.js";
import { filesIn, ROOT } from "../../scripts/system.js";
import { NEWER_CSS, NEWER_SCRIPT } from "./newer-features.js";
import { treeOf } from "./support.js";
import { OPENING, visit } from "./visitor.js";

const read = (file) => readFileSync(join(ROOT, file), "utf8");
const PUBLISHED = [...filesIn("site/assets"), "site/service-worker.js", ...filesIn("dist")];
const SCRIPTS = PUBLISHED.filter((file) => /(?<!node|inline|classic)\.js$/.test(file));
const SHEETS = [...filesIn("www").filter((file) => file.endsWith(".css")), "js/element/styles.ts"];

const found = (patterns, text) => patterns.flatMap((pattern) => pattern.exec(text)?.[0] ?? []);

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

test("no style sheet needs a newer browser", async () => {
  for (const file of SHEETS) {
    assert.deepEqual(found(NEWER_CSS, unguarded(read(file))), [], file);
  }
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
    assert.deepEqual(found(NEWER_SCRIPT, plain.code), [], file);
  }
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
