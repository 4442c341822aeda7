// "Did you mean", on the page and in the example dictionary.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium, openPage, STRICT_POLICY } from "../support/browser.js";
import { startServer } from "../support/server.js";
import { assertAccessible, assertFitsWidth, SITE, treeOf } from "./support.js";

const TREE = ["raforkuþörf", ".raforku", "..raf", "..orku", ".þörf"];
/** Longer than the pause after which a word is checked. */
const PAUSE_MS = 2000;

const server = await startServer(SITE, { base: "/some/path/", headers: STRICT_POLICY });
const browser = await launchChromium();
after(() => Promise.all([browser.close(), server.close()]));

async function visit(t, url, options) {
  const { page, problems } = await openPage(t, browser, "about:blank", { serviceWorkers: "block", ...options });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.clock.install();
  await page.goto(url);
  const spellerRequests = () => requests.filter((address) => /\/spell(er|ing)/.test(address));
  return { page, problems, requests, spellerRequests, offer: page.locator("#spelling") };
}

test("the page fetches the speller for a doubtful word only, and offers its spelling with a tree", async (t) => {
  const viewport = { width: 360, height: 740 };
  const { page, problems, requests, spellerRequests, offer } = await visit(t, server.url, { viewport });
  const box = page.getByRole("textbox");
  await box.fill("bókasafn");
  await treeOf(page, "bókasafn");
  await page.clock.runFor(PAUSE_MS);
  assert.deepEqual(spellerRequests(), []);

  await box.fill("raforkuthorf");
  assert.deepEqual(await treeOf(offer, "raforkuþörf"), TREE);
  assert.equal(await offer.getByRole("status").textContent(), "Did you mean raforkuþörf?");
  await treeOf(page.locator("#tree"), "raforkuthorf");
  assert.equal(spellerRequests().length, 2);
  assert.ok(!requests.some((address) => address.includes("rafork")));
  await assertFitsWidth(page);
  await assertAccessible(page);

  await offer.getByRole("button", { name: "raforkuþörf" }).click();
  assert.deepEqual(await treeOf(page.locator("#tree"), "raforkuþörf"), TREE);
  assert.equal(await box.inputValue(), "raforkuþörf");
  await page.clock.runFor(PAUSE_MS);
  assert.equal(await offer.textContent(), "");
  assert.deepEqual(problems, []);
});

test("the page checks any word when asked, and tries again after a failed download", async (t) => {
  const { page, offer } = await visit(t, `${server.url}#hestur`);
  const check = page.getByRole("button", { name: "Check spelling" });
  await page.route("**/spelling*.wasm", (route) => route.abort(), { times: 1 });
  await check.click();
  await offer.getByText("The speller could not be loaded.").waitFor();
  await check.click();
  await offer.getByText("No likelier spelling was found.").waitFor();
  await page.getByRole("radio", { name: "German" }).check();
  await check.waitFor({ state: "hidden" });
  assert.equal(await offer.textContent(), "");
});

test("the dictionary, opened from disk, offers a spelling for a word that it lacks", async (t) => {
  const url = pathToFileURL(join(SITE, "dictionary", "index.html")).href;
  const { page, problems, spellerRequests, offer } = await visit(t, `${url}#þörf`);
  await page.getByRole("article").waitFor();
  await page.clock.runFor(PAUSE_MS);
  assert.deepEqual(spellerRequests(), []);

  await page.getByRole("searchbox").fill("raforkuthorf");
  assert.deepEqual(await treeOf(offer, "raforkuþörf"), TREE);
  assert.equal(await offer.locator("> p").textContent(), "Did you mean raforkuþörf?");
  assert.equal(spellerRequests().length, 1);
  await offer.locator("> p a").click();
  await page.getByText("need, demand").waitFor();
  assert.equal(await offer.textContent(), "");
  assert.deepEqual(problems, []);
});
