// Visits to the demo page, which is served under a path of its own and the strictest policy that wasm allows.

import assert from "node:assert/strict";
import { after } from "node:test";
import { eventually, launchChromium, openPage, STRICT_POLICY } from "../support/browser.js";
import { startServer } from "../support/server.js";
import { SITE, storedUrls } from "./support.js";

export const OPENING = "heildarraforkuþörf";
export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const browser = await launchChromium();
after(() => browser.close());

/**
 * Each visit has a server of its own. `prepare(page, server)` runs before the page opens. Unless the visit `isTroubled`,
 * the test fails if the page logs an error, which includes a breach of the policy. Other options are the context's.
 */
export async function visit(t, fragment = "", { site = SITE, prepare, isTroubled, ...options } = {}) {
  const server = await startServer(site, { base: "/some/path/", headers: STRICT_POLICY });
  const { page, problems } = await openPage(t, browser, "about:blank", options);
  t.after(server.close);
  if (!isTroubled) t.after(() => assert.deepEqual(problems, []));
  await prepare?.(page, server);
  await page.goto(server.url + fragment);
  return { page, server, box: page.getByRole("textbox"), languages: page.getByRole("combobox") };
}

export async function copied(page, name) {
  await page.getByRole("button", { name }).click();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Waits until the service worker has stored a file whose address holds `name`. */
export function stored(page, name) {
  return eventually(
    async () => (await storedUrls(page)).some((url) => url.includes(name)),
    () => `${name} is stored`,
  );
}
