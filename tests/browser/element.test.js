// <kvisl-tree> on a site of someone else's, from the files that the package ships.

import assert from "node:assert/strict";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { build } from "esbuild";
import { languagesWith } from "../../scripts/languages.js";
import { ROOT } from "../../scripts/system.js";
import { launchChromium, openPage, STRICT_POLICY } from "../support/browser.js";
import { scratchFolder } from "../support/scratch.js";
import { startServer } from "../support/server.js";
import { assertAccessible, MARKUP, partNamed, treeOf } from "./support.js";

const MODULE = '<script type="module" src="dist/element.js"></script>';
const WORD = "raforkuþörf";
const browser = await launchChromium();
after(() => browser.close());

async function site(t, body, { scripts = MODULE, files = {}, context } = {}) {
  const folder = scratchFolder(t);
  symlinkSync(join(ROOT, "dist"), join(folder, "dist"));
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>A site</title><main><h1>Words</h1>${body}</main>${scripts}`;
  for (const [name, text] of Object.entries({ "index.html": html, ...files })) writeFileSync(join(folder, name), text);
  const server = await startServer(folder, { headers: STRICT_POLICY });
  t.after(server.close);
  const { page, problems } = await openPage(t, browser, server.url, context);
  return { page, problems, server, element: page.locator("kvisl-tree").first() };
}

test("it draws its word, follows its attributes, and downloads only the languages that it meets", async (t) => {
  const { page, element, server, problems } = await site(t, '<kvisl-tree word="fótbolti" lang="is"></kvisl-tree>');
  assert.deepEqual(await treeOf(page, "fótbolti"), ["fótbolti", ".fót", ".bolti"]);
  assert.ok(!server.requests.some((path) => path.includes("/de.")));
  await assertAccessible(page);
  await element.evaluate((tree) => Object.assign(tree, { lang: "de-CH", word: "Haustür" }));
  assert.deepEqual(await treeOf(page, "Haustür"), ["Haustür", ".Haus", ".tür"]);
  await element.evaluate((tree, word) => (tree.word = word), MARKUP);
  assert.deepEqual(await treeOf(page, MARKUP), [MARKUP]);
  assert.equal(await page.locator("img").count(), 0);
  assert.deepEqual(problems, []);
});

test("the word's grammar is said in words, in the site's language", async (t) => {
  const { page, element } = await site(t, '<kvisl-tree word="heilsuna" lang="is"></kvisl-tree>');
  const grammarOf = async (word) => {
    await element.evaluate((tree, word) => (tree.word = word), word);
    await treeOf(page, word);
    return page.locator(".grammar").allTextContents();
  };
  assert.deepEqual(await grammarOf("heilsuna"), ["accusative singular feminine definite"]);
  assert.deepEqual(await grammarOf("útgáfu"), ["accusative/dative/genitive singular feminine indefinite"]);
  assert.deepEqual(await grammarOf("hesta"), ["accusative/genitive plural masculine indefinite"]);
  assert.deepEqual(await grammarOf("og"), []);
  await element.evaluate((tree) => tree.setAttribute("locale", "is"));
  assert.deepEqual(await grammarOf("hestinum"), ["þágufall eintala karlkyn ákveðið"]);
});

test("the keys of a tree view move, collapse and choose", async (t) => {
  const { page } = await site(t, `<kvisl-tree word="${WORD}"></kvisl-tree><a href="#">After</a>`);
  await treeOf(page, WORD);
  await page.evaluate(() => {
    window.chosen = [];
    document.addEventListener("kvisl-choose", (event) => window.chosen.push(event.detail.part.lemma));
  });
  const steps =
    "Tab:raforkuþörf:5 ArrowRight:raforku:5 ArrowLeft:raforku:3 ArrowDown:þörf:3 ArrowUp:raforku:3 Space:raforku:5 End:þörf:5 ArrowUp:orku:5 Enter:orku:5 ArrowLeft:raforku:5 Home:raforkuþörf:5 ArrowLeft:raforkuþörf:1";
  for (const [key, focused, count] of steps.split(" ").map((step) => step.split(":"))) {
    await page.keyboard.press(key);
    assert.equal(await page.locator(".label:focus > .text").textContent(), focused, key);
    assert.equal(await page.getByRole("treeitem").count(), Number(count), key);
  }
  assert.deepEqual(await page.evaluate(() => window.chosen), ["orka"]);
  await page.keyboard.press("Space");
  await page.keyboard.press("Tab");
  assert.equal(await page.locator(":focus").textContent(), "After");
});

test("a listener can take over a click, but the ring always collapses", async (t) => {
  const { page, element } = await site(t, `<kvisl-tree word="${WORD}"></kvisl-tree>`);
  await element.evaluate((tree) => tree.addEventListener("kvisl-choose", (event) => event.preventDefault()));
  await partNamed(page, "raforku").locator(".text").click();
  assert.equal((await treeOf(page, WORD)).length, 5);
  await partNamed(page, "raforku").locator(".joint").click();
  assert.equal((await treeOf(page, WORD)).length, 3);
});

test("selecting a part's letters or its headword leaves it open", async (t) => {
  const { page } = await site(t, `<kvisl-tree word="${WORD}"></kvisl-tree>`);
  const selected = () => page.evaluate(() => getSelection().toString());
  await partNamed(page, "raforku").locator(".headword").dblclick();
  assert.equal((await selected()).trim(), "raforka");
  const { x, y, width, height } = await partNamed(page, "raforku").locator(".text").boundingBox();
  await page.mouse.move(x + 1, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width - 1, y + height / 2, { steps: 3 });
  await page.mouse.up();
  assert.equal(await selected(), "raforku");
  assert.equal((await treeOf(page, WORD)).length, 5);
});

test("on a touch screen, a leaf's link is as large as a fingertip in both layouts", async (t) => {
  const context = { viewport: { width: 390, height: 800 }, isMobile: true, hasTouch: true };
  const { page, element } = await site(t, '<kvisl-tree href="#{lemma}"></kvisl-tree>', { context });
  for (const [word, layout] of [
    [WORD, "fan"],
    ["vegavinnuverkfærageymsluskúrslykill", "outline"],
  ]) {
    await element.evaluate((tree, word) => (tree.word = word), word);
    await treeOf(page, word);
    assert.equal(await page.locator(".tree").getAttribute("data-layout"), layout);
    const links = await page.locator(".label:not([aria-expanded]) a").all();
    assert.ok(links.length >= 3);
    for (const link of links) {
      const { width, height } = await link.boundingBox();
      assert.ok(width >= 44 && height >= 44, `${width} × ${height}`);
    }
  }
});

test("headwords link through the template, escaped, but for those that the site lacks", async (t) => {
  const { page, element } = await site(
    t,
    `<kvisl-tree word="${WORD}" href="#/orð/{lemma}" missing="raf, ${WORD}"></kvisl-tree>`,
  );
  const hrefs = () => page.getByRole("link").evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  await treeOf(page, WORD);
  assert.deepEqual(await hrefs(), ["#/orð/raforka", "#/orð/orka", "#/orð/%C3%BE%C3%B6rf"]);
  await assertAccessible(page);
  await element.evaluate((tree) => void (tree.hasEntry = (lemma) => lemma === "orka"));
  assert.deepEqual(await hrefs(), ["#/orð/orka"]);
  await partNamed(page, "orku").press("Enter");
  await page.waitForURL(/\/orka$/);

  await element.evaluate((tree) => {
    tree.setAttribute("href", "{lemma}");
    Object.assign(tree, { hasEntry: undefined, word: 'javascript:a("$&/?#")' });
  });
  assert.deepEqual(await hrefs(), ["javascript%3Aa(%22%24%26%2F%3F%23%22)"]);
  await element.evaluate((tree) => (tree.word = ".."));
  assert.deepEqual(await hrefs(), []);
});

test("CSS variables theme it, and doubt is dashed and named", async (t) => {
  const { page, element } = await site(t, '<kvisl-tree word="fótbolti" locale="de"></kvisl-tree>');
  await treeOf(page, "fótbolti");
  const pen = () =>
    page
      .locator("path")
      .first()
      .evaluate((path) => [getComputedStyle(path).stroke, getComputedStyle(path).strokeDasharray]);
  await element.evaluate((tree) => tree.style.setProperty("--kvisl-branch", "rgb(1, 2, 3)"));
  assert.deepEqual(await pen(), ["rgb(1, 2, 3)", "none"]);
  await element.evaluate((tree) => (tree.tree = { ...tree.tree, confidence: 0.625 }));
  assert.notEqual((await pen())[1], "none");
  assert.equal(await page.locator(".doubt").textContent(), "62\u00a0% sicher");
  await assert.rejects(
    element.evaluate((tree) => (tree.tree = { text: 1 })),
    /must be a Part/,
  );
});

test("an unknown language leaves the word as text, and says why", async (t) => {
  const { page, element } = await site(t, "<kvisl-tree></kvisl-tree>");
  const message = await element.evaluate((tree) => {
    Object.assign(tree, { lang: "und", word: "portefeuille" });
    return new Promise((resolve) =>
      tree.addEventListener("kvisl-error", (event) => resolve(event.detail.error.message)),
    );
  });
  const known = languagesWith("splitter").map(({ tag }) => `lang="${tag}"`);
  assert.equal(message, `<kvisl-tree> has no splitter for lang="und": give it ${known.join(" or ")}`);
  assert.ok(await page.getByText("portefeuille").isVisible());
});

test("the classic scripts define it together, and keep what was set before them", async (t) => {
  const scripts = ["early.js", "dist/is.classic.js", "dist/de.classic.js"]
    .map((src) => `<script src="${src}"></script>`)
    .join("");
  const files = { "early.js": 'document.querySelector("kvisl-tree").word = "fótbolti";' };
  const { page, problems } = await site(
    t,
    '<kvisl-tree></kvisl-tree><kvisl-tree lang="de" word="Haustür"></kvisl-tree>',
    { scripts, files },
  );
  await treeOf(page, "fótbolti");
  assert.deepEqual(await treeOf(page, "Haustür"), ["fótbolti", ".fót", ".bolti", "Haustür", ".Haus", ".tür"]);
  assert.deepEqual(problems, []);
});

const APPS = {
  "kvisl/element": ['import "kvisl/element";', ["fótbolti", ".fót", ".bolti"]],
  "kvisl/element-core, with the app's own splitter": [
    `import { defineTree } from "kvisl/element-core";
     import { load } from "kvisl/is";
     defineTree({ is: () => load({ keepWhole: ["fótbolti"] }) });`,
    ["fótbolti"],
  ],
};
for (const [name, [contents, expected]] of Object.entries(APPS)) {
  test(`an app can bundle ${name}`, async (t) => {
    const { outputFiles } = await build({ stdin: { contents, resolveDir: ROOT }, bundle: true, write: false });
    const options = { scripts: '<script src="app.js"></script>', files: { "app.js": outputFiles[0].text } };
    const { page } = await site(t, '<kvisl-tree word="fótbolti"></kvisl-tree>', options);
    assert.deepEqual(await treeOf(page, "fótbolti"), expected);
  });
}

test("a server that renders the page can import it", async () => {
  assert.equal(typeof (await import("kvisl/element")).defineTree, "function");
});
