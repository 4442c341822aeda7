// "Did you mean", in the example dictionary.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium, openPage } from "../support/browser.js";
import { SITE, treeOf } from "./support.js";

const TREE = ["raforkuþörf", ".raforku", "..raf", "..orku", ".þörf"];
/** Longer than the pause after which a word is checked. */
const PAUSE_MS = 2000;

const browser = await launchChromium();
after(() => browser.close());

async function visit(t, url, options) {
  const { page, problems } = await openPage(t, browser, "about:blank", { serviceWorkers: "block", ...options });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.clock.install();
  await page.goto(url);
  const spellerRequests = () => requests.filter((address) => /\/spell(er|ing)/.test(address));
  return { page, problems, requests, spellerRequests, offer: page.locator("#spelling") };
}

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
