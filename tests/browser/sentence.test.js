// The page's sentence view.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "kvisl/is/parser";
import { assertAccessible, assertFitsWidth, isInView, MARKUP, phone, treeOf } from "./support.js";
import { visit } from "./visitor.js";

const SENTENCE = "Gamli maðurinn keypti nýjan bíl í bænum í gær.";
const tab = (page, name) => page.getByRole("button", { name, exact: true });

test("the chosen word's sentence is parsed on request, and each arc runs from its head to its word", async (t) => {
  const { page, server } = await visit(t, `#Hún kom. ${SENTENCE} Hann fór.`);
  await page.getByRole("button", { name: "keypti" }).click();
  assert.ok(!server.requests.some((path) => path.includes("parser")));
  await tab(page, "Sentence").click();
  await page.locator(".root").waitFor();

  const drawn = await page.locator("#sentence").evaluate((view) => {
    const rows = Array.from(view.querySelectorAll(".word"), (row) => row.getBoundingClientRect());
    const wordAt = (y) => 1 + rows.findIndex(({ top, bottom }) => top < y && y < bottom);
    return Array.from(view.querySelectorAll(".arc"), (arc) => {
      const { top, bottom } = arc.getBoundingClientRect();
      return (arc.matches(".upward") ? [top, bottom] : [bottom, top]).map(wordAt).join(":");
    });
  });
  const words = (await load()).parse(SENTENCE);
  assert.deepEqual(drawn.sort(), words.flatMap(({ head }, index) => (head ? `${index + 1}:${head}` : [])).sort());
  assert.equal(await page.getByRole("textbox").count(), 1);
});

test("a small phone shows nine words, with their relations in the interface's words", async (t) => {
  const { page } = await visit(t, `#${SENTENCE}`, phone(320, 568));
  await tab(page, "Sentence").tap();
  const rows = page.getByRole("listitem");
  assert.match(await rows.nth(1).textContent(), /^maðurinn\s*subject, keypti$/);
  assert.match(await rows.nth(6).textContent(), /^bænum\s*where, when or how/);
  for (const index of [0, 8]) assert.ok(await isInView(rows.nth(index)));
  await assertFitsWidth(page);
  await assertAccessible(page);
  await tab(page, "Íslenska").tap();
  assert.match(await rows.nth(1).textContent(), /frumlag/);
});

test("a corrected word is marked, and a word of the sentence opens into its tree", async (t) => {
  const { page } = await visit(t);
  await tab(page, "a sentence").click();
  const view = page.locator("#sentence");
  assert.equal(await view.locator("del").textContent(), "thjodveginum");
  await view.getByRole("checkbox").uncheck();
  await view.locator("del").waitFor({ state: "detached" });
  await view.getByRole("button", { name: "ferðamennina" }).press("Enter");
  assert.deepEqual(await treeOf(page, "ferðamennina"), ["ferðamennina", ".ferða", ".mennina"]);
});

test("a language with only a parser has its sentences, markup stays text, and a long one is refused", async (t) => {
  const { page, box, languages } = await visit(t);
  const view = page.locator("#sentence");
  await languages.selectOption("English");
  await view.locator("ins", { hasText: "you" }).waitFor();
  await box.fill(MARKUP);
  await view.locator(".word", { hasText: /^img/ }).waitFor();
  assert.equal(await page.locator("img").count(), 0);
  await box.fill("a ".repeat(200));
  await view.getByText("too long").waitFor();
  assert.equal(await view.locator(".word").count(), 0);
});
