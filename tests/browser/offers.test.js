// The page's offers of another spelling and another language.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, assertFitsWidth, isInView, partNamed, phone, treeOf } from "./support.js";
import { OPENING, visit } from "./visitor.js";

/** Longer than the pause after which a word is checked. */
const PAUSE_MS = 2000;
const withClock = { serviceWorkers: "block", prepare: (page) => page.clock.install() };

test("a misspelling that splits into known parts gets an offer, which does not move the tree", async (t) => {
  const { page, box, server } = await visit(t, "", { ...withClock, ...phone(360, 740) });
  await treeOf(page, OPENING);
  await page.clock.runFor(PAUSE_MS);
  assert.ok(!server.requests.some((path) => path.includes("spelling")));

  await box.fill("logreglan");
  await treeOf(page, "logreglan");
  const top = async () => (await page.locator("#tree").boundingBox()).y;
  const before = await top();
  await page.getByText("Did you mean lögreglan?").waitFor();
  assert.equal(await top(), before);
  await assertFitsWidth(page);
  await assertAccessible(page);

  await page.getByRole("button", { name: "lögreglan" }).tap();
  await treeOf(page, "lögreglan");
  assert.equal(await box.inputValue(), "lögreglan");
});

test("a word that is right gets no offer", async (t) => {
  const { page, box } = await visit(t, "#raforkuthorf", withClock);
  await page.getByText("Did you mean raforkuþörf?").waitFor();
  for (const word of ["maí", "mars"]) {
    await box.fill(word);
    await page.getByRole("button", { name: "Check spelling" }).click();
    await page.getByText("No likelier spelling was found.").waitFor();
    await page.clock.runFor(PAUSE_MS);
    assert.equal(await page.locator("#offer").textContent(), "");
  }
});

test("the answer to Check spelling is on a phone's screen, and a failed download can be tried again", async (t) => {
  const prepare = (_, server) => server.fail(/spelling/, "unavailable");
  const word = "Vaðlaheiðarvegavinnuverkfærageymsluskúr";
  const { page, server, languages } = await visit(t, `#${word}`, { prepare, isTroubled: true, ...phone(360, 640) });
  const check = page.getByRole("button", { name: "Check spelling" });
  await partNamed(page, "skúr").waitFor();
  await check.evaluate((button) => button.scrollIntoView({ block: "end" }));
  await check.tap();
  assert.ok(await isInView(page.getByText("The speller could not be loaded.")));
  server.mend();
  await check.tap();
  assert.ok(await isInView(page.locator("#answer", { hasText: /No likelier|Did you mean/ })));
  await languages.selectOption("German");
  await check.waitFor({ state: "hidden" });
});

for (const [text, from, name, tag] of [
  ["Geschwindigkeitsbegrenzung", "", "German", "de"],
  ["Der Wetterdienst erwartet am Wochenende viel Schnee.", "", "German", "de"],
  ["hjúkrunarfræðingur", "de/", "Icelandic", "is"],
]) {
  test(`${name} is offered for "${text}"`, async (t) => {
    const { page, box, languages } = await visit(t, `#${from}${text}`);
    await page.locator("#offer").getByRole("button", { name }).click();
    assert.equal(await languages.inputValue(), tag);
    assert.equal(await box.inputValue(), text);
    await page.locator(`#tree[lang="${tag}"]`).waitFor();
  });
}
