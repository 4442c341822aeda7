// The page and the dictionary in an installed Firefox, which Playwright drives over WebDriver BiDi.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { firefox } from "playwright-core";
import { browserPath } from "../../scripts/browsers.js";
import { MARKUP, offlineReady, partNamed, SITE, treeOf } from "../browser/support.js";
import { openPage, STRICT_POLICY } from "../support/browser.js";
import { startServer } from "../support/server.js";

const browser = await firefox.launch({ channel: "moz-firefox", executablePath: browserPath("firefox") });
after(() => browser.close());

test("the page splits both languages under a strict policy, and then with its server gone", async (t) => {
  const server = await startServer(SITE, { base: "/kvisl/", headers: STRICT_POLICY });
  let closing;
  t.after(() => closing ?? server.close());
  const { page, problems } = await openPage(t, browser, server.url);
  await treeOf(page, "heildarraforkuþörf");
  await offlineReady(page);
  const served = server.requests.length;

  await page.keyboard.type("raforkuþörf");
  assert.deepEqual(await treeOf(page, "raforkuþörf"), ["raforkuþörf", ".raforku", "..raf", "..orku", ".þörf"]);
  assert.equal(await page.locator('[data-layout="fan"] path').count(), 4);
  await partNamed(page, "raforku").click();
  assert.equal((await treeOf(page, "raforkuþörf")).length, 3);
  await page.keyboard.press("ArrowRight");
  assert.equal((await treeOf(page, "raforkuþörf")).length, 5);

  await page.getByRole("textbox").fill(`Die Haustür ${MARKUP}`);
  await page.getByRole("radio", { name: "German" }).check();
  await partNamed(page, "tür").waitFor();
  assert.equal(await page.locator("#passage-text").textContent(), `Die Haustür ${MARKUP}`);
  await page.waitForURL(/#de\/Haust/);
  assert.deepEqual(server.requests.slice(served), []);
  assert.deepEqual(problems, []);

  await (closing = server.close());
  await page.goto(`${server.url}index.html#fótbolti`);
  assert.deepEqual(await treeOf(page, "fótbolti"), ["fótbolti", ".fót", ".bolti"]);
});

test("the dictionary opens from disk", async (t) => {
  const url = `${pathToFileURL(join(SITE, "dictionary", "index.html"))}#eldfjallinu`;
  const { page, problems } = await openPage(t, browser, url);
  assert.deepEqual(await treeOf(page, "eldfjall"), ["eldfjall", ".eld", ".fjall"]);
  assert.deepEqual(problems, []);
});
