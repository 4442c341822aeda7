// What the host of a dictionary learns of a search.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fileOf } from "../../www/dictionary/format.js";
import { built, contentsOf, enlarged } from "../package/dictionary-support.js";
import { TABLE, visit, WHOLE } from "./dictionary-visitor.js";
import { assertAccessible, assertFitsWidth, offlineReady, phone } from "./support.js";

const CHOICE = "its host never sees what you look up";
const folder = built({ after }, TABLE);
const large = enlarged(built({ after }, TABLE));
const { entries, index, speller } = contentsOf(folder);
const IN_ORDER = [...[...index, ...entries].map(fileOf), speller];

/** A log of the page itself keeps the order of its requests, as that of a server may not. */
async function recordFetches(page) {
  await page.addInitScript(() => {
    const original = fetch;
    window.asked = [];
    window.fetch = (address, options) => (window.asked.push(address), original(address, options));
  });
}
const asked = (page) => page.evaluate(() => window.asked.filter((address) => /entries|spelling/.test(address)));

for (const [fragment, word, answer] of [
  ["", "vatnahestur", "built from words that are"],
  ["#zzqa", "hestru", "Did you mean hestur?"],
]) {
  test(`the host is asked for the same files in the same order while "${word}" waits for its own`, async (t) => {
    let release;
    const prepare = (page, server) => ((release = server.hold(/entries/)), recordFetches(page));
    const { page, server, shows, finds, fetched } = await visit(t, folder, fragment, { prepare });
    await page.getByRole("searchbox").fill(word);
    await shows(CHOICE);
    release();
    await shows(answer);
    await shows(WHOLE);
    assert.deepEqual(await asked(page), IN_ORDER);
    assert.deepEqual(new Set(fetched()), new Set(IN_ORDER));

    await offlineReady(page);
    server.requests.length = 0;
    await finds("aflinu", "power");
    await finds("vatnn", "Did you mean");
    assert.deepEqual(
      server.requests.filter((path) => !path.endsWith("service-worker.js")),
      [],
    );
  });
}

test("with no worker and no cache, as without HTTPS, a search still asks for nothing", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      delete Navigator.prototype.serviceWorker;
      delete window.caches;
    });
  const { server, shows, finds, fetched } = await visit(t, folder, "", { prepare });
  await shows("This browser could not store it");
  server.requests.length = 0;
  await finds("vatninu", "water");
  await finds("hestru", "Did you mean hestur?");
  assert.deepEqual(fetched(), []);
});

const savingData = (page) =>
  page.addInitScript(() => Object.defineProperty(navigator, "connection", { value: { saveData: true } }));

for (const [which, site, prepare] of [
  ["a large dictionary", large],
  ["a browser that saves data", folder, savingData],
]) {
  test(`${which} fetches no entry until the visitor chooses`, async (t) => {
    const { page, shows, press, finds, fetched } = await visit(t, site, "#hestur", { prepare, ...phone(320, 568) });
    await shows(CHOICE);
    await finds("vatninu", CHOICE);
    await offlineReady(page);
    await assertAccessible(page);
    await assertFitsWidth(page);
    assert.deepEqual(fetched(), []);
    await press(/Download all of it.*MB/);
    await shows("water");
    await shows(WHOLE);
  });
}

test("the choice is offered as soon as a slow cache turns out to be empty", async (t) => {
  const prepare = async (page) => {
    await page.clock.install();
    await page.addInitScript(() => {
      const open = caches.open.bind(caches);
      const ready = new Promise((resolve) => (window.wakeCache = resolve));
      caches.open = (name) => ready.then(() => open(name));
    });
  };
  const { page, shows } = await visit(t, large, "#hestur", { prepare });
  await page.clock.runFor(10_000);
  await shows("Loading…");
  await page.evaluate(() => window.wakeCache());
  await shows(CHOICE);
});

test("on demand, a word fetches its own files, and none for a keystroke or of the alphabetical list", async (t) => {
  const prepare = async (page) => {
    await recordFetches(page);
    await page.clock.install();
  };
  const { page, shows, press, fetched } = await visit(t, large, "#hestur", { prepare });
  await shows(CHOICE);
  await press("Fetch only what each search needs");
  await shows("horse");
  await shows("the host can often work out the words");
  assert.equal(fetched().length, 1);

  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 600_000));
  await page.getByRole("searchbox").fill("");
  await page.getByRole("searchbox").pressSequentially("vatninu");
  assert.equal((await asked(page)).length, 1);
  await page.clock.resume();
  await shows("water");
  assert.ok(fetched().length <= 3, fetched().join());
  assert.deepEqual(
    fetched().filter((file) => !entries.map(fileOf).includes(file)),
    [],
  );

  const later = await page.context().newPage();
  await later.goto(page.url().replace(/#.*/, "#ppqa"));
  await later.getByText(CHOICE).waitFor();
});
