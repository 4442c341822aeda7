// Visits to a hosted dictionary.

import { after } from "node:test";
import { fillerRows } from "../package/dictionary-support.js";
import { launchChromium, openPage, STRICT_POLICY } from "../support/browser.js";
import { startServer } from "../support/server.js";

export const TABLE = `afl\tpower\nhestur\thorse\nvatn\twater\n${fillerRows()}`;
export const WHOLE = "The whole dictionary is stored";

const browser = await launchChromium();
after(() => browser.close());

/** `prepare(page, server)` runs before the page opens. Other options are the context's. */
export async function visit(t, folder, fragment, { prepare, ...options } = {}) {
  const server = await startServer(folder, { base: "/words/", headers: STRICT_POLICY });
  const { page, problems } = await openPage(t, browser, "about:blank", options);
  t.after(server.close);
  await prepare?.(page, server);
  await page.goto(server.url + fragment);

  const shows = (text) => page.getByText(text).filter({ visible: true }).first().waitFor();
  const press = (name) => page.getByRole("button", { name }).first().click();
  async function finds(word, text) {
    await page.getByRole("searchbox").fill(word);
    await shows(text);
  }
  /** The files of entries and the speller, as they were asked for. */
  const fetched = () => server.requests.flatMap((path) => /entries\/.*|spelling.*/.exec(path) ?? []);
  return { page, problems, server, shows, press, finds, fetched };
}
