// The page and the dictionary in Firefox. Playwright needs a patched build, so Puppeteer drives the installed one.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { toolPath } from "../../scripts/tools.js";
import { SITE } from "../browser/support.js";
import { shows, testMainFlows } from "./flows.js";

const browser = await puppeteer.launch({ browser: "firefox", executablePath: toolPath("firefox") });
after(() => browser.close());

/** The test fails if the page throws, or breaks its policy. */
async function openTab(t) {
  const page = await browser.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  t.after(async () => {
    await page.close();
    assert.deepEqual(problems, []);
  });
  await page.evaluateOnNewDocument(() =>
    addEventListener("securitypolicyviolation", (event) => reportError(new Error(event.blockedURI))),
  );
  return Object.assign(page, { press: (key) => page.keyboard.press(key) });
}

testMainFlows(openTab);

test("the dictionary opens from disk", async (t) => {
  const tab = await openTab(t);
  await tab.goto(`${pathToFileURL(join(SITE, "dictionary", "index.html"))}#eldfjallinu`);
  await shows(tab, "eldfjall eld fjall");
});
