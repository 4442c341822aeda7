// `npx kvisl-dictionary` from the installed tarball, and its site in Firefox.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { toolPath } from "../../scripts/tools.js";
import { fillerRows } from "../package/dictionary-support.js";
import { STRICT_POLICY } from "../support/browser.js";
import { startServer } from "../support/server.js";
import { installedApp, runIn } from "./installed.js";

const words = 'Orð;Skýring\ner;when\nvera;be\nþörf;need\nhús;"house\n  a home"\neldsneyti;fuel\n';
const app = await installedApp({ after }, { "words.csv": words + fillerRows().replaceAll("\t", ";") });
await runIn(app, "npx", "--no", "kvisl-dictionary", "words.csv", "site");

const browser = await puppeteer.launch({ browser: "firefox", executablePath: toolPath("firefox") });
after(() => browser.close());

async function open(t, url) {
  const page = await browser.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  t.after(() => page.close());
  await page.goto(url);

  /** Waits until the elements have these texts. */
  const shows = (selector, ...texts) =>
    page.evaluate(
      async (selector, wanted) => {
        const shown = () => Array.from(document.querySelectorAll(selector), ({ innerText }) => innerText).join("|");
        for (const deadline = Date.now() + 60_000; shown() !== wanted;) {
          if (Date.now() > deadline) throw new Error(`expected "${wanted}", not "${shown()}"`);
          await new Promise((resolve) => setTimeout(resolve, 50));
        }
      },
      selector,
      texts.join("|"),
    );
  async function finds(word, ...senses) {
    await page.$eval("#query", (box) => box.select());
    await page.type("#query", word);
    await shows(".senses li", ...senses);
  }
  return { page, problems, shows, finds };
}

test("from disk, it finds readings, spellings and parts, and goes back", async (t) => {
  const { page, problems, shows, finds } = await open(t, `${pathToFileURL(join(app, "site", "index.html"))}#er`);
  await shows(".senses li", "be", "when");
  await finds("thorf,", "need");
  await finds("hundahús", "house\n  a home");
  await page.waitForSelector("kvisl-tree >>> a");
  await finds("eldsneiti", "fuel");
  await page.evaluate(() => history.go(-2));
  await shows(".senses li", "need");
  assert.deepEqual(problems, []);
});

test("hosted, it is stored when asked, and then works with its server gone", async (t) => {
  const server = await startServer(join(app, "site"), { base: "/words/", headers: STRICT_POLICY });
  let closing;
  t.after(() => closing ?? server.close());
  const { page, shows } = await open(t, server.url);
  await (await page.waitForSelector("#store", { visible: true })).click();
  await shows("#stored", "The whole dictionary is stored on this device.");

  await (closing = server.close());
  const offline = await open(t, `${server.url}#þarfar`);
  await offline.shows(".senses li", "need");
  await offline.finds("eldsneiti", "fuel");
});
