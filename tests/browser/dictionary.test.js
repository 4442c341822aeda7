// A dictionary's answers, in a folder that is opened from disk.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { built, contentsOf, fillerRows, itemsOf } from "../package/dictionary-support.js";
import { launchChromium, openPage } from "../support/browser.js";
import { writeFiles } from "../support/scratch.js";
import { assertAccessible, assertFitsWidth, isInView, MARKUP, phone, SITE, treeOf } from "./support.js";

const SAMPLE = join(SITE, "dictionary");
const PHONE = phone(320, 640);
const rows = (...headwords) => headwords.map((headword) => `${headword}\tsense of ${headword}\n`).join("");

const browser = await launchChromium();
after(() => browser.close());

async function open(t, folder, options) {
  const { page, problems } = await openPage(t, browser, "about:blank", options);
  t.after(() => assert.deepEqual(problems, []));
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(join(folder, "index.html")).href);
  await page.getByRole("article").waitFor();
  const texts = (selector) => page.locator(selector).allTextContents();

  /** Gives the headings of the answer. */
  async function search(word) {
    await page.getByRole("searchbox").fill(word);
    await page.locator('#answer[aria-busy="false"]').waitFor({ state: "attached" });
    return (await texts("article h2")).map((text) => text.replaceAll("\u00ad", ""));
  }
  return { page, requests, search, texts };
}

test("the sample answers by entry, headword, head and parts", async (t) => {
  const { page, search, texts } = await open(t, SAMPLE);
  await search("Eldfjall");
  assert.deepEqual(await treeOf(page, "eldfjall"), ["eldfjall", ".eld", ".fjall"]);
  assert.deepEqual(await texts(".senses li"), ["volcano"]);
  assert.ok((await texts("#index a")).includes("eldgos"));
  await page.getByRole("tree").getByRole("link", { name: "eldur" }).click();
  await page.getByRole("heading", { name: "eldur", exact: true }).waitFor();
  assert.ok((await texts("article .words a")).includes("eldfjall"));

  await search("fé");
  assert.deepEqual(await texts("article .words a"), []);
  await search("bókasafninu");
  assert.deepEqual(await texts(".senses li"), ["library"]);
  await search("skólabókasafnið");
  assert.deepEqual(await texts("dt"), ["bókasafn", "skóli"]);
  assert.match((await texts("#status"))[0], /built from words that are/);
  await assertAccessible(page);
  await search("fótboltaleikur");
  assert.deepEqual(await texts("dt"), ["fótbolti"]);
  await search("köttur");
  assert.deepEqual(await texts("#status, article"), ["“köttur” is not listed."]);
});

test("a look-up loads only the files that it needs, and every word is in one", async (t) => {
  const folder = built(t, rows("hestur", "þörf") + fillerRows());
  const { search, requests } = await open(t, folder);
  assert.deepEqual(await search("hestinum"), ["hestur"]);
  const { entries } = contentsOf(folder);
  const loaded = requests.filter((url) => url.includes("/entries/"));
  assert.ok(entries.length > 20 && loaded.length <= 5, `${loaded.length} of ${entries.length}`);

  for (const shard of entries) {
    const inShard = itemsOf(folder, shard);
    for (const [headword] of [inShard[0], inShard.at(-1)]) assert.deepEqual(await search(headword), [headword]);
  }
});

test("every listed reading is shown, likeliest first, with its grammar", async (t) => {
  const table = rows("er", "vera", "banka", "banki", "mörk", "mark", "björn", "Björn");
  const { page, search, texts } = await open(t, built(t, table));
  assert.deepEqual(await search("er"), ["vera", "er"]);
  assert.deepEqual(await texts("#status"), ["“er” can be read in more than one way: vera, er"]);
  const [verb, conjunction] = await texts("article > .grammar");
  assert.match(verb, /^verb · .*singular present/);
  assert.equal(conjunction, "conjunction");
  await assertAccessible(page);
  assert.deepEqual(await search("banka"), ["banki", "banka"]);
  assert.deepEqual(await search("mörk"), ["mark", "mörk"]);
  assert.deepEqual(await search("björn"), ["björn", "Björn"]);
});

test("a part is not given another word's meaning", async (t) => {
  const { search, texts } = await open(t, built(t, rows("berja", "saft", "hestur")));
  for (const [word, listed] of [
    ["berjasaft", "saft"],
    ["xyzzyhestur", "hestur"],
  ]) {
    await search(word);
    assert.deepEqual(await texts("#status, dt"), [`“${word}” is not listed, but some of its parts are.`, listed]);
  }
  const german = await open(t, built(t, rows("weg", "Rand", "haus", "Kinder"), "--lang", "de"));
  await german.search("Wegrand");
  assert.deepEqual(await german.texts("dt"), ["Rand"]);
  await german.search("Kinderhaus");
  assert.deepEqual(await german.texts("dt"), ["haus", "Kinder"]);
});

test("a misspelling of a listed word gets that word, and not what its parts seem to mean", async (t) => {
  const { page, search, texts } = await open(t, built(t, rows("eldur", "neita", "eldsneyti", "hús")));
  await search("eldsneiti");
  assert.deepEqual(await texts("dt"), []);
  await page.getByText("Did you mean eldsneyti?").waitFor();
  assert.deepEqual(await texts(".senses li"), ["sense of eldsneyti"]);
  await search("eldsneitinu");
  await page.getByText("Did you mean eldsneytinu?").waitFor();
  assert.deepEqual(await texts(".senses li"), ["sense of eldsneyti"]);
});

test("a listed word is found however it is typed, also one that no model knows", async (t) => {
  const table = rows("schon", "schön", "überall", "einigermaßen", "Qwößtü", "E-Mail", "z. B.", "Eisenbahn");
  const german = await open(t, built(t, table, "--lang", "de"));
  for (const [typed, headword] of Object.entries({
    schoen: "schön",
    schon: "schon",
    ueberall: "überall",
    uberall: "überall",
    EINIGERMASSEN: "einigermaßen",
    qwoesstue: "Qwößtü",
    "„Qwößtue“!": "Qwößtü",
    email: "E-Mail",
    "z.B.": "z. B.",
  })) {
    assert.deepEqual(await german.search(typed), [headword], typed);
  }
  await german.search("Eisenban");
  assert.deepEqual(await german.texts(".alike a"), ["Eisenbahn"]);

  const { search, texts } = await open(t, built(t, rows("hestur", "þörf", "salur", "sál", "C", "C++")));
  for (const [typed, headword] of Object.entries({
    "hestur,": "hestur",
    "(hesti)": "hestur",
    thorf: "þörf",
    "C++": "C++",
  })) {
    assert.deepEqual(await search(typed), [headword], typed);
  }
  assert.deepEqual([await search("sal"), await texts(".alike a")], [["salur"], ["sál"]]);
});

test("a definition keeps its lines, indents and quotes, also under a compound", async (t) => {
  const definition = "house\n    a building\n    a home";
  const { page, search } = await open(t, built(t, `hús\t"${definition}"\nhundur\t"dog"\n`), PHONE);
  await search("hús");
  assert.deepEqual(await page.locator(".senses li").allInnerTexts(), [definition]);
  await search("hundahús");
  assert.deepEqual(await page.locator("dd li").allInnerTexts(), [definition, '"dog"']);
  await assertFitsWidth(page);
});

test("the list of headwords is in the language's own order", async (t) => {
  const ordered = ["bara", "barn", "bára", "tún", "Vík", "þörf", "æfa", "ör"];
  const { texts } = await open(t, built(t, rows(...[...ordered].reverse())));
  assert.deepEqual(await texts("#index a"), ordered);
});

test("the list of headwords opens at the one that was meant", async (t) => {
  const folder = built(t, rows("Mädchen") + fillerRows(), "--lang", "de");
  const { search, texts } = await open(t, folder);
  await search("Maedchen");
  assert.equal((await texts("#index a"))[0], "Mädchen");
});

test("on a phone, the meaning of a compound's head is in view", async (t) => {
  const { page, search } = await open(t, SAMPLE, PHONE);
  await search("skólabókasafnið");
  assert.ok(await isInView(page.getByText("library")));
});

test("the list of headwords goes on from one file into the next", async (t) => {
  const headwords = Array.from({ length: 600 }, (_, index) => `${"ö".repeat(200)}${1000 + index}`);
  const folder = built(t, rows(...headwords));
  const { index } = contentsOf(folder);
  const last = itemsOf(folder, index[0]).length - 1;
  const { search, texts } = await open(t, folder);
  await search(headwords[last]);
  assert.ok(index.length > 1);
  assert.deepEqual(await texts("#index a"), headwords.slice(last, last + 14));
});

test("a word with many compounds shows the rest when asked", async (t) => {
  const compounds = Array.from({ length: 45 }, (_, index) => `${index + 10}-hús`);
  const { page, search, texts } = await open(t, built(t, rows("hús", ...compounds)), PHONE);
  await search("hús");
  await page.getByText("15 more").tap();
  await page.getByRole("article").getByRole("link", { name: "54-hús" }).waitFor();
  assert.deepEqual(await texts("article .words a"), compounds);
});

test("Back goes through the typed searches, a word at a time", async (t) => {
  const { page, search } = await open(t, SAMPLE);
  const box = page.getByRole("searchbox");
  // A pause between two letters would end a search.
  await page.evaluate(() => Object.defineProperty(Event.prototype, "timeStamp", { value: 0 }));
  await box.pressSequentially("hús");
  await box.press("Enter");
  for (let letters = 3; letters > 0; letters--) await box.press("Backspace");
  await box.pressSequentially("bók");
  await search("foss");

  for (const word of ["bók", "hús"]) {
    await page.goBack();
    await page.getByRole("heading", { name: word, exact: true }).waitFor();
    assert.equal(await box.inputValue(), word);
  }
  await page.goBack();
  await page.getByText("Look up any form of a word").waitFor();
  await page.goForward();
  await page.getByRole("heading", { name: "hús", exact: true }).waitFor();
});

test("an owner's German words get a German interface and the owner's styles, and their markup stays text", async (t) => {
  const table = `Haus\thouse\nTür\t${MARKUP}</script>\n__proto__\tno word\n`;
  const folder = built(t, table, "--lang", "de", "--locale", "de", "--title", `${MARKUP}$&`);
  assert.match(readFileSync(join(folder, "licenses.txt"), "utf8"), /Attribution-ShareAlike 4\.0/);
  writeFiles(folder, { "custom.css": "h1 { font-size: 20px }" });
  const { page, search, texts } = await open(t, folder, { colorScheme: "dark", ...PHONE });
  assert.equal(await page.locator("h1").evaluate((title) => getComputedStyle(title).fontSize), "20px");
  assert.deepEqual(await texts("h1"), [`${MARKUP}$&`]);
  await search("Häusern");
  assert.deepEqual(await texts("article > .grammar"), ["Substantiv · Dativ Plural Neutrum"]);
  await search("Haustüren");
  assert.deepEqual(await texts("dd"), [`${MARKUP}</script>`, "house"]);
  await treeOf(page, "Haustüren");
  await assertAccessible(page);
  await assertFitsWidth(page);
  await page.goto(`${page.url().split("#")[0]}#${MARKUP}$&%`);
  await page.getByText(`„${MARKUP}$&%“ ist nicht verzeichnet.`).waitFor();
  assert.equal(await page.locator("img").count(), 0);
});
