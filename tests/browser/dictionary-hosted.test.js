// A hosted dictionary: offline, installed, rebuilt, and behind a host that stalls, fails or answers with HTML.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import sirv from "sirv";
import { buildInto, built, fillerRows } from "../package/dictionary-support.js";
import { launchChromium, openPage, STRICT_POLICY } from "../support/browser.js";
import { writeFiles } from "../support/scratch.js";
import { assertAccessible } from "./support.js";

const SMALL = "afl\tpower\nhestur\thorse\nvatn\twater\n";
const LARGE = SMALL + fillerRows();
const FAULTS = {
  stall() {},
  drop: (response) => response.destroy(),
  fail: (response) => response.writeHead(503).end("Unavailable"),
  html: (response) => response.writeHead(200, { "Content-Type": "text/html" }).end("<!doctype html><p>Not found"),
};

const browser = await launchChromium();
after(() => browser.close());

/** Opens the folder on a host that answers with `host.fault`, whenever that is set. */
async function visit(t, folder) {
  const files = sirv(folder, { dev: true });
  const host = { requests: [], fault: undefined };
  const server = createServer((request, response) => {
    host.requests.push(request.url);
    for (const [name, value] of Object.entries(STRICT_POLICY)) response.setHeader(name, value);
    if (host.fault) host.fault(response);
    else files(Object.assign(request, { url: request.url.replace("/words", "") }), response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}/words/`;
  const { page, problems } = await openPage(t, browser, `${url}#hestur`);
  await page.locator("#offline").waitFor();
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  const shows = (text) => page.getByText(text).first().waitFor();
  async function finds(word, text) {
    await page.getByRole("searchbox").fill(word);
    await shows(text);
  }
  return { page, problems, host, url, shows, finds };
}

test("a small dictionary is installable, tells its host of no search, and works offline after one visit", async (t) => {
  const folder = writeFiles(built(t, SMALL, "--title", "Orð"), { "custom.css": "h1 { font-size: 20px }" });
  const { page, problems, host, url, shows, finds } = await visit(t, folder);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).name, JSON.parse(data).display], [[], "Orð", "standalone"]);

  host.requests.length = 0;
  await finds("vatninu", "water");
  assert.deepEqual([host.requests.filter((path) => !/service-worker|icon|manifest/.test(path)), problems], [[], []]);

  host.fault = FAULTS.drop;
  await page.goto(`${url}index.html?from=a-friend#afl`);
  await shows("power");
  assert.equal(await page.locator("h1").evaluate((title) => getComputedStyle(title).fontSize), "20px");
  await page.getByRole("link", { name: "Credits and licences" }).click();
  await shows("LICENSE-MIT");
});

test("a large one keeps what was used, says what it lacks, and stores all of it when asked", async (t) => {
  const { page, host, shows, finds } = await visit(t, built(t, LARGE));
  assert.ok(new Set(host.requests.filter((path) => path.includes("entries/"))).size <= 4);
  await shows("the host can tell roughly where");
  await assertAccessible(page);

  host.fault = FAULTS.drop;
  await page.reload();
  await shows("horse");
  await finds("vatn", "could not be loaded");
  const store = page.getByRole("button", { name: /Store all of it.*MB/ });
  await store.click();
  await shows("Not all of it could be stored");

  host.fault = undefined;
  await store.click();
  await shows("The whole dictionary is stored");
  host.fault = FAULTS.drop;
  await page.reload();
  await shows("water");
  await finds("ppqa", "filler ppqa");
  await finds("hestru", "Did you mean hestur?");
});

for (const name of ["stall", "fail", "html"]) {
  test(`after a host's "${name}", the word is not called unlisted, and Try again finds it`, async (t) => {
    const { page, host, shows, finds } = await visit(t, built(t, LARGE));
    host.fault = FAULTS[name];
    await finds("vatn", name === "stall" ? "Loading…" : "could not be loaded");
    assert.equal(await page.getByRole("article").count(), 0);
    await page.getByRole("button", { name: "Try again" }).waitFor();
    host.fault = undefined;
    await page.getByRole("button", { name: "Try again" }).click();
    await shows("water");
  });
}

test("the stored page stands in for a host that fails or stalls", async (t) => {
  const { page, host, shows } = await visit(t, built(t, SMALL));
  for (const name of ["fail", "stall"]) {
    host.fault = FAULTS[name];
    await page.reload();
    await shows("horse");
  }
});

test("after a rebuild, a stored dictionary fetches only what changed, and is whole again", async (t) => {
  const folder = built(t, LARGE);
  const { page, host, shows, finds } = await visit(t, folder);
  await page.getByRole("button", { name: /Store all/ }).click();
  await shows("The whole dictionary is stored");

  buildInto(t, folder, LARGE.replace("water", "a lake"));
  host.requests.length = 0;
  await page.reload();
  await shows("The whole dictionary is stored");
  assert.equal(host.requests.filter((path) => /entries\/|kvisl\.js|spelling\.js/.test(path)).length, 1);
  const stored = await page.evaluate(async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).flatMap(({ url }) => url.split("/entries/")[1] ?? []);
  });
  assert.deepEqual(stored.sort(), readdirSync(join(folder, "entries")).sort());

  host.fault = FAULTS.drop;
  await page.reload();
  await finds("vatn", "a lake");
});
