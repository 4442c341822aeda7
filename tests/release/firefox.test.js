// The page and the dictionary in Firefox. Playwright needs a patched build, so Puppeteer drives the installed one.

import assert from "node:assert/strict";
import { after } from "node:test";
import puppeteer from "puppeteer-core";
import { toolPath } from "../../scripts/tools.js";
import { PATIENCE_MS } from "../support/browser.js";
import { testMainFlows } from "./flows.js";

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: toolPath("firefox"),
  timeout: PATIENCE_MS,
});
after(() => browser.close());

/** The test fails if the page throws, or breaks its policy. */
async function openTab(t) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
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
