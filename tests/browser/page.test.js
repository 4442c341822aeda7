// The demo page's box, switch, address and interface.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LANGUAGES, languagesWith } from "../../scripts/languages.js";
import { assertAccessible, assertFitsWidth, MARKUP, offlineReady, partNamed, phone, treeOf } from "./support.js";
import { CLIPBOARD, copied, OPENING, visit } from "./visitor.js";

const LONG_WORD = "vegavinnuverkfærageymsluskúrslykill";
const TEXT = "Við spilum fótbolta og förum svo á bókasafnið.";

test("a typed word is drawn and collapses, and no request tells of it", async (t) => {
  const { page, server } = await visit(t);
  await treeOf(page, OPENING);
  await offlineReady(page);
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));

  await page.keyboard.type("raforkuþörf");
  assert.deepEqual(await treeOf(page, "raforkuþörf"), ["raforkuþörf", ".raforku", "..raf", "..orku", ".þörf"]);
  assert.equal(await partNamed(page, "orku").locator(".headword").textContent(), "orka");
  const branches = page.locator("kvisl-tree path");
  const lengths = await branches.evaluateAll((paths) => paths.map((path) => path.getTotalLength() > 20));
  assert.deepEqual(lengths, [true, true, true, true]);

  await partNamed(page, "raforku").locator(".text").click();
  assert.deepEqual(await treeOf(page, "raforkuþörf"), ["raforkuþörf", ".raforku", ".þörf"]);
  assert.equal(await branches.count(), 2);
  await page.waitForURL(`${server.url}#${encodeURIComponent("raforkuþörf")}`);
  // Only the site's own files, by their plain names.
  for (const url of requests) assert.ok(url.startsWith(server.url), url);
  for (const path of server.requests) assert.ok(/^[\w/.-]+$/.test(path) && !path.includes("rafork"), path);
});

test("the switch splits German, and the link opens the same word without telling the server", async (t) => {
  const { page, box, server, languages } = await visit(t, "", CLIPBOARD);
  await box.fill("Berufserfahrung");
  await languages.selectOption("German");
  await partNamed(page, "Berufs").waitFor();
  assert.equal(await partNamed(page, "Berufs").locator(".link").textContent(), "s");
  assert.equal(await copied(page, "Copy link"), `${server.url}#de/Berufserfahrung`);

  const shared = await visit(t, "#de/Berufserfahrung");
  assert.deepEqual(await treeOf(shared.page, "Berufserfahrung"), ["Berufserfahrung", ".Berufs", ".erfahrung"]);
  assert.equal(await shared.languages.inputValue(), "de");
  assert.ok(!shared.server.requests.some((path) => path.includes("Beruf")));
});

test("every language is in a switch that fits a phone, with its name, its examples and its address", async (t) => {
  const { page, languages } = await visit(t, "", { locale: "is", ...phone(320, 568) });
  assert.deepEqual(
    await languages.getByRole("option").allTextContents(),
    LANGUAGES.filter(({ splitter, parser }) => splitter ?? parser).map(({ names }) => names.is ?? names.en),
  );
  for (const { tag, examples, speller, default: isDefault } of languagesWith("splitter")) {
    await languages.selectOption(tag);
    await treeOf(page, examples.words[0]);
    await page.waitForURL((url) => url.hash === (isDefault ? "" : `#${tag}/`));
    assert.deepEqual(await page.locator("#examples [lang]").allTextContents(), examples.words.slice(1));
    assert.equal(await page.locator("#check-spelling").isVisible(), Boolean(speller));
    await assertFitsWidth(page);
  }
});

test("the word's language is remembered, and a link still has its own", async (t) => {
  const { page, server, languages } = await visit(t);
  await languages.selectOption("German");
  await treeOf(page, "Hochspannungsnetzgerät");
  const later = await page.context().newPage();
  await later.goto(server.url);
  await treeOf(later, "Hochspannungsnetzgerät");
  await later.goto(`${server.url}#fótbolti`);
  assert.deepEqual(await treeOf(later, "fótbolti"), ["fótbolti", ".fót", ".bolti"]);
});

test("switching the language drops an example, but not the same word when it was typed", async (t) => {
  const { page, box, languages } = await visit(t);
  await page.getByRole("button", { name: "heimsenda" }).click();
  await languages.selectOption("German");
  assert.equal(await box.inputValue(), "");
  await box.fill("Staubecken");
  await languages.selectOption("Icelandic");
  assert.equal(await box.inputValue(), "Staubecken");
});

test("markup stays text, typed or in the URL", async (t) => {
  const { page, box, server } = await visit(t, `#${MARKUP}`);
  const assertShown = async (text) => {
    await page.locator("#passage-text", { hasText: text }).waitFor();
    assert.equal(await box.inputValue(), text);
    assert.equal(await page.locator("img").count(), 0);
  };
  await assertShown(MARKUP);
  await box.fill(`fótbolti ${MARKUP}`);
  await assertShown(`fótbolti ${MARKUP}`);
  await page.goto(`${server.url}#de/${encodeURIComponent(MARKUP)}`);
  await page.locator('#passage-text[lang="de"]').waitFor();
  await assertShown(MARKUP);
});

test("odd strings break nothing", async (t) => {
  const { page, box } = await visit(t, "#%E0%A4%A", { ...CLIPBOARD, viewport: { width: 360, height: 700 } });
  await page.getByRole("tree").waitFor();
  const odd = [
    "\ud800",
    "fót\udc00bolti",
    "👩‍👩‍👧",
    "שלום",
    "\u202efótbolti",
    "%",
    "#/",
    "de/x",
    "__proto__",
    "-",
    "\u00ad",
    "\0",
    "İİ",
  ];
  for (const text of [
    ...odd,
    "a".repeat(256),
    "a-".repeat(128),
    "https://example.com/".repeat(12),
    `${"a".repeat(900)} b`,
  ]) {
    // As JSON, since a lone surrogate would not survive the way to the browser.
    await box.evaluate((element, json) => {
      element.value = JSON.parse(json);
      element.dispatchEvent(new Event("input"));
    }, JSON.stringify(text));
    await page.evaluate(() => new Promise(requestAnimationFrame));
    if (await page.getByText("Copy link").isVisible()) await page.getByText("Copy link").click();
    await assertFitsWidth(page);
  }
  await box.fill("a".repeat(257));
  await page.getByText("That is too long to be a word.").waitFor();
  const decomposed = "FÓTBOLTI".normalize("NFD");
  await box.fill(` „${decomposed}“\n`);
  await partNamed(page, "BOLTI").waitFor();
  assert.equal(await page.locator("kvisl-tree").evaluate((element) => element.tree.text), decomposed);
});

test("the interface follows the system, and remembers another choice", async (t) => {
  const { page } = await visit(t, "#fótbolti", { locale: "is-IS", colorScheme: "dark" });
  const isDark = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor.match(/\d+/)[0] < 64);
  await page.getByRole("treeitem", { name: "fót fótur nafnorð" }).waitFor();
  assert.ok(await isDark());
  await page.getByRole("button", { name: "Dökkt útlit" }).click();
  await page.getByRole("button", { name: "English" }).click();
  await page.getByRole("treeitem", { name: "fót fótur noun" }).waitFor();
  await page.reload();
  await page.getByRole("heading", { name: "See how a word is built" }).waitFor();
  assert.ok(!(await isDark()));
});

test("switching the interface's language translates the notes, and leaves a collapsed part collapsed", async (t) => {
  const { page } = await visit(t, "#raforkuþörf");
  await page.getByRole("button", { name: "Check spelling" }).click();
  await page.getByText("No likelier spelling was found.").waitFor();
  await partNamed(page, "raforku").locator(".joint").click();
  await page.getByRole("button", { name: "Íslenska" }).click();
  await page.getByRole("treeitem", { name: "þörf þörf nafnorð" }).waitFor();
  assert.equal(await page.locator("#answer").textContent(), "Enginn líklegri ritháttur fannst.");
  assert.deepEqual(await treeOf(page, "raforkuþörf"), ["raforkuþörf", ".raforku", ".þörf"]);
});

test("a saved theme is there before the page's script, and dark prints in dark ink", async (t) => {
  const { page, server } = await visit(t, "", { serviceWorkers: "block", isTroubled: true });
  const red = (property) =>
    page.evaluate((property) => Number(getComputedStyle(document.body)[property].match(/\d+/)[0]), property);
  await page.getByRole("button", { name: "Dark theme" }).click();
  server.fail(/main-/, "drop");
  await page.reload();
  assert.ok((await red("backgroundColor")) < 64 && (await red("color")) > 192);
  await page.emulateMedia({ media: "print" });
  assert.ok((await red("color")) < 64);
});

test("a word of seven parts is readable at 360 px", async (t) => {
  const { page } = await visit(t, `#${LONG_WORD}`, { viewport: { width: 360, height: 700 } });
  assert.equal((await treeOf(page, LONG_WORD)).length, 13);
  await assertFitsWidth(page);
  for (const text of await page.locator(".text").all()) {
    const { x, width } = await text.boundingBox();
    assert.ok(x >= 0 && x + width <= 360);
    assert.ok((await text.evaluate((element) => parseFloat(getComputedStyle(element).fontSize))) >= 16);
  }
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.locator('[data-layout="fan"]').waitFor();
});

for (const [colorScheme, locale, width] of [
  ["light", "en", 1280],
  ["dark", "is", 360],
]) {
  test(`axe finds nothing: ${colorScheme}, ${locale}, ${width} px`, async (t) => {
    const { page, box } = await visit(t, "", { colorScheme, locale, viewport: { width, height: 800 } });
    await box.fill(`heimsenda. ${TEXT.repeat(9)}`);
    await treeOf(page, "heimsenda");
    await assertAccessible(page);
    await box.fill(LONG_WORD);
    await partNamed(page, "lykill").waitFor();
    await assertAccessible(page);
  });
}
