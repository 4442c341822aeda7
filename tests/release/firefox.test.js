// The page and the dictionary in Firefox. Playwright needs a patched build, so Puppeteer drives the installed one.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { toolPath } from "../../scripts/tools.js";
import { MARKUP, offlineReady, SITE } from "../browser/support.js";
import { STRICT_POLICY } from "../support/browser.js";
import { startServer } from "../support/server.js";

const browser = await puppeteer.launch({ browser: "firefox", executablePath: toolPath("firefox") });
after(() => browser.close());

async function open(t, url) {
  const page = await browser.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  t.after(() => page.close());
  await page.evaluateOnNewDocument(() =>
    addEventListener("securitypolicyviolation", (event) => reportError(new Error(event.blockedURI))),
  );
  await page.goto(url);
  return { page, problems };
}

/** Waits until these parts, with spaces between them, are the ones in view. */
function shows(page, parts) {
  return page.evaluate(async (wanted) => {
    const inView = () =>
      Array.from(document.querySelector("kvisl-tree")?.shadowRoot?.querySelectorAll(".text") ?? [])
        .filter((text) => text.offsetParent)
        .map((text) => text.textContent)
        .join(" ");
    for (const deadline = Date.now() + 60_000; inView() !== wanted;) {
      if (Date.now() > deadline) throw new Error(`expected "${wanted}" in view, not "${inView()}"`);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }, parts);
}

test("the page splits two languages under a strict policy, and then with its server gone", async (t) => {
  const server = await startServer(SITE, { base: "/kvisl/", headers: STRICT_POLICY });
  let closing;
  t.after(() => closing ?? server.close());
  const { page, problems } = await open(t, server.url);
  await shows(page, "heildarraforkuþörf heildar raforkuþörf raforku raf orku þörf");
  await offlineReady(page);
  const served = server.requests.length;

  await page.keyboard.type("fótbolti");
  await shows(page, "fótbolti fót bolti");
  assert.equal((await page.$$('kvisl-tree >>> [data-layout="fan"] path')).length, 2);
  await page.click("kvisl-tree >>> .label");
  await shows(page, "fótbolti");
  await page.keyboard.press("ArrowRight");
  await shows(page, "fótbolti fót bolti");

  await page.click('[value="de"]');
  await page.$eval("textarea", (box) => box.select());
  await page.type("textarea", `Haustür ${MARKUP}`);
  await shows(page, "Haustür Haus tür");
  assert.equal(await page.$eval("#passage-text", (text) => text.textContent), `Haustür ${MARKUP}`);
  assert.deepEqual(server.requests.slice(served), []);
  assert.deepEqual(problems, []);

  await (closing = server.close());
  const offline = await open(t, `${server.url}#de/Haustür`);
  await shows(offline.page, "Haustür Haus tür");
});

test("the dictionary opens from disk", async (t) => {
  const { page, problems } = await open(t, `${pathToFileURL(join(SITE, "dictionary", "index.html"))}#eldfjallinu`);
  await shows(page, "eldfjall eld fjall");
  assert.deepEqual(problems, []);
});
