// The page while a download is slow, stalls or fails.

import assert from "node:assert/strict";
import { test } from "node:test";
import { offlineReady, treeOf } from "./support.js";
import { OPENING, stored, visit } from "./visitor.js";

const GERMAN = "Hochspannungsnetzgerät";
const retry = (page) => page.getByRole("button", { name: "Try again" });

for (const fault of ["silent", "stall"]) {
  test(`a download that goes ${fault} shows nothing of the last language, and can be tried again`, async (t) => {
    const options = { serviceWorkers: "block", isTroubled: true, prepare: (page) => page.clock.install() };
    const { page, server, languages } = await visit(t, "", options);
    await treeOf(page, OPENING);
    server.fail(/de-.*wasm/, fault);
    await languages.selectOption("German");
    await page.getByText("Loading…").waitFor();
    assert.equal(await page.getByRole("tree").count(), 0);
    assert.equal(await page.getByRole("button", { name: /^Copy/ }).count(), 0);

    // A chunk that arrives late winds the clock again.
    for (let round = 0; round < 20 && !(await retry(page).isVisible()); round++) await page.clock.fastForward(20_000);
    server.mend();
    await retry(page).click();
    await treeOf(page, GERMAN);
  });
}

for (const [fault, reason] of Object.entries({ unavailable: "status 503", html: "HTML page", garbage: "its wasm" })) {
  test(`a parser that met "${fault}" says so and is not stored, and Try again keeps the focus`, async (t) => {
    const { page, server } = await visit(t, "", { isTroubled: true });
    await offlineReady(page);
    server.fail(/parser/, fault);
    await page.getByRole("button", { name: "a sentence" }).click();
    await page.getByText(reason).waitFor();
    server.mend();
    await retry(page).press("Enter");
    await page.locator(".root").waitFor();
    assert.ok(await page.locator("#panel").evaluate((panel) => panel.matches(":focus-within")));

    await stored(page, "is-parser");
    await server.close();
    await page.reload();
    await page.getByRole("button", { name: "Sentence", exact: true }).click();
    await page.locator(".root").waitFor();
  });
}

test("a first download that fails still leaves a worker, which stores the next", async (t) => {
  const prepare = (_, server) => server.fail(/\.wasm|licenses/, "drop");
  const { page, server } = await visit(t, "", { prepare, isTroubled: true });
  await retry(page).waitFor();
  await offlineReady(page);
  server.mend();
  await retry(page).click();
  await Promise.all([stored(page, ".wasm"), stored(page, "licenses")]);
  await server.close();
  await page.reload();
  await treeOf(page, OPENING);
});
