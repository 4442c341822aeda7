// A hosted dictionary: offline, installed, rebuilt, and behind a host that stalls, fails or answers with HTML.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { buildInto, built, enlarged } from "../package/dictionary-support.js";
import { eventually } from "../support/browser.js";
import { writeFiles } from "../support/scratch.js";
import { TABLE, visit, WHOLE } from "./dictionary-visitor.js";
import { offlineReady, storedUrls } from "./support.js";

const folder = writeFiles(built({ after }, TABLE, "--title", "Orð"), { "custom.css": "h1 { font-size: 20px }" });
const large = enlarged(built({ after }, TABLE));

test("it is installable, and works offline after one visit", async (t) => {
  const { page, problems, server, shows, finds } = await visit(t, folder, "#hestur");
  await shows(WHOLE);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).name, JSON.parse(data).display], [[], "Orð", "standalone"]);
  assert.deepEqual(problems, []);

  await server.close();
  await page.goto(`${server.url}index.html?from=a-friend#afl`);
  await shows("power");
  await finds("hestru", "Did you mean hestur?");
  assert.equal(await page.locator("h1").evaluate((title) => getComputedStyle(title).fontSize), "20px");
  // iOS takes no SVG.
  const iconWidth = await page.locator('[rel="apple-touch-icon"][href$=".png"]').evaluate(async ({ href }) => {
    const image = Object.assign(new Image(), { src: href });
    await image.decode();
    return image.naturalWidth;
  });
  assert.equal(iconWidth, 512);
  await page.getByRole("link", { name: "Credits and licences" }).click();
  await shows("LICENSE-MIT");
});

test("a large one keeps what was used, says what it lacks, and stores all of it when asked", async (t) => {
  const { page, server, shows, press, finds } = await visit(t, large, "#hestur");
  await press("Fetch only");
  await shows("horse");
  await offlineReady(page);

  server.fail(/./, "drop");
  await page.reload();
  await shows("horse");
  await finds("vatn", "could not be loaded");
  await press("Download all");
  await shows("Not all of it could be stored");

  server.mend();
  await press("Download all");
  await shows(WHOLE);
  await server.close();
  await page.reload();
  await shows("water");
  await finds("ppqa", "filler ppqa");
});

for (const fault of ["stall", "unavailable", "html", "garbage"]) {
  test(`after a host's "${fault}", the word is not called unlisted, and Try again finds it`, async (t) => {
    const prepare = (page, server) => (server.fail(/entries/, fault), page.clock.install());
    const { page, server, shows, press } = await visit(t, folder, "#vatn", { prepare });
    await eventually(async () => {
      if (fault === "stall") await page.clock.fastForward(20_000);
      return page.getByText("could not be loaded").isVisible();
    });
    assert.equal(await page.getByRole("article").count(), 0);
    server.mend();
    await press("Try again");
    await shows("water");
    await shows(WHOLE);
  });
}

test("the stored page stands in for a host that fails or stalls", async (t) => {
  const { page, server, shows } = await visit(t, folder, "#hestur");
  await shows(WHOLE);
  for (const fault of ["unavailable", "silent"]) {
    server.fail(/./, fault);
    await page.reload();
    await shows("horse");
  }
});

test("after a rebuild, a stored dictionary fetches only what changed, and is whole again", async (t) => {
  const folder = enlarged(built(t, TABLE));
  const { page, server, shows, press, fetched } = await visit(t, folder, "#vatn");
  await press("Download all");
  await shows(WHOLE);
  await offlineReady(page);

  buildInto(t, folder, TABLE.replace("water", "a lake"));
  enlarged(folder);
  server.requests.length = 0;
  // On a busy machine the stored build may stand in for a reply that is late.
  await eventually(async () => {
    await page.reload();
    await shows(WHOLE);
    return (await page.locator(".senses").textContent()) === "a lake";
  });
  assert.equal(fetched().length, 1);
  assert.ok(!server.requests.some((path) => path.includes("kvisl.js")));
  const stored = (await storedUrls(page)).flatMap((url) => url.split("/entries/")[1] ?? []);
  assert.deepEqual(stored.sort(), readdirSync(join(folder, "entries")).sort());

  await server.close();
  await page.reload();
  await shows("a lake");
});
