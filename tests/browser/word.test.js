// One word on the page: its readings, and what is copied and saved.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "kvisl/de";
import { partNamed, phone, treeOf } from "./support.js";
import { CLIPBOARD, copied, visit } from "./visitor.js";

async function savedPicture(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Save as SVG").click()]);
  const viewer = await page.context().newPage();
  const svg = readFileSync(await download.path(), "utf8");
  await viewer.goto(`data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`);
  return { viewer, name: download.suggestedFilename() };
}

test("another reading is one click away, and is what gets copied, saved, linked to and reloaded", async (t) => {
  const { page } = await visit(t, "#de/Staubecken", CLIPBOARD);
  const [, { tree: other }] = (await load()).alternatives("Staubecken").filter(({ tree }) => tree.parts);
  const [modifier, head] = other.parts.map(({ text }) => text);
  const parts = ["Staubecken", `.${modifier}`, `.${head}`];
  await page.getByRole("button", { name: `${modifier} · ${head}` }).click();
  assert.deepEqual(await treeOf(page, "Staubecken"), parts);
  assert.match(await partNamed(page, "Staubecken").locator(".doubt").textContent(), /^\d+% sure$/);
  assert.equal(await copied(page, "Copy brackets"), `[${modifier} ${head}]`);
  assert.deepEqual(JSON.parse(await copied(page, "Copy JSON")), other);
  const link = await copied(page, "Copy link");

  const { viewer, name } = await savedPicture(page);
  assert.equal(name, "Staubecken.svg");
  const texts = await viewer.locator("text").allTextContents();
  for (const text of ["Staubecken", modifier, head]) assert.ok(texts.includes(text), texts.join());
  assert.equal(await viewer.locator("path").count(), 2);

  await viewer.goto(link);
  assert.deepEqual(await treeOf(viewer, "Staubecken"), parts);
  await page.waitForURL(link);
  await page.reload();
  assert.deepEqual(await treeOf(page, "Staubecken"), parts);
});

test("on a touch screen, tapping a ring or a reading leaves the page where it is", async (t) => {
  const { page } = await visit(t, "#Vaðlaheiðarvegavinnuverkfærageymsluskúr", phone(360, 640));
  await partNamed(page, "skúr").waitFor();
  const middleOf = (target) =>
    target.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    });
  const scrolled = () => page.evaluate(() => visualViewport.pageTop);
  for (const target of [page.locator("[aria-expanded] > .joint").last(), page.locator("#readings button").nth(1)]) {
    await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const before = await scrolled();
    assert.ok(before > 100);
    const drawn = await page.locator(".tree").innerHTML();
    await page.touchscreen.tap(...(await middleOf(target)));
    await page.waitForFunction(
      (drawn) => document.getElementById("tree").shadowRoot.firstChild.innerHTML !== drawn,
      drawn,
    );
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    assert.ok(Math.abs((await scrolled()) - before) < 2, `from ${before} to ${await scrolled()}`);
  }
});

test("the picture has the plus of a collapsed part and the frame of an affix", async (t) => {
  const { page, box } = await visit(t, "#raforkuþörf");
  await partNamed(page, "raforku").locator(".joint").click();
  const signs = await (
    await savedPicture(page)
  ).viewer
    .locator("line")
    .evaluateAll((lines) => lines.map((line) => (line.getBBox().height > 0 ? "|" : "-")));
  assert.deepEqual(signs, ["-", "-", "|"]);

  await box.fill("óvinur");
  await page.locator('[data-kind="prefix"]').waitFor();
  const frames = (await savedPicture(page)).viewer.locator('rect[fill="none"]');
  assert.notEqual(await frames.evaluate((frame) => getComputedStyle(frame).stroke), "none");
});

test("a headword that wraps on the screen wraps in the picture", async (t) => {
  const word = "Vaðlaheiðarvegavinnuverkfærageymsluskúrslyklakippunum";
  const { page } = await visit(t, `#${word}`, phone(320, 568));
  const headword = partNamed(page, word).locator(".headword");
  const lemma = await headword.textContent();
  const lines = await (await savedPicture(page)).viewer.locator('text[font-style="italic"]').allTextContents();
  assert.notEqual(lines[0], lemma);
  assert.equal(lines[0] + lines[1], lemma);
});
