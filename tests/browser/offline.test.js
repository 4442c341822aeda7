// The page with its server gone, which is a truer loss of the network than the browser's offline mode.

import assert from "node:assert/strict";
import { appendFileSync, cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { languagesWith } from "../../scripts/languages.js";
import { buildServiceWorker } from "../../scripts/service-worker.js";
import { eventually } from "../support/browser.js";
import { scratchFolder } from "../support/scratch.js";
import { offlineReady, SITE, storedUrls, treeOf } from "./support.js";
import { OPENING, stored, visit } from "./visitor.js";

async function firstVisit(t, site) {
  const opened = await visit(t, "", { site, isTroubled: true });
  await offlineReady(opened.page);
  await stored(opened.page, ".wasm");
  return opened;
}

const modelsIn = (requests) => [...new Set(requests.flatMap((path) => /([\w-]+)-\w+\.wasm$/.exec(path)?.[1] ?? []))];

test("a first visit fetches one language, and that and the footer's links then work offline", async (t) => {
  const { page, server } = await firstVisit(t);
  assert.deepEqual(modelsIn(server.requests), ["is"]);
  for (const file of readdirSync(join(SITE, "dictionary"), { recursive: true })) {
    if (/\.\w+$/.test(file) && !/spell|service-worker/.test(file)) await stored(page, encodeURI(`dictionary/${file}`));
  }
  await server.close();
  await page.goto(`${server.url}?from=a-friend#fótbolti`);
  assert.deepEqual(await treeOf(page, "fótbolti"), ["fótbolti", ".fót", ".bolti"]);
  await page.getByRole("link", { name: "Credits and licences" }).click();
  await page.getByText("# Literata").waitFor();
  await page.goBack();
  await page.getByRole("link", { name: "Example dictionary" }).click();
  await page.getByRole("article").first().waitFor();
});

test("on request every language is stored, and the page says if one was not", async (t) => {
  const { page, server } = await firstVisit(t);
  const storeAll = page.getByRole("button", { name: "Store all languages" });
  server.fail(/parser/, "html");
  await storeAll.click();
  await page.getByText("Not everything could be stored.").waitFor();
  server.mend();
  await storeAll.click();
  await page.getByText("Everything is stored.").waitFor();
  await server.close();
  for (const { tag, examples } of languagesWith("splitter")) {
    await page.goto(`${server.url}index.html#${tag}/`);
    await treeOf(page, examples.words[0]);
  }
  for (const { tag, examples } of languagesWith("parser")) {
    await page.goto(`${server.url}index.html#${tag}/${examples.sentence}`);
    await page.getByRole("button", { name: "Sentence", exact: true }).click();
    await page.locator(`.root [lang="${tag}"]`).first().waitFor();
  }
});

for (const fault of ["unavailable", "silent"]) {
  test(`the stored page stands in for a server that is ${fault}`, async (t) => {
    const { page, server } = await firstVisit(t);
    server.fail(/./, fault);
    await page.reload();
    await treeOf(page, OPENING);
  });
}

test("a new release keeps the downloads that have not changed, and replaces those that have", async (t) => {
  const site = scratchFolder(t);
  cpSync(SITE, site, { recursive: true });
  const { page, server, languages } = await firstVisit(t, site);
  await languages.selectOption("German");
  await stored(page, "assets/de-");
  await languages.selectOption("Icelandic");
  await page.evaluate(() => caches.open("another site's"));

  const asset = (pattern) => `assets/${readdirSync(join(site, "assets")).find((file) => pattern.test(file))}`;
  const [oldModel, oldScript] = [asset(/^de-\w+\.wasm$/), asset(/^main-/)];
  const [model, script] = ["assets/de-22222222.wasm", "assets/main-22222222.js"];
  const edit = (file, from, to) =>
    writeFileSync(join(site, file), readFileSync(join(site, file), "utf8").replace(from, to));
  renameSync(join(site, oldModel), join(site, model));
  // A custom section named "2".
  appendFileSync(join(site, model), Uint8Array.of(0, 2, 1, 50));
  renameSync(join(site, oldScript), join(site, script));
  edit(script, oldModel, model);
  edit("index.html", oldScript, script);
  edit("index.html", "<main>", "<main><p>Second release</p>");
  await buildServiceWorker(site);

  server.requests.length = 0;
  // On a busy machine the stored page may stand in for a reply that is late.
  await eventually(() => page.reload().then(() => page.getByText("Second release").isVisible()));
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await eventually(async () => !(await storedUrls(page)).some((url) => url.includes(oldModel)));
  assert.deepEqual(modelsIn(server.requests), ["de"]);
  assert.ok(await page.evaluate(() => caches.has("another site's")));

  await server.close();
  await page.reload();
  await page.getByText("Second release").waitFor();
  await treeOf(page, OPENING);
  await languages.selectOption("German");
  await treeOf(page, "Hochspannungsnetzgerät");
});
