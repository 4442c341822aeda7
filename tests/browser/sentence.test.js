// The page's sentence view.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { load } from "kvisl/is/parser";
import { launchChromium, openPage, STRICT_POLICY } from "../support/browser.js";
import { startServer } from "../support/server.js";
import { assertAccessible, assertFitsWidth, MARKUP, offlineReady, SITE, treeOf } from "./support.js";

const server = await startServer(SITE, { base: "/some/path/", headers: STRICT_POLICY });
const browser = await launchChromium();
after(() => Promise.all([browser.close(), server.close()]));

const parserRequests = () => server.requests.filter((path) => /parser.*\.wasm$/.test(path)).length;

async function visit(t, options = {}) {
  const { page, problems } = await openPage(t, browser, server.url, options);
  const view = page.locator("#sentence");
  return { page, problems, view, box: view.getByRole("textbox"), open: () => view.locator("summary").click() };
}

test("a parser is fetched only when the view opens, and each arc runs from its head to its word", async (t) => {
  const { page, problems, view, box, open } = await visit(t);
  await treeOf(page, "heildarraforkuþörf");
  await offlineReady(page);
  assert.equal(parserRequests(), 0);
  await open();
  await view.locator(".root").waitFor();
  assert.equal(parserRequests(), 1);

  const drawn = await view.evaluate((view) => {
    const cells = Array.from(view.querySelectorAll(".word"), (cell) => cell.getBoundingClientRect());
    const wordAt = (x) => 1 + cells.findIndex(({ left, right }) => Math.abs(x - (left + right) / 2) < 10);
    return Array.from(view.querySelectorAll(".arc"), (arc) => {
      const { left, right } = arc.getBoundingClientRect();
      const [word, head] = (arc.matches(".rightward") ? [right, left] : [left, right]).map(wordAt);
      return `${word}:${arc.matches(".root") ? 0 : head}:${arc.textContent}`;
    });
  });
  const words = (await load()).parse(await box.inputValue());
  assert.deepEqual(drawn.sort(), words.map(({ head, relation }, index) => `${index + 1}:${head}:${relation}`).sort());
  assert.deepEqual(problems, []);
});

test("a corrected word is marked and opens into its tree, on a phone too", async (t) => {
  const { page, problems, view, box, open } = await visit(t, { viewport: { width: 360, height: 740 } });
  await open();
  await box.fill("Hún reiknaði raforkuthorf landsins.");
  await view.locator("ins").getByRole("button", { name: "raforkuþörf" }).press("Enter");
  assert.deepEqual(await view.locator("del").allTextContents(), ["raforkuthorf"]);
  assert.deepEqual(await treeOf(view, "raforkuþörf"), ["raforkuþörf", ".raforku", "..raf", "..orku", ".þörf"]);
  await assertFitsWidth(page);
  await assertAccessible(page);

  await view.getByRole("checkbox").uncheck();
  await view.locator("del").waitFor({ state: "detached" });
  assert.deepEqual(problems, []);
});

test("English has an example of its own, markup stays text, and a long text is refused", async (t) => {
  const { problems, view, box, open } = await visit(t);
  await open();
  await view.getByRole("radio", { name: "English" }).check();
  await view.locator("ins", { hasText: "you" }).waitFor();
  await box.fill(MARKUP);
  await view.locator(".word", { hasText: /^img/ }).waitFor();
  assert.equal(await view.locator("img").count(), 0);
  await box.fill("a ".repeat(200));
  await view.getByText("too long").waitFor();
  await box.fill("");
  await view.getByText("too long").waitFor({ state: "detached" });
  assert.equal(await view.locator(".word").count(), 0);
  assert.deepEqual(problems, []);
});

test("a parser that failed to load can be tried again", async (t) => {
  const { page, view, open } = await visit(t, { serviceWorkers: "block" });
  await page.route(/parser.*\.wasm$/, (route) => route.abort(), { times: 1 });
  await open();
  await view.getByRole("button", { name: "Try again" }).click();
  await view.locator(".root").waitFor();
  assert.equal(await view.getByRole("status").getByText("could not be loaded").count(), 0);
});
