// Reading a text on the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, assertFitsWidth, isInView, partNamed, phone, treeOf } from "./support.js";
import { visit } from "./visitor.js";

const SENTENCE = "Við spilum fótbolta og förum svo á bókasafnið.";
const numbered = (count, between) =>
  Array.from({ length: count }, (_, index) => `${SENTENCE} Númer n${index}.`).join(between);

async function read(t, text, options) {
  const { page, box, ...rest } = await visit(t, "", options);
  const frame = page.locator("#passage-text");
  // Typing this much through the protocol would take minutes.
  const paste = async (text) => {
    await box.evaluate((box, text) => Object.assign(box, { value: text }).dispatchEvent(new Event("input")), text);
    await page.waitForFunction((text) => document.getElementById("passage-text").textContent === text, text);
  };
  await paste(text);
  const word = (name) => frame.getByRole("button", { name, exact: true });
  const scrolled = () => frame.evaluate(({ scrollTop }) => scrollTop);
  return { page, frame, paste, word, scrolled, chosen: frame.locator('[aria-pressed="true"]'), ...rest };
}

test("every word opens, with the headword and grammar that it has in its sentence", async (t) => {
  const { page, frame, word } = await read(t, "Hjúkrunarfræðingur horfir á knattspyrnu. Hún á bíl.");
  assert.equal(await frame.getByRole("button").count(), 7);
  await word("horfir").click();
  await page.getByRole("treeitem", { name: /^horfir horfa verb .*present/ }).waitFor();
  await page.keyboard.press("ArrowRight");
  await page.getByRole("treeitem", { name: "á á preposition" }).waitFor();
  await word("á").last().click();
  await page.getByRole("treeitem", { name: /^á eiga verb .*singular/ }).waitFor();
});

test("a form of several cases is shown with the one that its sentence calls for", async (t) => {
  const { page, word } = await read(t, "Hún kemur frá kirkju, en hann talar um kirkju.");
  await word("kirkju").first().click();
  await page.getByRole("treeitem", { name: /^kirkju kirkja noun (?!.*(accusative|genitive)).*dative/ }).waitFor();
  await word("kirkju").last().click();
  await page.getByRole("treeitem", { name: /^kirkju kirkja noun (?!.*(genitive|dative)).*accusative/ }).waitFor();
});

test("a misspelled word of a text gets an offer, which changes the tree and not the text", async (t) => {
  const text = "Hún reiknaði raforkuthorf landsins.";
  const { page, frame, word } = await read(t, text);
  await word("raforkuthorf").click();
  await page.locator("#offer").getByRole("button", { name: "raforkuþörf" }).click();
  assert.deepEqual(await treeOf(page, "raforkuþörf"), ["raforkuþörf", ".raforku", "..raf", "..orku", ".þörf"]);
  assert.equal(await frame.textContent(), text);
});

for (const options of [phone(320, 568), phone(390, 844), phone(740, 360), { viewport: { width: 1280, height: 720 } }]) {
  test(`a word and its result are both in view at ${options.viewport.width} px`, async (t) => {
    const { page, word, chosen } = await read(t, numbered(8, " "), options);
    await word("bókasafnið").last()[options.hasTouch ? "tap" : "click"]();
    assert.ok(await isInView(partNamed(page, "bókasafnið")));
    assert.ok(await isInView(chosen));
    assert.equal(await page.evaluate(() => scrollY), 0);
    await assertFitsWidth(page);
    await assertAccessible(page);
  });
}

test("on a phone the panel folds away, and the next word brings it back", async (t) => {
  const { page, frame, word, chosen } = await read(t, numbered(4, " "), phone(320, 568));
  const { height } = await frame.boundingBox();
  await page.getByRole("button", { name: "Result", expanded: true }).tap();
  assert.ok((await frame.boundingBox()).height > 2 * height);
  await word("bókasafnið").last().tap();
  assert.ok(await isInView(partNamed(page, "bókasafnið")));
  assert.ok(await isInView(chosen));
});

test("the scroll bar covers a megabyte, End reaches its end, and marks do not pile up", async (t) => {
  const { page, frame, word, chosen } = await read(t, `${numbered(18_000, " ")} Endalok`);
  const height = await frame.evaluate(({ scrollHeight }) => scrollHeight);
  await word("spilum").first().click();
  await page.keyboard.press("End");
  await treeOf(page, "Endalok");
  assert.ok(await isInView(chosen));
  const counts = await frame.evaluate(async (frame) => {
    const counts = [];
    for (let step = 0; step < 40; step++) {
      frame.scrollTop = (step * frame.scrollHeight) / 40;
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      counts.push(frame.querySelectorAll('[role="button"]').length);
    }
    return counts;
  });
  assert.ok(Math.min(...counts) > 400 && Math.max(...counts) < 2000, counts.join());
  assert.equal(await frame.evaluate(({ scrollHeight }) => scrollHeight), height);
  await page.keyboard.press("Home");
  await treeOf(page, "Við");
});

test("an edit and a reload keep the place and the word, and another text starts at its top", async (t) => {
  const text = numbered(600, "\n").replace("n300.", "sólskin.");
  const { page, frame, paste, word, scrolled, chosen } = await read(t, text);
  await frame.evaluate((frame) => frame.scrollTo(0, (frame.scrollHeight - frame.clientHeight) / 2));
  await word("sólskin").click();
  const { y } = await chosen.boundingBox();
  const assertKept = async () => {
    await treeOf(page, "sólskin");
    assert.equal(await chosen.textContent(), "sólskin");
    assert.ok(Math.abs((await chosen.boundingBox()).y - y) < 3);
  };
  for (const edited of [`Ný lína.\nÖnnur.\n${text}`, `Ný lína.\nÖnnur.\n${text} Meira.`]) {
    await paste(edited);
    await assertKept();
  }
  await page.reload();
  await assertKept();
  assert.ok((await page.getByRole("textbox").inputValue()).endsWith("Meira."));

  await paste("Hestamaður fer heim.\n".repeat(1000).trim());
  await treeOf(page, "Hestamaður");
  assert.equal(await scrolled(), 0);
});
